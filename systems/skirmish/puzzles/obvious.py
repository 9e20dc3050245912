"""Whether a puzzle falls to play without thought: `stand`, `rush` or `recruit`, however their ties are settled."""

from collections.abc import Callable, Iterator

from components.core import Cell, Side
from components.skirmish.messages import Attack, SkirmishView, Unit
from systems.skirmish.ai import classic, plans, recruit
from systems.skirmish.ai.allowance import Allowance
from systems.skirmish.ai.position import Army, moved, struck
from systems.skirmish.ai.solver import Step, spare_blows
from systems.skirmish.board import destinations

_Habit = Callable[[SkirmishView], plans.Longing]
_HABITS: tuple[_Habit, ...] = (lambda view: plans.stand, lambda view: plans.rush, recruit.instinct)
_POSITIONS_PER_VIEW = 8
"""A habit's choice takes as long as so many of the solver's positions."""


def is_obvious(blue: Army, red: Army, rounds: int, allowance: Allowance) -> bool:
    def wins(habit: _Habit, own: Army, foe: Army, ready: list[Cell], later_rounds: int) -> bool:
        if not foe or spare_blows(own, foe, ready, later_rounds) < 0:
            return not foe
        allowance.spend(_POSITIONS_PER_VIEW)
        for step in _steps(habit, own, foe, ready):
            if step:
                at, to = step
                after = (own, struck(foe, to)) if to in foe else (moved(own, at, to), foe)
                if wins(habit, *after, [cell for cell in ready if cell != at], later_rounds):
                    return True
            elif later_rounds:
                reply = classic.whole_turn(own, foe)
                if wins(habit, reply.blue, reply.red, list(reply.blue), later_rounds - 1):
                    return True
        return False

    return any(wins(habit, blue, red, list(blue), rounds - 1) for habit in _HABITS)


def _steps(habit: _Habit, own: Army, foe: Army, ready: list[Cell]) -> Iterator[Step | None]:
    """All that the habit might do next. None ends the turn."""
    armies: dict[Side, Army] = {"blue": own, "red": foe}
    units = [
        Unit(at, side, "soldier", at, hp, hp, at not in ready) for side in armies for at, hp in armies[side].items()
    ]
    view = SkirmishView("blue", None, 1, "blue", tuple(units), None, None)
    if isinstance(blow := plans.next_step(view, plans.stand), Attack):
        yield blow.at, blow.to
        return
    longing = habit(view)
    for unit in (unit for unit in units if not unit.acted):
        # Only `recruit` has whims, but a player who rushes may pick any of the nearest cells too.
        cells = [unit.at] if longing is plans.stand else [unit.at, *destinations(unit.at, own | foe)]
        far = {cell: longing(view, unit, cell) for cell in cells}
        least = min(far.values())
        yield from ((unit.at, cell) for cell in cells[1:] if far[cell] == least)
        if far[unit.at] != least:
            return
    yield None
