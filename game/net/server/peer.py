"""The sending half of a client's connection. A send never waits, so a slow reader holds up nobody else."""

import asyncio
from contextlib import suppress
from itertools import count

import msgspec
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from game.content.errors import printable
from game.net.limits import MOST_REPLY_BYTES, SECONDS_TO_READ
from game.net.messages import FromServer, Refusal
from systems.refusal import Refused

_MOST_REFUSAL_LETTERS = 500


class Peer:
    def __init__(self, connection: ServerConnection) -> None:
        self._connection, self._serials = connection, count()
        self._waiting: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._waiting_bytes = 0
        self.is_dismissed = False

    def send(self, message: FromServer) -> None:
        if self._waiting_bytes > MOST_REPLY_BYTES:
            self._connection.transport.abort()  # it will catch up when it is back
        elif not self.is_dismissed:
            data = msgspec.json.encode((next(self._serials), message))
            self._waiting_bytes += len(data)
            self._waiting.put_nowait(data)

    def refuse(self, refusal: Refused) -> None:
        self.send(refusal_of(refusal))
        self.dismiss()

    def dismiss(self) -> None:
        """Close the connection once all that waits has been sent."""
        self.is_dismissed = True
        self._waiting.put_nowait(None)

    async def write(self) -> None:
        """The library's pings wait behind unread messages, so they never give up on a client that does not read."""
        try:
            with suppress(ConnectionClosed):
                while data := await self._waiting.get():
                    async with asyncio.timeout(SECONDS_TO_READ):
                        await self._connection.send(data, text=True)
                    self._waiting_bytes -= len(data)
                async with asyncio.timeout(SECONDS_TO_READ):
                    await self._connection.close()
        except TimeoutError:
            self._connection.transport.abort()


def refusal_of(refused: Refused) -> Refusal:
    return Refusal(refused.code, printable(refused.message)[:_MOST_REFUSAL_LETTERS])
