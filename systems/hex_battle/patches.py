"""Laying fire or poison on the ground, and its fading."""

from collections.abc import Iterable

from msgspec.structs import replace

from components.core import Cell
from components.hex_battle.content import Leave
from components.hex_battle.events import PatchesFaded, PatchesLaid
from components.hex_battle.terrain import Patch
from systems.hex_battle.field import Field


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
