"""Which look lies where on a field and in the margin round it, and which hexes belong together."""

import math
from collections.abc import Iterable, Mapping

from components.core import Cell
from components.hex_battle.terrain import Terrain
from game.screens.hex_battle.scenery.plot import Look
from systems.grids.cells import all_cells
from systems.grids.hexes import RANK_HEIGHT, centre

Spot = tuple[int, int]
"""In half hexes across and ranks up from a1. Unlike a cell, it may lie off the field."""

SUNK: tuple[Look, ...] = ("water", "pit")
_SIDES = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))


def spot_of(cell: Cell) -> Spot:
    x, z = centre(cell)
    return round(2 * x), round(z / RANK_HEIGHT)


def beside(spot: Spot) -> list[Spot]:
    """In the order of a hex's sides."""
    return [(spot[0] + across, spot[1] + up) for across, up in _SIDES]


def looks_of(terrain: Terrain) -> dict[Spot, Look]:
    """A boat's hex is water like any other."""
    field: dict[Spot, Look] = {spot_of(cell): "open" for cell in all_cells(terrain.files, terrain.ranks)}
    field |= {spot_of(cell): "water" if tile.look == "boat" else tile.look for cell, tile in terrain.tiles.items()}
    return field | {spot_of(cell): "obstacle" for cell in terrain.obstacles}


def run_on(field: Mapping[Spot, Look], margin: Iterable[Spot]) -> dict[Spot, Look]:
    """The looks of the margin: water, pits and roads run straight on from the field's edge."""
    widest, last = (max(values) for values in zip(*field, strict=True))
    looks: dict[Spot, Look] = {}
    for across, up in margin:
        x, rank = max(0, min(widest, across)), max(0, min(last, up))
        near = [field[it, rank] for it in (x, x - 1, x + 1) if (it, rank) in field]
        road = near[0] in ("road", "gate")
        looks[across, up] = next((it for it in near if it in SUNK), "road" if road else "margin")
    return looks


def is_stair(field: Mapping[Spot, Look], spot: Spot) -> bool:
    """High ground in a passage between walls, one or two hexes wide."""
    row = " ".join(field.get((spot[0] + across, spot[1]), "void") for across in range(-4, 5, 2))
    return field[spot] == "high" and ("wall high high wall" in row or row.split()[1:4] == ["wall", "high", "wall"])


def crossing(looks: Mapping[Spot, Look], spot: Spot) -> tuple[Look, float]:
    """What the bridge on this spot spans, and the direction in degrees in which it is crossed."""
    deck, waiting = {spot}, [spot]
    while waiting:
        more = {it for it in beside(waiting.pop()) if looks.get(it) == "bridge"} - deck
        deck |= more
        waiting += more
    drops = [(looks[it], side) for part in deck for side, it in enumerate(beside(part)) if looks.get(it) in SUNK]
    # Above zero if the drops lie more to its left and right than before and behind it.
    sideways = sum(math.cos(math.radians(120 * side)) for _, side in drops)
    return max(SUNK, key=[look for look, _ in drops].count), 90 if sideways > -0.1 else 0
