"""Lists this side's whole turns, weighs each by search, and plays the best one's first action."""

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from components.core import Cell
from components.skirmish.messages import Attack, EndTurn, Move, SkirmishAction, SkirmishEvent, SkirmishView
from systems.opponent import Budget
from systems.skirmish.ai.allowance import Allowance, OutOfBudget
from systems.skirmish.ai.habits import quiet_rounds, stands_still
from systems.skirmish.ai.position import DISTANCE, OFF_CENTRE, Army, army_of, gap, moved, struck, worth
from systems.skirmish.ai.search import BEYOND, CHARGE, Search, choices, in_order

SQUAD = 3
"""So many units plan together. A larger army is split, and each squad minds only the enemies nearest to it."""
MOST_ENEMIES = 4
KEPT = (400, 120, 40, 16, 8, 5, 4)
"""How many of the best turns so far are weighed again at each further depth."""

# What a turn earns beyond the search's value. One hit point is worth about 50 at the start.
FOR_A_HIT = 6.0
FOR_A_STEP_CLOSER = 2.0
FOR_KEEPING_TOGETHER = 1.0
FOR_THE_CENTRE = 0.5
IMPATIENCE = 0.3
"""Times the cube of the quiet rounds: what it will pay to force a fight. Equals would stand off for ever."""
MOST_IMPATIENCE = 450.0
OPENING_ROUNDS = 2
CHASE_ROUNDS = 4
"""After so many quiet rounds for each of its units it turns and fights, though a runner could reach the draw."""


@dataclass(slots=True)
class Turn:
    first: Move | Attack | None
    own: Army
    foe: Army
    bonus: float = 0
    value: float = 0


@dataclass(frozen=True, slots=True)
class Planner:
    turns_ahead: int
    """Whole turns after its own."""
    positions: int
    reads_habits: bool

    def decide(self, view: SkirmishView, events: Sequence[SkirmishEvent], seed: int, budget: Budget) -> SkirmishAction:
        friends = [unit for unit in view.units if unit.side == view.side]
        everyone, enemies = army_of(friends), army_of(unit for unit in view.units if unit.side != view.side)
        ready = in_order([unit.at for unit in friends if not unit.acted], everyone, enemies)
        rooted = self.reads_habits and stands_still(events, view.side)
        quiet, chance = quiet_rounds(events), random.Random(seed)
        urge, at_bay = _urge(view, quiet), view.win_within is None and quiet >= CHASE_ROUNDS * len(everyone)
        may_go_on = True
        while ready and may_go_on:
            own = _nearest(ready[0], everyone, SQUAD)
            foe = _nearest(ready[0], enemies, MOST_ENEMIES)
            squad, ready = [cell for cell in ready if cell in own], [cell for cell in ready if cell not in own]
            walls = frozenset({*everyone, *enemies}.difference(own, foe))
            turns = _different(_turns(Turn(None, own, foe), squad, walls))
            if at_bay:
                turns = [turn for turn in turns if turn.foe != foe] or turns
            for turn in turns:
                turn.bonus = _bonus(turn, foe, urge) + chance.random()
            allowance = Allowance(budget, self.positions * len(squad) ** 2 // (SQUAD * max(SQUAD, len(everyone))))
            far_apart = min(gap(cell, foe) for cell in own) > 2 * CHARGE
            best = _best(turns, Search(allowance, walls, rooted), 0 if far_apart else self.turns_ahead)
            may_go_on = budget.spend(len(turns))
            if best.first:
                return best.first
        return EndTurn()


def _urge(view: SkirmishView, quiet: int) -> float:
    if view.win_within is not None:
        # Time is on red's side.
        return MOST_IMPATIENCE if view.side == "blue" else 0
    quiet = min(quiet, max(0, view.round - OPENING_ROUNDS))
    return min(IMPATIENCE * quiet**3, MOST_IMPATIENCE)


def _nearest(cell: Cell, army: Army, most: int) -> Army:
    return {other: army[other] for other in sorted(army, key=DISTANCE[cell].__getitem__)[:most]}


def _turns(so_far: Turn, waiting: list[Cell], walls: frozenset[Cell]) -> Iterator[Turn]:
    if not waiting or not so_far.foe:
        yield so_far
        return
    cell, first, own, foe = waiting[0], so_far.first, so_far.own, so_far.foe
    for choice in choices(cell, own, foe, walls, quiet_moves=3, charges=4):
        if choice in foe:
            after = Turn(first or Attack(cell, choice), own, struck(foe, choice))
        else:
            after = so_far if choice == cell else Turn(first or Move(cell, choice), moved(own, cell, choice), foe)
        yield from _turns(after, waiting[1:], walls)


def _different(turns: Iterator[Turn]) -> list[Turn]:
    return list({(frozenset(turn.own.items()), frozenset(turn.foe.items())): turn for turn in turns}.values())


def _bonus(turn: Turn, foe_before: Army, urge: float) -> float:
    hits = sum(foe_before.values()) - sum(turn.foe.values())
    if not turn.foe:
        return FOR_A_HIT * hits + urge
    gaps = [gap(cell, turn.foe) for cell in turn.own]
    apart = sum(DISTANCE[cell][other] for cell in turn.own for other in turn.own) / 2
    return (
        FOR_A_HIT * hits
        + (urge if hits or min(gaps) == 1 else 0)
        - (FOR_A_STEP_CLOSER + urge / 50) * sum(max(each, 2) for each in gaps)
        - FOR_KEEPING_TOGETHER * apart
        - FOR_THE_CENTRE * sum(OFF_CENTRE[cell] for cell in turn.own)
    )


def _best(turns: list[Turn], search: Search, turns_ahead: int) -> Turn:
    """Iterative deepening within the budget. The best plan so far goes first, so a depth cut short still counts."""
    for turn in turns:
        turn.value = turn.bonus + worth(turn.own, turn.foe)
    best = max(turns, key=lambda turn: turn.value)
    with suppress(OutOfBudget):
        for depth in range(turns_ahead + 1):
            turns = sorted(turns, key=lambda turn: (turn is not best, -turn.value))[: KEPT[depth]]
            alpha = -BEYOND
            for turn in turns:
                turn.value = turn.bonus - search.value(turn.foe, turn.own, False, depth, -BEYOND, turn.bonus - alpha)
                if turn.value > alpha:
                    best, alpha = turn, turn.value
    return best
