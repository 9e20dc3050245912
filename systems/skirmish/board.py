"""Where a Skirmish unit can go and whom it can hit: the pure rules, shared by processors, highlights and AIs."""

from collections.abc import Container

from components.core import Cell
from components.skirmish.messages import Attack, EndTurn, Move, SkirmishAction, SkirmishView, Unit
from systems.grids.cells import all_cells
from systems.grids.square import manhattan

SIZE = 8
MOVE_RANGE = 2
DAMAGE = 1
CELLS = all_cells(SIZE, SIZE)
NEIGHBOURS = {cell: tuple(other for other in CELLS if manhattan(cell, other) == 1) for cell in CELLS}
IN_RANGE = {cell: tuple(other for other in CELLS if 1 <= manhattan(cell, other) <= MOVE_RANGE) for cell in CELLS}


def destinations(cell: Cell, occupied: Container[Cell]) -> list[Cell]:
    """Units in between do not block a move."""
    return [other for other in IN_RANGE[cell] if other not in occupied]


def targets(cell: Cell, enemies: Container[Cell]) -> list[Cell]:
    return [other for other in NEIGHBOURS[cell] if other in enemies]


def after_hit(hp: int) -> int:
    return hp - DAMAGE


def unit_at(view: SkirmishView, cell: Cell | None) -> Unit | None:
    return next((unit for unit in view.units if unit.at == cell), None)


def options(view: SkirmishView, unit: Unit) -> list[Move | Attack]:
    """What one unit may do now."""
    if unit.acted or unit.side != view.to_act:
        return []
    occupied = {other.at for other in view.units}
    enemies = {other.at for other in view.units if other.side != unit.side}
    return [
        *(Attack(unit.at, cell) for cell in targets(unit.at, enemies)),
        *(Move(unit.at, cell) for cell in destinations(unit.at, occupied)),
    ]


def legal_actions(view: SkirmishView) -> list[SkirmishAction]:
    if view.to_act != view.side:
        return []
    return [*(action for unit in view.units for action in options(view, unit)), EndTurn()]
