"""Ground that hurts: what the scenario drew, and the patches that abilities leave."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from components.core import Cell
from components.hex_battle.content import Leave, Tile
from components.hex_battle.events import PatchesFaded, PatchesLaid
from components.hex_battle.state import Unit
from components.hex_battle.terrain import Patch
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
    return {cell: harm for cell, it in hazards(field).items() if (harm := resisted(it.harm, unit, it.damage_type))}


def suffer(field: Field, name: str, cell: Cell) -> None:
    """The unit has entered this hex, or starts its turn there."""
    patch = field.patches.get(cell)
    tile = patch.tile if patch else field.terrain.hazards.get(cell)
    if tile and name in field.units and (harm := resisted(tile.harm, field.units[name], tile.damage_type)):
        wound(field, patch.source if patch else None, name, harm, "ground", tile.damage_type)


def leave(field: Field, source: str | None, effect: Leave, area: Iterable[Cell]) -> None:
    """Lay a patch on each hex that can be stood on, in place of any earlier one."""
    if not field.rules.advanced:
        return
    tile = next(tile for tile in field.terrain.legend if tile.id == effect.tile)
    if laid := {cell: Patch(cell, tile, effect.rounds, source) for cell in area if cell not in field.terrain.closed}:
        field.patches = {**field.patches, **laid}
        field.emit(PatchesLaid(tuple(laid.values())))


def age_patches(field: Field) -> None:
    """A round has ended."""
    if faded := tuple(sorted(cell for cell, patch in field.patches.items() if not patch.rounds)):
        field.emit(PatchesFaded(faded))
    field.patches = {cell: replace(it, rounds=it.rounds - 1) for cell, it in field.patches.items() if it.rounds}
