"""Pointy-top hexes, on a board whose even ranks sit half a hex to the right."""

from collections.abc import Mapping
from functools import cache, lru_cache

from components.core import Cell
from systems.grids.cells import all_cells, cell_at, place_of

# In half hexes across and whole ranks up, which makes every step the same on odd and even ranks.
_DIRECTIONS = ((2, 0), (-2, 0), (1, 1), (-1, -1), (-1, 1), (1, -1))
RANK_HEIGHT = 3**0.5 / 2


@cache
def _doubled(cell: Cell) -> tuple[int, int]:
    file, rank = place_of(cell)
    return 2 * file + rank % 2, rank


def _step(cell: Cell, direction: tuple[int, int], files: int, ranks: int) -> Cell | None:
    across, up = _doubled(cell)
    file, rank = (across + direction[0]) // 2, up + direction[1]
    return cell_at(file, rank) if 0 <= file < files and 0 <= rank < ranks else None


def centre(cell: Cell) -> tuple[float, float]:
    """Where a hex lies when a1 is at the origin and neighbours are 1 apart."""
    across, up = _doubled(cell)
    return across / 2, up * RANK_HEIGHT


def distance(a: Cell, b: Cell) -> int:
    (across_a, up_a), (across_b, up_b) = _doubled(a), _doubled(b)
    across, up = abs(across_a - across_b), abs(up_a - up_b)
    return up + (across - up) // 2 if across > up else up


@lru_cache(maxsize=1024)
def distances_from(cell: Cell, files: int, ranks: int) -> Mapping[Cell, int]:
    return {other: distance(cell, other) for other in all_cells(files, ranks)}


@lru_cache(maxsize=2048)
def neighbours(cell: Cell, files: int, ranks: int) -> tuple[Cell, ...]:
    return tuple(other for direction in _DIRECTIONS if (other := _step(cell, direction, files, ranks)))


@lru_cache(maxsize=2048)
def within(cell: Cell, radius: int, files: int, ranks: int) -> tuple[Cell, ...]:
    """The cell itself is among them."""
    return tuple(other for other, steps in distances_from(cell, files, ranks).items() if steps <= radius)


def step_along(cell: Cell, start: Cell, end: Cell, files: int, ranks: int) -> Cell | None:
    """The neighbour of `cell` in the direction from `start` to `end`; none past the board's edge.

    Of two that are equally near that direction, it takes one that is on the board.
    """
    (across_a, up_a), (across_b, up_b) = _doubled(start), _doubled(end)
    across, up = across_b - across_a, up_b - up_a
    nearness = {way: way[0] * across + 3 * way[1] * up for way in _DIRECTIONS}
    nearest = max(nearness.values())
    return next(filter(None, (_step(cell, way, files, ranks) for way in _DIRECTIONS if nearness[way] == nearest)), None)
