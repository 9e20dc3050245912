"""Searches every line of a puzzle. A position is won if blue has a win against every reply of red."""

from collections.abc import Hashable

from components.hex_battle.actions import Attack, Cast, Defend, Drink, HexAction, Move, Skip, Wait
from components.hex_battle.view import HexView
from systems.hex_battle.puzzles.position import Position
from systems.opponent import Budget

MOST_TURNS = 24
"""A puzzle with more turns left is not tried, since no budget would cover it."""
_DEEPEST = 150
"""In actions, well within Python's stack."""
_TRIED_IN_ORDER = (Attack, Cast, Drink, Skip, Defend, Move, Wait)
"""So that a hint takes no needless step."""


class Unsolved(Exception):
    """The budget has run out."""


class Solver:
    """Each action that it imagines costs a position of the budget. Its methods raise `Unsolved`."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._known: dict[Hashable, bool] = {}
        self._depth = 0

    def is_won(self, position: Position) -> bool:
        if position.winner or position.is_hopeless():
            return position.winner == "blue"
        key = position.key()
        if (won := self._known.get(key)) is None:
            self._depth += 1
            won = self._known[key] = (self.best(position) is not None) == (position.active.side == "blue")
            self._depth -= 1
        return won

    def best(self, position: Position) -> HexAction | None:
        """An action with which the active side wins whatever the other does, if there is one."""
        for action in sorted(position.actions(), key=lambda it: _TRIED_IN_ORDER.index(type(it))):
            if self.serves(position, action):
                return action
        return None

    def serves(self, position: Position, action: HexAction) -> bool:
        """Whether the active side wins with this action, whatever the other does."""
        if not self._budget.spend() or self._depth > _DEEPEST:
            raise Unsolved
        return self.is_won(position.after(action)) == (position.active.side == "blue")


def is_solvable(view: HexView) -> bool:
    """Whether this is a puzzle that goes on, and is small enough to try."""
    if not view.win_within or view.result:
        return False
    later = (view.win_within - view.round) * (len(view.units) + len(view.arrivals))
    return len(view.sequence) + later <= MOST_TURNS


def is_lost(view: HexView, budget: Budget) -> bool:
    if view.win_within and view.result:
        return view.result.winner != "blue"
    try:
        return is_solvable(view) and not Solver(budget).is_won(Position.of(view))
    except Unsolved:
        return False
