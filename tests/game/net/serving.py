"""A real server in a process of its own, on the loopback address, and engines that play on it."""

import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import msgspec

from game.cli.engine import Engine

ROOT = Path(__file__).parents[3]
PATIENCE = 60


class Server:
    """It ends with this process at the latest. After `kill`, `start` brings it back on the same port."""

    program = (ROOT / "main.py",)

    def __init__(self, home, *flags):
        self.home, self.port, self._flags = Path(home), 0, flags
        self.home.mkdir(parents=True, exist_ok=True)
        self.log = self.home / "server.log"

    def start(self):
        command = [sys.executable, *self.program, "serve", "--port", str(self.port), "--while-input", *self._flags]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                command,
                env=os.environ | {"HEXFALL_HOME": str(self.home)},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                cwd=ROOT,
            )
        self.url = self.process.stdout.readline().strip()
        assert "://127.0.0.1:" in self.url, self.log.read_text()
        self.port = int(self.url.rpartition(":")[2])
        return self

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def journals(self, shelf="games"):
        return sorted((self.home / "server" / shelf).glob("*.journal"))

    __enter__ = start

    def __exit__(self, *error):
        if self.process.returncode is None:
            self.kill()


class Bot:
    """An engine in this process, spoken to as a program would."""

    def __init__(self):
        self._engine = Engine()

    def try_to(self, cmd, **fields):
        reply = json.loads(msgspec.json.encode(self._engine.reply(json.dumps({"cmd": cmd, **fields}).encode())))
        if reply["ok"] and "token" in reply:
            self.side, self.token = reply["side"], reply["token"]
        return reply

    def ask(self, cmd, **fields):
        reply = self.try_to(cmd, **fields)
        assert reply["ok"], reply["error"]
        return reply

    def own(self, cmd, **fields):
        return self.ask(cmd, side=self.side, **fields)

    def refusal(self, cmd, **fields):
        reply = self.try_to(cmd, **fields)
        assert not reply["ok"], reply
        return reply["error"]

    @property
    def view(self):
        return self.own("view")["view"]

    @property
    def events(self):
        return self.own("events")["events"]

    def leave(self):
        self.ask("new", mode="duel")


def any_action(legal, dice):
    """From the reply to `legal`; None if the side is not to act. It likes to strike, so that games end."""
    if "orders" in legal:
        orders = {order["from"]: order for order in dice.sample(legal["orders"], len(legal["orders"]))}
        return {"do": "orders", "orders": list(orders.values())} if orders else None
    keen = [it for it in legal["actions"] if it["do"] in ("attack", "ready")]
    return dice.choice(keen or legal["actions"] or [None])


def play(bots, actions, seed=0):
    """Let them play so many actions, or to the end."""
    dice = random.Random(seed)
    for _ in range(actions):
        found = ((bot, action) for bot in bots if (action := any_action(bot.own("legal"), dice)))
        if (move := next(found, None)) is None:
            return
        move[0].own("act", action=move[1])


def until(happened, *pollers):
    """Poll each until it has happened."""
    deadline = time.perf_counter() + PATIENCE
    while not happened():
        assert time.perf_counter() < deadline, "it never happened"
        if not any([poller.poll() for poller in pollers]):  # noqa: C419 - each must be polled
            time.sleep(0.005)
