"""How long the dearest games that a server takes hold up its loop, in CPU time. No socket is opened.

Run as `python -m benchmarks.dearest_games [NAME…]`. Each game is played at random until it ends or its journal is full.
"""

import argparse
import gc
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from components.core import SIDES, Side
from components.hex_battle.actions import Cast
from game.match.match import Match
from game.match.modes import mode_named
from game.net.client import reading
from game.net.limits import MOST_GAME_BYTES, MOST_UNITS
from game.net.messages import Act, AnyCommand, Company, Offer, Resign, Undo
from game.net.server import journal, telling
from game.net.server.game import Game
from game.net.server.offers import scenario_of
from systems.grids.cells import all_cells, cell_at
from systems.refusal import Refused

_AREAS = ["martyrs_bell:undertow", "murder_of_crows", "bile:flood"]
_SUMMONS = ["raise_hound:brood", "call_bats", "raise_hound"]


def crowd(count: int, **stats: Any) -> Offer:
    """Tough, fast units, packed together in the middle of the largest field. Their sides have every passive."""
    passives = [it for it in mode_named("hex").content().passives if "asleep" not in it and "fog" not in it]
    cells = [cell_at(file, rank) for rank in range(10, 16) for file in range(10, 17)]
    units = [
        {"name": f"{index:ž>40}", "side": SIDES[index % 2], "at": cells[index], "kind": "thresher", "charges": 9}
        | {"speed": 100, "life": 10**6, "passives": [], **stats}
        for index in range(count)
    ]
    scenario = {"units": units, "size": [26, 26], "description": "ž" * 4096, "rules": {"advanced": True}}
    return Offer("hex", scenario=scenario | {"side_passives": dict.fromkeys(SIDES, passives)})


def _largest(**stats: Any) -> Offer:
    """The largest such crowd that a server takes."""
    for count in range(MOST_UNITS, 1, -1):
        with suppress(Refused):
            scenario_of(offer := crowd(count, **stats), mode_named("hex").content())
            return offer
    return crowd(2, **stats)


def _army(mode: str, lines: int, **more: Any) -> Offer:
    cells = [it for it in all_cells(lines, lines) if it[1] not in "45"]
    units = [{"side": SIDES[it % 2], "at": cells[it]} for it in range(MOST_UNITS)]
    for index, unit in enumerate(units):
        duellist = {"kind": "command" if index < 2 else "scout"}
        unit |= duellist if mode == "duel" else {"kind": "guardian", "name": f"{index:ž>60}", "hp": 99}
    return Offer(mode, scenario={"units": units, **more})


def offers() -> dict[str, Offer]:
    phase = {"title": "x", "at_life": 99, "calls": [{"kind": "thresher", "at": "a1", "power": 1000}] * 8}
    long = {"turn_limit": 200, "hold_to_win": 20, "nodes_to_hold": 5, "full_army": 50, "fed_free": 50}
    return {
        "skirmish": _army("skirmish", 8),
        "duel": _army("duel", 9, ridges=[], rules=long | {"recruit_cost": 1, "base_income": 99}),
        "areas": _largest(abilities=_AREAS),
        "summons": _largest(abilities=_SUMMONS),
        "bosses": _largest(abilities=_AREAS, life=2000, second_phase=phase),
        "stunned": _largest(passives=["stock:caught_asleep"]),
        **{it.name: Offer(mode, stock=it.name) for mode in ("duel", "hex") for it in mode_named(mode).stock()},
    }


class Watch:
    def __init__(self) -> None:
        self.longest: dict[str, float] = defaultdict(float)

    @contextmanager
    def on(self, what: str) -> Iterator[None]:
        start = time.process_time()
        yield
        self.longest[what] = max(self.longest[what], time.process_time() - start)


def _dear_action(match: Match, side: Side, chance: Random) -> dict[str, Any]:
    if match.mode.name == "duel":  # nobody dies
        return {"do": "orders", "recruit": "scout"}
    legal = match.seat(side).legal()
    fields: dict[str, Any] = msgspec.to_builtins(chance.choice([it for it in legal if isinstance(it, Cast)] or legal))
    return fields


def measure(offer: Offer, path: Path) -> str:
    watch, chance, content = Watch(), Random(0), mode_named(offer.mode).content()
    with watch.on("hello"):
        game = Game(offer, content, journal.Entry())
        lines = journal.opening_lines(offer, game.as_entry())
        match = game.match
        assert match
        telling.follow(match)
        msgspec.json.encode(telling.welcome(game, "blue", 0, Company()))
    view = len(msgspec.json.encode(match.view("all")))
    written, sent = bytearray(lines), 0

    def carry_out(what: str, side: Side, command: AnyCommand) -> int:
        with watch.on(what):
            written.extend(journal.line_of(game.carry_out(side, command, "")))
            return max(len(msgspec.json.encode(telling.changes(match, it))) for it in SIDES)

    while not match.result and len(written) <= MOST_GAME_BYTES:
        side = match.to_act[0]
        fields = _dear_action(match, side, chance)
        sent = max(sent, carry_out("move", side, Act(1, len(match.events(side)), fields)))
        if match.can_undo(side) and chance.random() < 0.05:
            carry_out("undo", side, Undo(1))
    with watch.on("catching up"):
        welcome = len(msgspec.json.encode(told := telling.welcome(game, "blue", 0, Company())))
    with watch.on("the client's reading of that"):
        for update in told.updates:
            reading.update_in(update, match.mode, "blue")
    with suppress(Refused):
        carry_out("move", "blue", Resign(1))
    with watch.on("replay"):
        msgspec.json.encode(whole := telling.whole(match))
    with watch.on("the client's reading of the replay"):
        reading.match_in(whole)
    path.write_bytes(written)
    with watch.on("reading, on a thread"):
        past = journal.read(path)[1]
    with watch.on("rebuilding"):
        Game(offer, content, past)
    times = ", ".join(f"{what} {seconds * 1000:.0f}" for what, seconds in watch.longest.items())
    sizes = f"first view {view >> 10}, journal {len(written) >> 10}, update {sent >> 10}, welcome {welcome >> 10}"
    return f"{len(match.history.steps)} steps, {len(match.view('all').units)} units; ms: {times}; KiB: {sizes}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    names = parser.parse_args().names
    gc.set_threshold(20_000, 10, 100)  # as the server has it
    with tempfile.TemporaryDirectory() as folder:
        for name, offer in offers().items():
            if name in (names or [name]):
                try:
                    print(f"{name}: {measure(offer, Path(folder) / 'journal')}", flush=True)
                except Refused as refusal:
                    print(f"{name}: refused: {refusal}")


if __name__ == "__main__":
    main()
