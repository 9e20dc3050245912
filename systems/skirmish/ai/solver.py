"""Every way to beat `classic` within so many rounds. Its replies are known, so the search is exact."""

from collections.abc import Iterator
from typing import NamedTuple

from components.core import Cell
from systems.skirmish.ai import classic
from systems.skirmish.ai.allowance import Allowance
from systems.skirmish.ai.position import Army, gap, moved, struck
from systems.skirmish.ai.search import CHARGE
from systems.skirmish.board import DAMAGE, destinations, targets

Step = tuple[Cell, Cell]
"""A unit's cell, and the cell that it hits or moves to."""


class Turn(NamedTuple):
    """One of blue's turns: its steps in order, and the armies that they leave."""

    steps: tuple[Step, ...]
    own: Army
    foe: Army


Line = tuple[Turn, ...]


class Solver:
    """Its searches raise `OutOfBudget` once the allowance is spent."""

    def __init__(self, allowance: Allowance) -> None:
        self._spend = allowance.spend
        self._lost: set[object] = set()

    def wins(self, own: Army, foe: Army, later_rounds: int, ready: list[Cell] | None = None) -> Iterator[Line]:
        """Lines that differ only in the order within a turn, or in their last blows, come once.

        `ready` are those that have yet to act in this turn, if not all.
        """
        ready = list(own) if ready is None else ready
        spare = spare_blows(own, foe, ready, later_rounds)
        if spare < 0 or (key := (*own.items(), later_rounds, *foe.items(), *ready)) in self._lost:
            return
        won, seen = False, set()
        for turn in self._turns(Turn((), own, foe), ready, later_rounds, spare):
            if not turn.foe:
                yield (turn,)
                return
            if later_rounds and (left := (*turn.own.items(), None, *turn.foe.items())) not in seen:
                seen.add(left)
                self._spend()
                reply = classic.whole_turn(turn.own, turn.foe)
                for rest in self.wins(reply.blue, reply.red, later_rounds - 1):
                    won = True
                    yield (turn, *rest)
        if not won:
            self._lost.add(key)

    def _turns(self, start: Turn, ready: list[Cell], later_rounds: int, spare: int) -> Iterator[Turn]:
        """The turns that waste no more than `spare` blows, those with blows first."""
        most = {cell: _blows(gap(cell, start.foe), True, later_rounds) for cell in ready}

        def waste(cell: Cell, to: Cell) -> int:
            return most[cell] - _blows(gap(to, start.foe), False, later_rounds)

        def go_on(turn: Turn, waiting: list[Cell], spare: int) -> Iterator[Turn]:
            self._spend()
            steps, own, foe = turn
            moves = []
            for cell in waiting:
                rest = [other for other in waiting if other != cell]
                # Units act in roster order, except to take a cell that the step before has freed.
                in_order = not steps or ready.index(cell) > ready.index(steps[-1][0])
                for to in targets(cell, foe) if in_order else ():
                    yield from go_on(Turn((*steps, (cell, to)), own, struck(foe, to)), rest, spare)
                if later_rounds and waste(cell, cell) <= spare + 1:
                    moves += [(cell, to, rest) for to in destinations(cell, own | foe) if in_order or to in steps[-1]]
            if not foe or sum(waste(cell, cell) for cell in waiting) <= spare:
                yield turn
            for cell, to, rest in moves:
                if (left := spare - waste(cell, to)) >= 0:
                    yield from go_on(Turn((*steps, (cell, to)), moved(own, cell, to), foe), rest, left)

        return go_on(start, ready, spare)


def spare_blows(own: Army, foe: Army, ready: list[Cell], later_rounds: int) -> int:
    """At most how many blows blue can deal beyond those that it needs."""
    blows = sum(_blows(gap(cell, foe), cell in ready, later_rounds) for cell in own)
    return blows - sum(foe.values()) // DAMAGE


def _blows(distance: int, ready: bool, later_rounds: int) -> int:
    """An upper bound for one unit: it and its enemy close by at most three cells a round."""
    return max(0, later_rounds + 1 - (distance + 1) // CHARGE if ready else later_rounds - distance // CHARGE)
