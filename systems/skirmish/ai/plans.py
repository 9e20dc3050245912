"""Simple plans that a person might try. The ladder is measured against them."""

from collections.abc import Callable

from components.core import Cell
from components.skirmish.messages import Attack, EndTurn, Move, SkirmishAction, SkirmishView, Unit
from systems.opponent import Opponent
from systems.skirmish.ai.position import DISTANCE, army_of, gap
from systems.skirmish.board import destinations, targets

CORNERS = {"blue": "a1", "red": "h8"}

Longing = Callable[[SkirmishView, Unit, Cell], float]
"""How far a cell is from where a unit wants to be."""


def scripted(longing: Longing) -> Opponent:
    """Each unit hits its weakest neighbour, or else goes where it wants to be."""
    return Opponent(lambda view, events, seed, budget: next_step(view, longing))


def next_step(view: SkirmishView, longing: Longing) -> SkirmishAction:
    ready = [unit for unit in view.units if unit.side == view.side and not unit.acted]
    foe, occupied = army_of(unit for unit in view.units if unit.side != view.side), army_of(view.units)
    for unit in ready:
        if in_reach := targets(unit.at, foe):
            return Attack(unit.at, min(in_reach, key=foe.__getitem__))
    for unit in ready:
        best = min([unit.at, *destinations(unit.at, occupied)], key=lambda cell: longing(view, unit, cell))
        if best != unit.at:
            return Move(unit.at, best)
    return EndTurn()


def stand(view: SkirmishView, unit: Unit, cell: Cell) -> float:
    return 0


def rush(view: SkirmishView, unit: Unit, cell: Cell) -> float:
    return gap(cell, (other.at for other in view.units if other.side != unit.side))


def huddle(view: SkirmishView, unit: Unit, cell: Cell) -> float:
    return DISTANCE[CORNERS[unit.side]][cell]
