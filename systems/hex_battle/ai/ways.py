"""Walking distances of more than one turn, as a player would size them up."""

from collections.abc import Mapping
from functools import lru_cache

from components.core import Cell
from components.hex_battle.terrain import Terrain
from systems.grids.cells import all_cells
from systems.grids.hexes import neighbours

FAR = 999
DETOUR = 2
"""The steps that it is worth to go round a hex that hurts."""


@lru_cache(maxsize=512)
def steps_to(goals: frozenset[Cell], terrain: Terrain, blocked: frozenset[Cell] = frozenset()) -> Mapping[Cell, int]:
    """From each hex that has a way to one of the goals, the steps that it takes."""
    around, costs = _ways_on(terrain), _costs(terrain)
    edge = [cell for cell in goals if cell in around and cell not in blocked]
    steps = dict.fromkeys(edge, 0)
    for cell in edge:
        further = steps[cell] + costs.get(cell, 1)
        for other in around[cell]:
            if further < steps.get(other, FAR) and other not in blocked:
                steps[other] = further
                edge.append(other)
    return steps


@lru_cache(maxsize=1024)
def within_a_blow(start: Cell, speed: int, terrain: Terrain) -> frozenset[Cell]:
    """The hexes beside those that a walk could end on. Units are ignored, since they may have moved by then."""
    around, costs = _ways_on(terrain), terrain.costs
    steps, edge = {start: 0}, [start]
    for cell in edge:
        for other in around[cell]:
            further = steps[cell] + costs.get(other, 1)
            if further < steps.get(other, speed + 1):
                steps[other] = further
                edge.append(other)
    return frozenset().union(*[around[cell] for cell in steps])


@lru_cache(maxsize=8)
def _ways_on(terrain: Terrain) -> Mapping[Cell, tuple[Cell, ...]]:
    """For each hex that can be stood on, its neighbours that can."""
    size, closed = (terrain.files, terrain.ranks), terrain.closed
    cells = [cell for cell in all_cells(*size) if cell not in closed]
    return {cell: tuple([other for other in neighbours(cell, *size) if other not in closed]) for cell in cells}


@lru_cache(maxsize=8)
def _costs(terrain: Terrain) -> Mapping[Cell, int]:
    return {**terrain.costs, **{cell: tile.cost + DETOUR for cell, tile in terrain.hazards.items()}}
