"""One run: a game at each table, a new one whenever it ends, and kills among them all."""

import asyncio
from collections import Counter
from itertools import count, cycle, product
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.chaos import audit
from benchmarks.chaos.part import RESIGN, UNDO, Part
from benchmarks.chaos.players import EnginePlayer, Player, TicketPlayer
from benchmarks.chaos.proxy import Proxy
from tests.game.net.serving import Server

TABLES = (
    [{"mode": "skirmish"}],
    [{"mode": "duel"}, {"mode": "duel", "stock": "three-fords"}],
    [{"mode": "hex", "budget": 130}],
    [{"mode": "hex", "stock": "the-toll-bridge"}, {"mode": "hex", "stock": "mirror"}],
)


class Run:
    def __init__(self, folder: Path, kills: int, seed: int, longest: int, silence: float, fault: str = "") -> None:
        self._folder, self._wanted, self._longest, self._dice = folder, kills, longest, Random(seed)
        self._seed, self._server = seed, Server(folder / "server")
        if fault:
            self._server.program = ["-m", "benchmarks.chaos.sabotage", fault]
        self.proxy = Proxy(Random(seed), silence)
        self.kills, self.games, self.commands = Counter[str](), Counter[str](), Counter[str]()
        self.faults: list[str] = []
        self._players: list[Player] = []
        self._kinds = cycle(product((EnginePlayer, TicketPlayer), repeat=2))

    async def go(self, seconds: float) -> None:
        url = await self.proxy.start()
        with self._server:
            self.proxy.target = self._server.port
            try:
                async with asyncio.timeout(seconds), asyncio.TaskGroup() as group:
                    group.create_task(self._kill())
                    for number, offers in enumerate(TABLES):
                        group.create_task(self._table(url, number, offers))
            except TimeoutError:
                self.faults += sorted({f"{Path(it.part.game).name}: unfinished" for it in self._players})
            finally:
                await self.proxy.stop()
        if "Traceback" in self._server.log.read_text():
            self.faults.append("the server logged a fault")

    async def _table(self, url: str, table: int, offers: list[dict[str, Any]]) -> None:
        for number, offer in zip(count(), cycle(offers)):
            if number and self.kills.total() >= self._wanted:
                return
            folder = self._folder / f"{offer['mode']}-{self._seed}-{table}-{number}"
            parts = [Part(str(folder), side, url, offer, self._longest) for side in ("blue", "red")]
            players = [kind(part) for kind, part in zip(next(self._kinds), parts, strict=True)]
            self._players += players
            async with asyncio.TaskGroup() as group:
                for player in players:
                    group.create_task(player.play())
            self._players = [it for it in self._players if it not in players]
            self.faults += [f"{folder.name}: {fault}" for fault in audit.faults_of(parts)]
            self._count(offer, parts)

    def _count(self, offer: dict[str, Any], parts: list[Part]) -> None:
        self.games["drafted hex" if "budget" in offer else offer["mode"]] += 1
        for command, answer in (it for part in parts for it in part.commands()):
            self.commands[{True: "acknowledged", False: "refused", None: "unanswered"}[answer]] += 1
            if answer and command in (UNDO, RESIGN):
                self.commands[f"acknowledged {command['do']}"] += 1

    async def _kill(self) -> None:
        dice = self._dice
        while self.kills.total() < self._wanted:
            await self._some_play()
            await asyncio.sleep(dice.uniform(0, 0.5))
            if self.kills.total() % 3 == 0:
                self.proxy.target = None
                self._server.kill()
                self._server.port = 0
                self.proxy.target = (await asyncio.to_thread(self._server.start)).port
                self.kills["server"] += 1
            elif self._players and (player := dice.choice(self._players)).kill():
                self.kills[player.kind] += 1

    async def _some_play(self) -> None:
        """So that kills fall among moves, however slow the machine."""

        def logs() -> list[int]:
            return [len(it.part.commands()) for it in self._players]

        before = logs()
        while logs() == before:
            await asyncio.sleep(0.1)
