"""Ground that hurts: what the scenario drew, and the patches that abilities leave."""

from collections.abc import Mapping

from components.core import Cell
from components.hex_battle.content import DamageType, Tile
from components.hex_battle.state import Unit
from systems.hex_battle.damage import resisted
from systems.hex_battle.field import Field
from systems.hex_battle.wounds import wound


def hazards(field: Field) -> Mapping[Cell, Tile]:
    """The ground that hurts. A patch hurts in place of whatever is under it."""
    if not field.patches:
        return field.terrain.hazards
    return {**field.terrain.hazards, **{cell: patch.tile for cell, patch in field.patches.items()}}


def harms_to(field: Field, unit: Unit) -> dict[Cell, int]:
    """What each hex that can hurt this unit would deal it."""
    return {cell: harm for cell, it in hazards(field).items() if (harm := _harm(it, unit))}


def suffer(field: Field, name: str, cell: Cell) -> None:
    """The unit has entered this hex, or starts its turn there."""
    patch = field.patches.get(cell)
    tile = patch.tile if patch else field.terrain.hazards.get(cell)
    if tile and name in field.units and (harm := _harm(tile, field.units[name])):
        wound(field, patch.source if patch else None, name, harm, "ground", tile.damage_type)


def feeds_on(unit: Unit, damage_type: DamageType) -> bool:
    """Whether a status or ground that deals this heals the unit instead, as its turn starts."""
    return damage_type == "fire" and "fire_fed" in unit.profile.traits


def _harm(tile: Tile, unit: Unit) -> int:
    return 0 if feeds_on(unit, tile.damage_type) else resisted(tile.harm, unit, tile.damage_type)
