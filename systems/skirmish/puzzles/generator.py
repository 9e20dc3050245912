"""Scatters pieces at random until the solver proves a position to be a good puzzle."""

from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from components.core import Dice
from components.skirmish.puzzles import Grade, Idea, Shape
from systems.chance import any_of, mix, roll, shuffled
from systems.grids.cells import place_of
from systems.opponent import Budget
from systems.skirmish.ai.allowance import Allowance, OutOfBudget
from systems.skirmish.ai.position import DISTANCE, Army
from systems.skirmish.ai.solver import Line, Solver
from systems.skirmish.board import CELLS
from systems.skirmish.puzzles.ideas import IDEAS, idea_of
from systems.skirmish.puzzles.obvious import is_obvious
from systems.skirmish.puzzles.story import has_idle_piece, story_of

MOST_POSITIONS = 80_000
"""For one seed, which bounds the time."""
CHOOSY_POSITIONS = 25_000
"""For so long it holds out for the idea that the seed likes best, so that the common ones do not crowd out the rest."""
POSITIONS_PER_PROOF = 4_000
_POSITIONS_PER_SCATTER = 8
_MOST_HP = 3
_BLUE_HP = (1, 1, 2, 2, 3)
_SPREAD = 3
_AROUND = [[cell for cell in CELLS if DISTANCE[middle][cell] <= _SPREAD] for middle in CELLS if middle[1] <= "5"]
"""The cells that one puzzle may use. At the board's far end the pieces would look small."""


class Puzzle(NamedTuple):
    blue: Army
    red: Army
    idea: Idea
    solutions: list[Line]


def generate(seed: int, grade: Grade) -> Puzzle:
    """A seed that finds nothing within its budget gets the first find of one of the grade's `sure_seeds`."""
    found = search(seed, grade) or search(grade.sure_seeds[mix(seed) % len(grade.sure_seeds)], grade, choosy=0)
    assert found
    return found


def search(seed: int, grade: Grade, most: int = MOST_POSITIONS, choosy: int = CHOOSY_POSITIONS) -> Puzzle | None:
    dice, budget, found = Dice(mix(seed, grade.rounds)), Budget(most), dict[Idea, Puzzle]()
    liking = shuffled(IDEAS, dice)
    while liking[0] not in found and budget.spend(_POSITIONS_PER_SCATTER):
        if found and most - budget.positions > choosy:
            break
        blue, red = _scatter(any_of(grade.shapes, dice), dice)
        if _depth(blue) > _depth(red):
            continue
        with suppress(OutOfBudget):
            if puzzle := prove(blue, red, grade, Allowance(budget, POSITIONS_PER_PROOF)):
                found.setdefault(puzzle.idea, puzzle)
    return next((found[idea] for idea in liking if idea in found), None)


def prove(blue: Army, red: Army, grade: Grade, allowance: Allowance) -> Puzzle | None:
    """The position as a puzzle of this grade, if it is one. Raises `OutOfBudget`."""
    solver = Solver(allowance)
    lines, stories = list[Line](), []
    for line in islice(solver.wins(blue, red, grade.rounds - 1), grade.most_solutions + 1):
        story = story_of(blue, red, line)
        turns_with_moves = sum(bool(now.moves) for now in story)
        if len(line) < grade.rounds or turns_with_moves < grade.turns_with_moves or has_idle_piece(story):
            return None
        lines.append(line)
        stories.append(story)
    idea = idea_of(stories) if 0 < len(lines) <= grade.most_solutions else None
    if idea is None or is_obvious(blue, red, grade.rounds, allowance):
        return None
    return Puzzle(blue, red, idea, lines)


def _scatter(shape: Shape, dice: Dice) -> tuple[Army, Army]:
    free = list(any_of(_AROUND, dice))
    blue = {free.pop(roll(dice, len(free))): any_of(_BLUE_HP, dice) for _ in range(shape.blue)}
    red = {free.pop(roll(dice, len(free))): 1 for _ in range(shape.red)}
    for _ in range(shape.red_hp - shape.red):
        red[any_of([cell for cell in red if red[cell] < _MOST_HP], dice)] += 1
    return blue, red


def _depth(army: Army) -> float:
    """Its mean rank. The player's pieces should be the nearer ones."""
    return sum(place_of(cell)[1] for cell in army) / len(army)
