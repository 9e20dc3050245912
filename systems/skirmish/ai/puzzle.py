"""Solves "win in so many rounds" against `classic`, whose every reply is known, so that a Hint in a puzzle is right."""

from collections.abc import Iterator

from components.core import Cell
from components.skirmish.messages import Attack, EndTurn, Move, SkirmishAction, SkirmishView
from systems.skirmish.ai import classic
from systems.skirmish.ai.allowance import Allowance, OutOfBudget
from systems.skirmish.ai.position import Army, army_of, gap, moved, struck
from systems.skirmish.ai.search import CHARGE
from systems.skirmish.board import DAMAGE, destinations, targets

MOST_UNITS = 10
MOST_ROUNDS = 8
"""A larger puzzle is left to the usual search, since no budget would cover it."""

Step = tuple[SkirmishAction, Army, Army, frozenset[Cell], int]


def winning_action(view: SkirmishView, allowance: Allowance) -> SkirmishAction | None:
    """None unless this is a puzzle and a win is found within the budget."""
    # Only a person against `classic` plays with no draw ahead.
    if view.win_within is None or view.draw_in is not None or view.side != "blue":
        return None
    later_rounds = view.win_within - view.round
    if len(view.units) > MOST_UNITS or later_rounds >= MOST_ROUNDS:
        return None
    blue, red = ([unit for unit in view.units if unit.side == side] for side in ("blue", "red"))
    ready = frozenset(unit.at for unit in blue if not unit.acted)
    solver = _Solver(allowance)
    try:
        # The quickest win first: it is the cheapest to find, and no Hint should dawdle.
        wins = (solver.win(army_of(blue), army_of(red), ready, rounds) for rounds in range(later_rounds + 1))
        return next((action for action in wins if action is not None), None)
    except OutOfBudget:
        return None


class _Solver:
    def __init__(self, allowance: Allowance) -> None:
        self._allowance = allowance
        self._lost: set[object] = set()

    def win(self, own: Army, foe: Army, ready: frozenset[Cell], later_rounds: int) -> SkirmishAction | None:
        key = (*own.items(), None, *foe.items(), ready, later_rounds)
        if key in self._lost:
            return None
        self._allowance.spend()
        self._lost.add(key)
        if _most_blows(own, foe, ready, later_rounds) * DAMAGE < sum(foe.values()):
            return None
        for action, own_after, foe_after, still_ready, rounds in _steps(own, foe, ready, later_rounds):
            if not foe_after or self.win(own_after, foe_after, still_ready, rounds) is not None:
                return action
        return None


def _most_blows(own: Army, foe: Army, ready: frozenset[Cell], later_rounds: int) -> int:
    """An upper bound on the blows left: a unit and its enemy close by at most three cells a round."""
    blows = 0
    for cell in own:
        distance = gap(cell, foe)
        if cell in ready:
            blows += max(0, later_rounds + 1 - (distance + 1) // CHARGE)
        else:
            blows += max(0, later_rounds - distance // CHARGE)
    return blows


def _steps(own: Army, foe: Army, ready: frozenset[Cell], later_rounds: int) -> Iterator[Step]:
    waiting = [cell for cell in own if cell in ready]
    for cell in waiting:
        for target in targets(cell, foe):
            yield Attack(cell, target), own, struck(foe, target), ready - {cell}, later_rounds
    if later_rounds:
        own_after, foe_after = _classic_turn(own, foe)
        yield EndTurn(), own_after, foe_after, frozenset(own_after), later_rounds - 1
        for cell in waiting:
            for to in sorted(destinations(cell, own | foe), key=lambda to: abs(gap(to, foe) - 2)):
                yield Move(cell, to), moved(own, cell, to), foe, ready - {cell}, later_rounds


def _classic_turn(own: Army, foe: Army) -> tuple[Army, Army]:
    for cell in tuple(foe):
        if own and (aim := classic.aim(cell, own, own | foe)):
            own, foe = (struck(own, aim), foe) if aim in own else (own, moved(foe, cell, aim))
    return own, foe
