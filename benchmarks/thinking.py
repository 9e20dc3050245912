"""The CPU time of `master`'s whole turn, in hex of a decision: `python -m benchmarks.thinking [GAMES] [MODE]`."""

import argparse
import math
import statistics
import time
from collections import Counter
from itertools import cycle

from components.core import OTHER, SIDES
from components.hex_battle.scenario import Fighter, HexScenario
from components.hex_battle.state import HouseRules
from components.messages import Scenario
from game.content.duel import onslaught_maps
from game.content.hex_battle import stock_battles, stock_catalogue
from game.lab.skirmish_claims import opening
from game.match.match import Match
from systems.grids.cells import cell_at
from systems.hex_battle.opening.quick_battle import for_hire

RIVALS = {
    "skirmish": ("veteran", "recruit", "rush", "stand", "huddle"),
    "duel": ("veteran", "recruit", "rush"),
    "hex": ("veteran",),
}


CROWD, CROWDED_DECISIONS = 100, 40


def scenario_of(mode: str, seed: int) -> Scenario | None:
    return (
        opening(seed) if mode == "skirmish" else stock_battles()[seed % len(stock_battles())] if mode == "hex" else None
    )


def crowd() -> HexScenario:
    """The largest field, with as many units as it may hold, of every kind for hire and within reach of each other."""
    kinds = for_hire(stock_catalogue())
    units = (
        Fighter(f"{side}_{n}", side, cell_at(n % 25, ranks[n // 25]), kinds[n % len(kinds)].id)
        for side, ranks in zip(SIDES, ((11, 10), (14, 15)), strict=True)
        for n in range(CROWD // 2)
    )
    return HexScenario(mode="hex", units=tuple(units), size=(26, 26), rules=HouseRules(advanced=True))


def milliseconds(mode: str, seed: int, scenario: Scenario | None, most: float = math.inf) -> list[float]:
    side, rival = SIDES[seed % 2], RIVALS[mode][seed % len(RIVALS[mode])]
    match = Match.new(mode, scenario, {side: "master", OTHER[side]: rival}, seed, record=False)
    turns: Counter[int] = Counter()
    while len(turns) < most and (request := match.request()):
        started = time.process_time_ns()
        action = request.decide()
        if request.side == side:
            turns[request.view.round if mode == "skirmish" else len(turns)] += time.process_time_ns() - started
        match.act(request.side, action)
    return [nanoseconds / 1e6 for nanoseconds in turns.values()]


def show(title: str, times: list[float]) -> None:
    mean, p95 = statistics.mean(times), statistics.quantiles(times, n=20)[-1]
    print(f"{title}: mean {mean:.1f} ms, p95 {p95:.1f} ms, most {max(times):.0f} ms, of {len(times)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=15)
    parser.add_argument("mode", choices=RIVALS, nargs="?")
    options = parser.parse_args()
    for mode in [options.mode] if options.mode else RIVALS:
        show(mode, [it for seed in range(options.games) for it in milliseconds(mode, seed, scenario_of(mode, seed))])
        if mode == "duel":
            maps = zip(range(options.games), cycle(onslaught_maps().values()))
            show("duel, Onslaught", [it for seed, stock in maps for it in milliseconds(mode, seed, stock)])
        if mode == "hex":
            show(f"hex with {CROWD} units", milliseconds(mode, 0, crowd(), CROWDED_DECISIONS))


if __name__ == "__main__":
    main()
