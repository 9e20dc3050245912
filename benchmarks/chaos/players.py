"""The two kinds of player, each a process that is started anew whenever it has been killed."""

import asyncio
import json
import os
import signal
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from typing import Any

import msgspec

from benchmarks.chaos.part import RESIGN, UNDO, Part
from game.net.tokens import new_token
from tests.game.net.serving import ROOT


class Player:
    kind: str

    def __init__(self, part: Part) -> None:
        self.part = part
        self.process: Process | None = None
        part.home.mkdir(parents=True)

    async def play(self) -> None:
        """Until it has saved the replay."""
        while self.part.side == "red" and not self.part.invite:
            await asyncio.sleep(0.05)
        status, env = -signal.SIGKILL, os.environ | {"HEXFALL_HOME": str(self.part.home)}
        while status == -signal.SIGKILL:
            self.process = process = await asyncio.create_subprocess_exec(
                sys.executable, *self._arguments(), stdin=PIPE, stdout=PIPE, cwd=ROOT, env=env, limit=1 << 24
            )
            try:
                with suppress(EOFError, ConnectionError):
                    await self._drive(process)
                process.stdin.close()
                status = await process.wait()
            finally:
                self.kill()
                await process.wait()
        assert status == 0, f"the {self.kind} of {self.part.home} ended with {status}"

    def kill(self) -> bool:
        """Returns whether it was running."""
        process, self.process = self.process, None
        if process is None or process.returncode is not None:
            return False
        with suppress(ProcessLookupError):
            os.kill(process.pid, signal.SIGKILL)  # `Process.kill` would race asyncio for the exit status
            return True
        return False

    def _arguments(self) -> list[str]:
        raise NotImplementedError

    async def _drive(self, process: Process) -> None:
        pass


class TicketPlayer(Player):
    kind = "ticket player"

    def _arguments(self) -> list[str]:
        return ["-m", "benchmarks.chaos.ticket_player", msgspec.json.encode(self.part).decode()]


class EnginePlayer(Player):
    kind = "engine"

    def __init__(self, part: Part) -> None:
        super().__init__(part)
        self._token, self._is_seated = new_token(), False

    def _arguments(self) -> list[str]:
        return ["main.py", "engine"]

    async def _drive(self, process: Process) -> None:
        part, side = self.part, self.part.side

        async def ask(cmd: str, **fields: Any) -> dict[str, Any]:
            process.stdin.write(json.dumps({"cmd": cmd, **fields}).encode() + b"\n")
            reply: dict[str, Any] = json.loads(await process.stdout.readuntil())
            assert "fault in the" not in reply.get("error", ""), reply
            return reply

        while not (reply := await ask(**self._seating(), token=self._token))["ok"]:
            await asyncio.sleep(0.2)
        self._is_seated = True
        if "invite" in reply:
            part.hand_over(reply["invite"])
        while True:
            if not (await ask("wait", side=side, seconds=2)).get("ready"):
                continue
            legal = await ask("legal", side=side)
            if legal.get("actions") or legal.get("orders"):
                command = part.choose(legal)
                is_action = command not in (UNDO, RESIGN)
                reply = await (ask("act", side=side, action=command) if is_action else ask(command["do"], side=side))
                if "it is sent" not in reply.get("error", ""):
                    part.answered(reply["ok"])
            elif (await ask("save", path=str(part.replay)))["ok"]:
                return

    def _seating(self) -> dict[str, Any]:
        part = self.part
        if self._is_seated:
            return {"cmd": "rejoin", "server": part.url}
        if part.side == "blue":
            return {"cmd": "host", "server": part.url, **part.offer}
        return {"cmd": "join", "invite": part.invite}
