"""`recruit` looks no turn ahead, but has the right instincts: gang up on one enemy, and do not stand beside two."""

from collections.abc import Sequence

from components.core import Cell
from components.skirmish.messages import SkirmishAction, SkirmishEvent, SkirmishView, Unit
from systems.chance import mix
from systems.opponent import Budget
from systems.skirmish.ai.plans import Longing, next_step
from systems.skirmish.ai.position import DISTANCE, army_of
from systems.skirmish.board import CELLS, targets

SECOND_ENEMY = 1.5
"""How many steps it will go out of its way to keep clear of each enemy other than its prey."""


def decide(view: SkirmishView, events: Sequence[SkirmishEvent], seed: int, budget: Budget) -> SkirmishAction:
    longing = instinct(view)

    def with_a_whim(view: SkirmishView, unit: Unit, cell: Cell) -> float:
        return longing(view, unit, cell) + mix(seed, CELLS.index(cell)) % 100 / 1000

    return next_step(view, with_a_whim)


def instinct(view: SkirmishView) -> Longing:
    """Where it wants to be in this position. A whim settles the ties."""
    own = [unit.at for unit in view.units if unit.side == view.side]
    foe = army_of(unit for unit in view.units if unit.side != view.side)
    prey = min(foe, key=lambda cell: foe[cell] + sum(DISTANCE[cell][friend] for friend in own) / len(own))

    def longing(view: SkirmishView, unit: Unit, cell: Cell) -> float:
        return DISTANCE[prey][cell] + SECOND_ENEMY * sum(enemy != prey for enemy in targets(cell, foe))

    return longing
