"""What the solver says of a puzzle in play: the next step of a win, for a Hint, or that there is none."""

from components.core import Cell
from components.skirmish.messages import Attack, EndTurn, Move, SkirmishAction, SkirmishView
from systems.opponent import Budget
from systems.skirmish.ai import classic
from systems.skirmish.ai.allowance import Allowance, OutOfBudget
from systems.skirmish.ai.position import Army, army_of
from systems.skirmish.ai.solver import Line, Solver

MOST_UNITS = 10
MOST_ROUNDS = 8
"""A larger puzzle is left to the usual search, since no budget would cover it."""


def faces_classic(view: SkirmishView) -> bool:
    """Whether blue is to act in a puzzle against `classic`. Only a person against it plays with no draw ahead."""
    return view.win_within is not None and view.draw_in is None and view.side == view.to_act == "blue"


def winning_action(view: SkirmishView, allowance: Allowance) -> SkirmishAction | None:
    """None unless this is a puzzle and a win is found within the budget."""
    try:
        line = _quickest_win(view, allowance) if _is_solvable(view) else None
    except OutOfBudget:
        return None
    if line is None:
        return None
    return _action(view, *line[0].steps[0]) if line[0].steps else EndTurn()


def is_lost(view: SkirmishView, budget: Budget) -> bool:
    try:
        return _is_solvable(view) and _quickest_win(view, Allowance(budget, budget.positions)) is None
    except OutOfBudget:
        return False


def classic_reply(view: SkirmishView) -> list[Move | Attack]:
    """What `classic` will do, in order, if blue's turn ends now. After the last round it does nothing."""
    if not faces_classic(view) or view.round == view.win_within:
        return []
    blue, red = _armies(view)
    return [(Attack if hits else Move)(at, to) for at, to, hits in classic.whole_turn(blue, red).deeds]


def _is_solvable(view: SkirmishView) -> bool:
    return faces_classic(view) and len(view.units) <= MOST_UNITS and _later_rounds(view) < MOST_ROUNDS


def _quickest_win(view: SkirmishView, allowance: Allowance) -> Line | None:
    """It is the cheapest to find, and no Hint should dawdle."""
    solver, ready = Solver(allowance), [unit.at for unit in view.units if unit.side == "blue" and not unit.acted]
    lines = (line for rounds in range(_later_rounds(view) + 1) for line in solver.wins(*_armies(view), rounds, ready))
    return next(lines, None)


def _later_rounds(view: SkirmishView) -> int:
    return (view.win_within or 0) - view.round


def _armies(view: SkirmishView) -> tuple[Army, Army]:
    blue, red = (army_of(unit for unit in view.units if unit.side == side) for side in ("blue", "red"))
    return blue, red


def _action(view: SkirmishView, at: Cell, to: Cell) -> Move | Attack:
    return Attack(at, to) if to in army_of(view.units) else Move(at, to)
