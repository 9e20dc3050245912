"""Reinforcements: announced as one round starts, and on the field as the next does."""

from msgspec.structs import replace

from components.core import Cell
from components.hex_battle.events import Heralded, Reinforced
from components.hex_battle.state import Unit
from systems.grids.hexes import distances_from
from systems.hex_battle.field import Field
from systems.hex_battle.statuses import reveal


def reinforce(field: Field, round_number: int) -> None:
    """Bring on those whose round this is, and announce those of the next. One that finds no room waits a round."""
    waiting = [arrival for arrival in field.arrivals if arrival.round > round_number or not arrive(field, arrival.unit)]
    field.arrivals = tuple(replace(it, round=max(it.round, round_number + 1)) for it in waiting)
    for arrival in field.arrivals:
        if arrival.round == round_number + 1:
            field.emit(Heralded(arrival.unit.name, arrival.unit))


def arrive(field: Field, unit: Unit) -> bool:
    cell = nearest_free(field, unit.at)
    if cell:
        unit = replace(unit, at=cell)
        field.units = {it.name: it for it in sorted((*field.units.values(), unit), key=lambda it: it.roster)}
        field.emit(Reinforced(unit.name, unit))
    return cell is not None


def nearest_free(field: Field, to: Cell) -> Cell | None:
    """Whoever hides on a hex that is passed over is found, since the choice would give it away."""
    hexes = distances_from(to, field.terrain.files, field.terrain.ranks)
    for cell in sorted(hexes, key=hexes.__getitem__):
        if field.is_free(cell):
            return cell
        if other := field.at(cell):
            reveal(field, other.name, "bumped")
    return None
