"""The server's socket, and its round of housekeeping."""

import asyncio
import logging
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from websockets.asyncio.server import ServerConnection, serve
from websockets.frames import CloseCode

from game.disk import cause_of
from game.net.address import Address, is_loopback
from game.net.limits import BYTES, MOST_MESSAGE_BYTES, PING_SECONDS, SECONDS_TO_GREET, Bucket, Limits
from game.net.server.door import Door, origin_of
from game.net.server.reception import Reception
from game.net.server.tables import Tables
from systems.refusal import Refused

if TYPE_CHECKING:
    from ssl import SSLContext

_SWEEP_SECONDS, _SECONDS_TO_CLOSE = 30, 2
_TOO_MANY_BYTES = f"the server takes {BYTES.per_second / 1024:.0f} KiB a second from a client"
_SPARE_SOCKETS = 32
"""Past a limit on connections, so many more are let in far enough to be told so."""


async def listen(
    address: Address,
    tls: "SSLContext | None",
    folder: Path,
    limits: Limits,
    content_of: Callable[[str], Any],
    on_listening: Callable[[Address], None],
) -> None:
    """Serve until cancelled. Raises `Refused` if the address cannot be had."""
    _allow_open_files(2 * limits.connections)
    tables, door = Tables(folder, limits, content_of), Door(limits)
    try:
        server = await serve(
            Reception(tables, door).receive,
            address.host,
            address.port,
            ssl=tls,
            origins=[None],  # no web page may use a player's browser to reach a server on the player's network
            compression=None,
            server_header=None,
            open_timeout=SECONDS_TO_GREET,
            ping_interval=PING_SECONDS,
            ping_timeout=2 * PING_SECONDS,
            close_timeout=_SECONDS_TO_CLOSE,
            max_size=MOST_MESSAGE_BYTES,
            logger=_library_log(),
            create_connection=_metered(limits),
            backlog=1024,
        )
    except (OSError, UnicodeError) as error:
        raise Refused("cannot_listen", f"cannot listen on {address.url}: {cause_of(error)}") from None
    async with server:
        await tables.sweep()
        on_listening(Address(address.host, next(iter(server.sockets)).getsockname()[1], address.tls))
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            await tables.sweep()
            door.tidy()


def _metered(limits: Limits) -> type[ServerConnection]:
    """The door sees only finished handshakes and whole messages. These limits hold for what never becomes either."""
    sockets = Counter[str]()

    class Metered(ServerConnection):
        _is_cut_off = False

        def connection_made(self, transport: asyncio.BaseTransport) -> None:
            super().connection_made(transport)
            self._origin, self._bytes = origin_of((self.remote_address or ("",))[0]), Bucket(BYTES)
            sockets[self._origin] += 1
            own = 0 if is_loopback(self._origin) else sockets[self._origin]
            if max(sockets.total() - limits.connections, own - limits.connections_an_address) > _SPARE_SOCKETS:
                self.transport.abort()

        def connection_lost(self, exc: Exception | None) -> None:
            super().connection_lost(exc)
            sockets[self._origin] -= 1
            if not sockets[self._origin]:
                del sockets[self._origin]

        def data_received(self, data: bytes) -> None:
            if self._is_cut_off:
                self.transport.pause_reading()
            elif self._bytes.take(len(data)):
                super().data_received(data)
            else:  # the socket stays for a moment, since closing it on unread bytes may destroy the last word
                self._is_cut_off = True
                self.protocol.fail(CloseCode.POLICY_VIOLATION, _TOO_MANY_BYTES)
                self.send_data()
                self.loop.call_later(_SECONDS_TO_CLOSE, self.transport.abort)

    return Metered


def _library_log() -> logging.Logger:
    """Only our own faults. At lower levels the library would log messages, and so tokens."""
    logger = logging.getLogger("hexfall.server.websockets")
    logger.setLevel(logging.ERROR)
    logger.addFilter(lambda record: record.msg == "connection handler failed")
    return logger


def _allow_open_files(wanted: int) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(wanted, hard) if hard > 0 else wanted), hard))
