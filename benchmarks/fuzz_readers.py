"""Feeds damaged scenarios, saves, requests and messages to the readers: each must be taken and play on, or refused.

Run as `python -m benchmarks.fuzz_readers [INPUTS] [--seed N] [--mode MODE] [--reader READER]`.
"""

import argparse
import json
import tempfile
import time
import traceback
import zlib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from benchmarks.damage import as_toml, damaged_bytes, damaged_tree
from benchmarks.fuzz_network import from_client, from_server
from components.core import EVERYONE, HUMAN, SIDES
from game.cli.engine import FAULT, Engine
from game.content.reader import read_table
from game.match.library import Library
from game.match.match import Match
from game.match.modes import MODE_NAMES, mode_named
from game.storage import saves

EXAMPLES = Path(__file__).parents[1] / "docs" / "examples"
PEOPLE = dict.fromkeys(SIDES, HUMAN)
ACTIONS_PLAYED = 12

Reader = Callable[[str, Random, Path], str | None]
"""Tries one damaged input of a mode, perhaps by way of a scratch file. It returns the cause if that was refused."""


def scenario_file(mode: str, chance: Random, path: Path) -> str | None:
    table = chance.choice(_tables(mode))
    path.write_bytes(
        as_toml(damaged_tree(table, chance)) if chance.random() < 0.6 else damaged_bytes(as_toml(table), chance)
    )
    library = Library([path])
    for entry in library.scenarios:
        _play_on(Match.new(entry.mode, entry.scenario, PEOPLE, content=entry.content), chance)
    return library.problems[0].cause if library.problems else None


def save_file(mode: str, chance: Random, path: Path) -> str | None:
    return _load(damaged_bytes(_save(mode, chance.randrange(3)), chance), chance, path)


def sealed_save_file(mode: str, chance: Random, path: Path) -> str | None:
    """The checksum is made to fit, so the damage reaches the rules."""
    return _load(sealed(damaged_tree(json.loads(_save(mode, chance.randrange(3)))["game"], chance)), chance, path)


def request_line(mode: str, chance: Random, path: Path) -> str | None:
    engine = Engine()
    engine.reply(json.dumps({"cmd": "new", "mode": mode, "seats": PEOPLE}).encode())
    match = engine.match
    side = match.to_act[0]
    action = msgspec.to_builtins(match.ask(side, "random").decide())
    # No request here has a path, so that no damage can make the engine write a file.
    request = chance.choice(
        [
            {"cmd": "new", "mode": mode, "seed": 1, "seats": {"red": "random"}, "scenario": _tables(mode)[0]},
            {"cmd": chance.choice(["act", "act", "forecast"]), "side": side, "action": action},
            {"cmd": chance.choice(["view", "legal", "resign", "undo"]), "side": side},
            {"cmd": "events", "side": side, "since": 1},
        ]
    )
    line = json.dumps(damaged_tree(request, chance)).encode()
    before = _state(match)
    reply = engine.reply(line if chance.random() < 0.7 else damaged_bytes(json.dumps(request).encode(), chance))
    msgspec.json.encode(reply)
    if reply["ok"]:
        _play_on(engine.match, chance)
        return None
    assert not reply["error"].startswith(FAULT), reply["error"]
    assert _state(engine.match) == before, "a refused line changed the game"
    return str(reply["error"])


READERS: dict[str, Reader] = {
    "scenario": scenario_file,
    "save": save_file,
    "sealed": sealed_save_file,
    "protocol": request_line,
    "client": from_client,
    "server": from_server,
}


def readers_of(mode: str) -> list[str]:
    return [it for it in READERS if mode_named(mode).versus or it not in ("client", "server")]


@dataclass
class Tally:
    taken: int = 0
    refused: int = 0
    slowest: float = 0
    faults: Counter[str] = field(default_factory=Counter)


def fuzz(reader: str, mode: str, seeds: range, folder: Path) -> Tally:
    tally = Tally()
    for seed in seeds:
        start = time.process_time()
        try:
            cause = READERS[reader](mode, Random(seed), folder / "input")
            assert cause != "", "it was refused without a cause"
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            where = f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}"
            known = next((fault for fault in tally.faults if fault.startswith(where)), None)
            tally.faults[known or f"{where}, first with seed {seed}: {str(error)[:200]}"] += 1
        else:
            tally.taken += cause is None
            tally.refused += cause is not None
        tally.slowest = max(tally.slowest, time.process_time() - start)
    return tally


def sealed(game: Any) -> bytes:
    """A save of this game, with the checksum that it needs."""
    checksum = zlib.crc32(msgspec.json.encode(game))
    return msgspec.json.encode({"format": saves.FORMAT, "version": saves.VERSION, "checksum": checksum, "game": game})


@cache
def _tables(mode: str) -> list[dict[str, Any]]:
    stock = json.loads(msgspec.json.encode(mode_named(mode).scenario())) | {"mode": mode}
    examples = map(read_table, sorted(EXAMPLES.glob("*.toml")))
    return [stock, *(table for table in examples if table.get("mode") == mode)]


@cache
def _save(mode: str, seed: int) -> bytes:
    match = Match.new(mode, seats=PEOPLE, seed=seed)
    _play_on(match, Random(seed), actions=seed * 3)
    return saves.encode(match)


def _load(data: bytes, chance: Random, path: Path) -> str | None:
    path.write_bytes(data)
    try:
        match = saves.load(path, every_step=True)
    except saves.SaveError as error:
        return error.cause
    for side in SIDES:
        if match.can_undo(side) and chance.random() < 0.5:
            match.undo(side)
    _play_on(match, chance)
    return None


def _play_on(match: Match, chance: Random, actions: int = ACTIONS_PLAYED) -> None:
    for _ in range(actions):
        if match.result:
            break
        request = match.request() or match.ask(match.to_act[0], "random")
        request.seed = chance.getrandbits(32)
        match.act(request.side, request.decide())
    _state(match)


def _state(match: Match) -> bytes:
    return saves.encode(match) + msgspec.json.encode([match.view(viewer) for viewer in EVERYONE])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inputs", type=int, nargs="?", default=2000, help="for each reader and mode")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--mode", choices=MODE_NAMES, action="append")
    parser.add_argument("--reader", choices=READERS, action="append")
    options = parser.parse_args()
    faults = 0
    with tempfile.TemporaryDirectory() as folder:
        for mode in options.mode or MODE_NAMES:
            for reader in [it for it in readers_of(mode) if it in (options.reader or READERS)]:
                tally = fuzz(reader, mode, range(options.seed, options.seed + options.inputs), Path(folder))
                faults += tally.faults.total()
                counts = f"{tally.taken:6} taken {tally.refused:6} refused {tally.faults.total():4} faults"
                print(f"{mode:9}{reader:9}{counts}, slowest {tally.slowest * 1000:.0f} ms of CPU", flush=True)
                for fault, count in tally.faults.items():
                    print(f"    {count} x {fault}")
    return int(faults > 0)


if __name__ == "__main__":
    raise SystemExit(main())
