"""How long a whole turn of the Skirmish's `master` takes: `python -m benchmarks.skirmish_thinking [GAMES]`."""

import argparse
import statistics
import time

from components.core import OTHER, SIDES, Side
from components.skirmish.messages import Recruit, SkirmishScenario
from game.lab.skirmish_claims import opening
from game.match.match import Match
from systems.skirmish.board import CELLS

RIVALS = ("veteran", "recruit", "rush", "stand", "huddle")


def crowd(each: int) -> SkirmishScenario:
    cells: dict[Side, tuple[str, ...]] = {"blue": CELLS[:each], "red": CELLS[-each:]}
    return SkirmishScenario(units=tuple(Recruit(at, side, "soldier", at) for side in SIDES for at in cells[side]))


def turns_of_master(scenario: SkirmishScenario, side: Side, rival: str, seed: int) -> list[list[float]]:
    """The CPU milliseconds of each decision, turn by turn."""
    match = Match.new("skirmish", scenario, {side: "master", OTHER[side]: rival}, seed, record=False)
    turns: dict[int, list[float]] = {}
    while request := match.request():
        started = time.process_time()
        action = request.decide()
        if request.side == side:
            turns.setdefault(request.view.round, []).append(1000 * (time.process_time() - started))
        match.act(request.side, action)
    return list(turns.values())


def describe(name: str, turns: list[list[float]]) -> None:
    whole = [sum(turn) for turn in turns]
    print(
        f"{name}: {len(whole)} turns, mean {statistics.mean(whole):.0f} ms, "
        f"p95 {statistics.quantiles(whole, n=20, method='inclusive')[-1]:.0f} ms, "
        f"slowest single decision {max(map(max, turns)):.0f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=20)
    seeds = range(parser.parse_args().games)
    games = (turns_of_master(opening(seed), SIDES[seed % 2], RIVALS[seed % len(RIVALS)], seed) for seed in seeds)
    describe("3 a side (target: about 150 ms, p95 under 1,000)", [turn for game in games for turn in game])
    for each in 8, 16, 32:
        describe(f"{each} a side", turns_of_master(crowd(each), "red", "rush", 0))


if __name__ == "__main__":
    main()
