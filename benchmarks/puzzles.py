"""The generated Skirmish puzzles, grade by grade: `python -m benchmarks.puzzles [SEEDS] [GRADE]`.

It reports their CPU time, variety, solutions and ideas, and two measures of difficulty. Every solution is
replayed in a real match against `classic`, and the simple opponents must fail there.
"""

import argparse
import statistics
import time
from collections import Counter
from itertools import product

from components.skirmish.messages import Attack, EndTurn, Move, SkirmishScenario
from game.content.skirmish_puzzles import GRADES, RECIPES, generated_puzzle
from game.match.match import Match
from systems.grids.cells import place_of
from systems.opponent import Budget
from systems.skirmish.ai.allowance import Allowance
from systems.skirmish.ai.solver import Line, Solver
from systems.skirmish.board import unit_at
from systems.skirmish.puzzles.generator import POSITIONS_PER_PROOF, Puzzle, generate, search

OBVIOUS = ("stand", "rush", "recruit")
MOST_VETERAN_GAMES = 100


def rounds_to_win(scenario: SkirmishScenario, line: Line) -> int | None:
    match = Match.new("skirmish", scenario, record=False)
    for turn in line:
        for at, to in turn.steps:
            match.act("blue", (Attack if unit_at(match.view("blue"), to) else Move)(at, to))
        if not match.result:
            match.act("blue", EndTurn())
            match.play_ais()
    return match.view("blue").round if match.result and match.result.winner == "blue" else None


def is_won_by(player: str, scenario: SkirmishScenario, seed: int) -> bool:
    match = Match.new("skirmish", scenario, {"blue": player, "red": "classic"}, seed, record=False)
    match.play_ais()
    return match.result is not None and match.result.winner == "blue"


def effort(puzzle: Puzzle, rounds: int) -> int:
    """How many positions the solver weighs to see the whole puzzle."""
    budget = Budget(POSITIONS_PER_PROOF)
    list(Solver(Allowance(budget, budget.positions)).wins(puzzle.blue, puzzle.red, rounds - 1))
    return POSITIONS_PER_PROOF - budget.positions


def pattern(scenario: SkirmishScenario) -> object:
    """The same for positions that differ only by a shift, a mirror, or the order of the roster."""
    forms = []
    for across, along in product((1, -1), repeat=2):
        places = [(across * file, along * rank) for file, rank in (place_of(unit.at) for unit in scenario.units)]
        left, near = map(min, zip(*places, strict=True))
        units = zip(places, scenario.units, strict=True)
        forms.append(sorted((file - left, rank - near, unit.side, unit.hp) for (file, rank), unit in units))
    return tuple(min(forms))


def report(grade: str, seeds: range) -> None:
    times, scenarios, efforts, solutions, ideas, fallbacks = [], [], [], Counter[int](), Counter[str](), 0
    for seed in seeds:
        started = time.process_time()
        scenarios.append(scenario := generated_puzzle(seed, grade))
        times.append(1000 * (time.process_time() - started))
        if (puzzle := search(seed, RECIPES[grade])) is None:
            puzzle, fallbacks = generate(seed, RECIPES[grade]), fallbacks + 1
        solutions[len(puzzle.solutions)] += 1
        ideas[puzzle.idea] += 1
        efforts.append(effort(puzzle, RECIPES[grade].rounds))
        assert all(rounds_to_win(scenario, line) == scenario.win_within for line in puzzle.solutions), seed
        assert not any(is_won_by(player, scenario, seed) for player in OBVIOUS), seed
    tried = scenarios[:MOST_VETERAN_GAMES]
    print(f"{grade}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")
    print(f"  {len(set(map(pattern, scenarios)))} distinct of {len(seeds)}; {fallbacks} fell back on a sure seed")
    print("  solutions:", ", ".join(f"{count} in {puzzles}" for count, puzzles in sorted(solutions.items())))
    print("  ideas:", ", ".join(f"{idea} {puzzles}" for idea, puzzles in ideas.most_common()))
    print(f"  the solver weighs a median of {statistics.median(efforts):.0f} positions")
    print(f"  veteran solves {sum(is_won_by('veteran', it, 0) for it in tried)} of {len(tried)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", type=int, nargs="?", default=300)
    parser.add_argument("grade", choices=GRADES, nargs="?")
    options = parser.parse_args()
    for grade in [options.grade] if options.grade else GRADES:
        report(grade, range(options.seeds))


if __name__ == "__main__":
    main()
