"""Where the enemy can hit on its next turn."""

from collections import Counter

from components.core import Cell, Side
from components.skirmish.messages import SkirmishView
from systems.skirmish.board import CELLS, targets


def threats(view: SkirmishView, side: Side) -> dict[Cell, int]:
    """How many enemies could hit a unit of `side` on each cell. A unit moves or attacks, so only neighbours can."""
    enemies = [unit.at for unit in view.units if unit.side != side]
    open_to_us = set(CELLS).difference(enemies)
    return dict(Counter(cell for enemy in enemies for cell in targets(enemy, open_to_us)))
