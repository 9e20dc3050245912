"""Which look lies where on a field and in the margin round it, and which hexes belong together."""

import math
from collections.abc import Mapping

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
    """Water and pits run on through the margin to the rail."""
    field: dict[Spot, Look] = {spot_of(cell): "open" for cell in all_cells(terrain.files, terrain.ranks)}
    field |= {spot_of(cell): tile.look for cell, tile in terrain.tiles.items()}
    field |= {spot_of(cell): "obstacle" for cell in terrain.obstacles}
    margin: dict[Spot, Look] = {}
    for up in range(-1, terrain.ranks + 1):
        for across in range(up % 2 - 2, 2 * terrain.files + 2, 2):
            if (across, up) not in field:
                near = [spot for spot in beside((across, up)) if spot in field]
                near = [spot for spot in near if spot[1] == up] or near
                margin[across, up] = next((field[spot] for spot in near if field[spot] in SUNK), "margin")
    return field | margin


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
