"""A connection to a server that mends itself. It runs on a thread of its own, and passes only bytes."""

import logging
import random
import socket
import threading
from collections import deque
from contextlib import suppress
from typing import TYPE_CHECKING

from game.content.errors import one_line
from game.net.address import Address
from game.net.client.trust import tls_for
from game.net.limits import MOST_REPLY_BYTES, PING_SECONDS
from systems.refusal import Refused

if TYPE_CHECKING:
    from websockets.sync.client import ClientConnection

_SECONDS_TO_CONNECT, _SECONDS_TO_BE_WELCOMED, _SECONDS_TO_SEND = 4, 30, 2
_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 2.0
_MOST_WAITING = 1000
_SILENT = logging.Logger("hexfall.link", logging.CRITICAL + 1)
"""The library would log messages, and so tokens."""


class Link:
    def __init__(self, address: Address, greeting: bytes) -> None:
        self.greeting = greeting
        """Sent first on each new connection."""
        self._address, self._pause = address, _FIRST_PAUSE
        self._connection: ClientConnection | None = None
        self._waiting: deque[bytes | Refused] = deque()
        self._waiting_bytes = 0
        self._stirred, self._closed = threading.Condition(), threading.Event()
        threading.Thread(target=self._keep_connected, name="link", daemon=True).start()

    def take(self, seconds: float = 0) -> bytes | Refused | None:
        """The oldest message, or why a connection ended or failed. None if nothing comes in that time."""
        with self._stirred:
            if not self._stirred.wait_for(lambda: self._waiting, seconds):
                return None
            found = self._waiting.popleft()
            self._waiting_bytes -= len(found) if isinstance(found, bytes) else 0
            self._stirred.notify_all()
            return found

    def send(self, data: bytes) -> None:
        """It is lost if the connection is."""
        if connection := self._connection:
            _send(connection, data)

    def has_worked(self) -> None:
        """The next try after a break may come at once."""
        self._pause = _FIRST_PAUSE

    def drop(self) -> None:
        """Give this connection up for a new one."""
        if connection := self._connection:
            _cut(connection)

    def close(self) -> None:
        self._closed.set()
        self.drop()
        with self._stirred:
            self._stirred.notify_all()

    def _keep_connected(self) -> None:
        while not self._closed.is_set():
            try:
                self._converse()
            except Exception as error:  # whatever is at that address may say anything
                self._post(_trouble(error, self._address, self._connection is not None))
            self._connection = None
            self._closed.wait(self._pause * random.SystemRandom().uniform(0.5, 1))
            self._pause = min(2 * self._pause, _LONGEST_PAUSE)

    def _converse(self) -> None:
        from websockets.sync.client import connect

        address = self._address
        # With a socket of our own, no proxy and no redirection can lead to another machine.
        with (
            _dialled(address) as line,
            connect(
                address.url,
                sock=line,
                ssl=tls_for(address),
                compression=None,
                user_agent_header=None,
                open_timeout=_SECONDS_TO_CONNECT,
                ping_interval=PING_SECONDS,
                ping_timeout=2 * PING_SECONDS,
                close_timeout=1,
                max_size=MOST_REPLY_BYTES,
                max_queue=2,
                logger=_SILENT,
            ) as connection,
        ):
            if not self._closed.is_set():
                _send(connection, self.greeting)
            # Only now, or a command might go before the greeting.
            self._connection, patience = connection, _SECONDS_TO_BE_WELCOMED
            while not self._closed.is_set():
                self._post(connection.recv(patience or None, decode=False))
                patience = 0

    def _post(self, found: bytes | Refused) -> None:
        """It waits while much is unread, so that no server can fill the memory."""
        with self._stirred:
            self._stirred.wait_for(lambda: self._closed.is_set() or self._has_room)
            self._waiting.append(found)
            self._waiting_bytes += len(found) if isinstance(found, bytes) else 0
            self._stirred.notify_all()

    @property
    def _has_room(self) -> bool:
        return len(self._waiting) < _MOST_WAITING and self._waiting_bytes < MOST_REPLY_BYTES


def _dialled(address: Address) -> socket.socket:
    line = socket.create_connection((address.host, address.port), _SECONDS_TO_CONNECT)
    line.settimeout(None)
    return line


def _send(connection: "ClientConnection", data: bytes) -> None:
    from websockets.exceptions import ConnectionClosed

    impatience = threading.Timer(_SECONDS_TO_SEND, _cut, [connection])  # a server may have stopped reading
    impatience.start()
    try:
        with suppress(ConnectionClosed):
            connection.send(data, text=True)
    finally:
        impatience.cancel()


def _cut(connection: "ClientConnection") -> None:
    with suppress(OSError):
        socket.socket.shutdown(connection.socket, socket.SHUT_RDWR)  # TLS's own would race with the reader


def _trouble(error: Exception, address: Address, was_connected: bool) -> Refused:
    import ssl

    from websockets.exceptions import ConnectionClosed, InvalidHandshake

    if was_connected:
        last_word = error.rcvd and one_line(error.rcvd.reason) if isinstance(error, ConnectionClosed) else ""
        return Refused("cut_off", f"the connection to {address.url} broke{f': {last_word}' if last_word else ''}")
    if isinstance(error, ssl.SSLCertVerificationError):
        return Refused("bad_certificate", f"the certificate of {address.url} is not trusted: {error.verify_message}")
    checks = "the host's game or server is running, that you are on its network, and that its firewall lets"
    message = f"no game answers at {address.url}; check that {checks} port {address.port} through"
    if isinstance(error, ssl.SSLError | InvalidHandshake | ConnectionResetError | ConnectionClosed):
        other = (
            "uses no TLS, its address begins with ws://" if address.tls else "uses TLS, its address begins with wss://"
        )
        return Refused("wrong_server", f"{message}. Something else does answer there: if the server {other}")
    return Refused("unreachable", message)
