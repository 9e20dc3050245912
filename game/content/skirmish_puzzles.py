"""Skirmish puzzles without end: each seed and grade gives one, the same on every machine."""

from itertools import count

from components.core import Dice
from components.skirmish.messages import Recruit, SkirmishScenario
from systems.chance import mix, roll, shuffled
from systems.opponent import Budget
from systems.refusal import Refused
from systems.skirmish.ai.allowance import Allowance, OutOfBudget
from systems.skirmish.ai.puzzle import _Solver
from systems.skirmish.board import CELLS

GRADES = ("easy", "medium", "hard")
_SHAPES = {"easy": (2, 2), "medium": (2, 3), "hard": (3, 3)}


def generated_puzzle(seed: int, grade: str) -> SkirmishScenario:
    """Raises `Refused` for a grade that is not one of `GRADES`."""
    if grade not in GRADES:
        raise Refused("bad_grade", f"unknown grade {grade!r}: choose from {', '.join(GRADES)}")
    dice, (foes, rounds) = Dice(mix(seed, GRADES.index(grade))), _SHAPES[grade]
    for _ in count():
        cells = shuffled([cell for cell in CELLS if cell[0] in "bcdef" and cell[1] in "23456"], dice)
        blue, red = ({cells.pop(): 1 + roll(dice, 2) for _ in range(size)} for size in (2, foes))
        solver = _Solver(Allowance(Budget(5000), 5000))
        try:
            wins = [solver.win(blue, red, frozenset(blue), later) is not None for later in (rounds - 2, rounds - 1)]
        except OutOfBudget:
            continue
        if wins == [False, True]:
            break
    units = [Recruit(f"Blue_{at}", "blue", "soldier", at, hp) for at, hp in blue.items()]
    units += [Recruit(f"Red_{at}", "red", "soldier", at, hp) for at, hp in red.items()]
    return SkirmishScenario(mode="skirmish", title="The Ambush", units=tuple(units), win_within=rounds, grade=grade)
