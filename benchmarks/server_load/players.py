"""Clients that cost little: a view is decoded only when its side is to move."""

import asyncio
import time
from contextlib import suppress
from random import Random

import msgspec
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from benchmarks.server_load.stock import action_in
from game import VERSION
from game.match.modes import mode_named
from game.match.seat import Update
from game.net.client import reading
from game.net.messages import Act, Changed, Done, Hello, Offer, Refusal, Welcome, Whole


class Client:
    async def sit(self, url: str, token: str, offer: Offer | None = None, secret: int | None = None) -> "Client":
        self._connection = await connect(url, proxy=None, compression=None, ping_interval=None, max_size=None)
        self.has_ended = False
        self._answer: asyncio.Future[float] = asyncio.Future()
        self._listening = asyncio.create_task(self._listen())
        await self._connection.send(msgspec.json.encode(Hello(VERSION, token, offer, secret)), text=True)
        await self._answer
        return self

    async def leave(self) -> None:
        await self._connection.close()
        await self._listening

    def any_move(self, dice: Random) -> bytes | None:
        """None unless it is to act."""
        rules = self.mode.rules
        if self._side not in msgspec.json.decode(self._update, type=Update[msgspec.Raw, msgspec.Raw]).status.to_act:
            return None
        update = msgspec.json.decode(self._update, type=Update[rules.view_type, msgspec.Raw])
        self._sent += 1
        known = update.since + len(update.events)
        return msgspec.json.encode(Act(self._sent, known, action_in(self.mode, update.view, dice)))

    async def play(self, move: bytes) -> float:
        """Returns the seconds until it was acknowledged."""
        self._answer, started = asyncio.Future(), time.perf_counter()
        await self._connection.send(move, text=True)
        return await self._answer - started

    async def _listen(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                match message := reading.message_in(await self._connection.recv(decode=False))[1]:
                    case Welcome():
                        self.mode, self._side, self._sent = mode_named(message.mode), message.side, message.done
                        self._update = message.updates[-1].copy()
                        self._answer.set_result(time.perf_counter())
                    case Changed(update):
                        self._update = update
                    case Whole():
                        self.has_ended = True
                    case Done(_, None):
                        self._answer.set_result(time.perf_counter())
                    case Done() | Refusal():
                        self._answer.set_exception(RuntimeError(message))
