"""Bringing a summoned unit onto the field."""

from msgspec.structs import replace

from components.core import Cell
from components.hex_battle.events import Summoned
from components.hex_battle.state import Unit
from systems.hex_battle.field import Field
from systems.hex_battle.traits import as_summoned


def summon(field: Field, by: Unit, kind: str, cell: Cell) -> Unit:
    """The new unit first acts in the next round. Its template's `number` counts the summoned, to keep names unique."""
    pattern = replace(field.reserves[kind], number=field.reserves[kind].number + 1)
    field.reserves = {**field.reserves, kind: pattern}
    roster = pattern.roster + sum(other.number for other in field.reserves.values())
    unit = replace(pattern, name=f"{kind}#{pattern.number}", side=by.side, at=cell, roster=roster, done=True)
    unit = field.units[unit.name] = as_summoned(unit, field.side_passives)
    field.emit(Summoned(unit.name, by.name, unit))
    if by.hidden:
        field.veil(by.side, Summoned(unit.name, None, unit))
    return unit
