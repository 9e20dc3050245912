"""Where each side may stand before a battle, and where it stands unless told otherwise."""

from collections.abc import Sequence

from components.campaign.encounters import Field
from components.core import Cell, Side
from components.hex_battle.content import Kind
from systems.grids.cells import cell_at

_FROM_THE_MIDDLE = (0, -1, 1, -2, 2, -3, 3)


def starts_of(field: Field, side: Side) -> tuple[Cell, ...]:
    """The hexes on which a side may start: the front rank and then the rear, each from the middle outward."""
    if side == "blue" and field.starts:
        return field.starts
    files, ranks = field.size
    cells = (
        cell_at(files // 2 + aside, rank if side == "blue" else ranks - 1 - rank)
        for rank in (1, 0)
        for aside in _FROM_THE_MIDDLE
        if 0 <= files // 2 + aside < files
    )
    return tuple(cell for cell in cells if cell not in field.obstacles)


def posted(kinds: Sequence[Kind], wishes: Sequence[Cell | None], starts: Sequence[Cell]) -> list[Cell]:
    """A starting hex for each unit: the one that it wishes for if that is free. Otherwise archers go to the rear."""
    cells = [wish if wish in starts and wish not in wishes[:index] else None for index, wish in enumerate(wishes)]
    for index, kind in enumerate(kinds):
        free = [cell for cell in starts if cell not in cells]
        behind = [cell for cell in free if cell[1:] == starts[-1][1:]] if kind.style == "ranged" else []
        cells[index] = cells[index] or (behind or free)[0]
    return [cell for cell in cells if cell]
