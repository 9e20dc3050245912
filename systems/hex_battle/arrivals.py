"""Reinforcements: announced as one round starts, and on the field as the next does."""

from msgspec.structs import replace

from components.hex_battle.events import Heralded, Reinforced
from components.hex_battle.state import Arrival
from systems.grids.hexes import distances_from
from systems.hex_battle.field import Field


def reinforce(field: Field, round_number: int) -> None:
    """Bring on those whose round this is, and announce those of the next. One that finds no room waits a round."""
    waiting = [arrival for arrival in field.arrivals if arrival.round > round_number or not _arrive(field, arrival)]
    field.arrivals = tuple(replace(it, round=max(it.round, round_number + 1)) for it in waiting)
    for arrival in field.arrivals:
        if arrival.round == round_number + 1:
            field.emit(Heralded(arrival.unit.name, arrival.unit))


def _arrive(field: Field, arrival: Arrival) -> bool:
    hexes = distances_from(arrival.unit.at, field.terrain.files, field.terrain.ranks)
    cell = next(filter(field.is_free, sorted(hexes, key=hexes.__getitem__)), None)
    if cell:
        unit = replace(arrival.unit, at=cell)
        field.units = {it.name: it for it in sorted((*field.units.values(), unit), key=lambda it: it.roster)}
        field.emit(Reinforced(unit.name, unit))
    return cell is not None
