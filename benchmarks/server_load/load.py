"""Seats the players, and has their games take turns at moving."""

import asyncio
import time
from itertools import cycle
from random import Random

from benchmarks.server_load.players import Client
from benchmarks.server_load.stock import MODES, offers_of
from game.net import tokens

Pair = tuple[Client, Client]


class Load:
    def __init__(self, url: str, dice: Random) -> None:
        self._url, self._dice = url, dice
        self._offers = {mode: cycle(offers_of(mode)) for mode in MODES}
        self._idle: asyncio.Queue[Pair] = asyncio.Queue()
        self.answers: dict[str, list[float]] = {mode: [] for mode in MODES}
        self.lateness: list[float] = []
        """Of each move against its moment, which is the generator's doing."""
        self.replaced = 0

    async def seat(self, seats: list[tuple[str, str]]) -> None:
        for host, guest in self._dice.sample(seats, len(seats)):
            self._idle.put_nowait(await asyncio.gather(Client().sit(self._url, host), Client().sit(self._url, guest)))

    async def play(self, rate: float, seconds: float) -> None:
        started = time.perf_counter()
        async with asyncio.TaskGroup() as group:
            for moment in sorted(self._dice.uniform(0, seconds) for _ in range(round(rate * seconds))):
                pair = await self._idle.get()
                mover, move = next((it, move) for it in pair if (move := it.any_move(self._dice)))
                await asyncio.sleep(started + moment - time.perf_counter())
                self.lateness.append(time.perf_counter() - started - moment)
                group.create_task(self._move(pair, mover, move))
                await asyncio.sleep(0)

    async def leave(self) -> None:
        while not self._idle.empty():
            await asyncio.gather(*(it.leave() for it in self._idle.get_nowait()))

    async def _move(self, pair: Pair, mover: Client, move: bytes) -> None:
        self.answers[mover.mode.name].append(await mover.play(move))
        if mover.has_ended:
            await asyncio.gather(*(it.leave() for it in pair))
            token = tokens.new_token()
            host = await Client().sit(self._url, token, next(self._offers[mover.mode.name]))
            pair = host, await Client().sit(self._url, tokens.new_token(), secret=tokens.secret_of(token))
            self.replaced += 1
        self._idle.put_nowait(pair)
