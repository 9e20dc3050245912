"""The CPU time of `master`'s whole turn, or in hex of one decision: `python -m benchmarks.thinking [GAMES]`."""

import argparse
import statistics
import time
from collections import Counter

from components.core import OTHER, SIDES
from components.messages import Scenario
from game.content.hex_battle import stock_battles
from game.lab.skirmish_claims import opening
from game.match.match import Match

RIVALS = {
    "skirmish": ("veteran", "recruit", "rush", "stand", "huddle"),
    "duel": ("veteran", "recruit", "rush"),
    "hex": ("veteran",),
}


def scenario_of(mode: str, seed: int) -> Scenario | None:
    return (
        opening(seed) if mode == "skirmish" else stock_battles()[seed % len(stock_battles())] if mode == "hex" else None
    )


def milliseconds(mode: str, seed: int) -> list[float]:
    side, rival = SIDES[seed % 2], RIVALS[mode][seed % len(RIVALS[mode])]
    match = Match.new(mode, scenario_of(mode, seed), {side: "master", OTHER[side]: rival}, seed, record=False)
    turns: Counter[int] = Counter()
    while request := match.request():
        started = time.process_time_ns()
        action = request.decide()
        if request.side == side:
            turns[request.view.round if mode == "skirmish" else len(turns)] += time.process_time_ns() - started
        match.act(request.side, action)
    return [nanoseconds / 1e6 for nanoseconds in turns.values()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=15)
    seeds = range(parser.parse_args().games)
    for mode in RIVALS:
        times = [each for seed in seeds for each in milliseconds(mode, seed)]
        p95 = statistics.quantiles(times, n=20)[-1]
        print(
            f"{mode}: mean {statistics.mean(times):.1f} ms, p95 {p95:.1f} ms, most {max(times):.0f} ms, of {len(times)}"
        )


if __name__ == "__main__":
    main()
