"""Lines of sight, as bit masks of cells."""

from collections.abc import Iterable
from functools import cache, lru_cache

from components.core import Cell
from components.duel.pieces import Unit
from systems.duel.board import BIT, CELLS, RIDGES, SIGHT, SIZE
from systems.grids.cells import cell_at, place_of
from systems.grids.square import king_moves


def is_clear(a: Cell, b: Cell) -> bool:
    """Whether no ridge lies between two cells. A point midway between two cells needs both to be ridges."""
    (file_a, rank_a), (file_b, rank_b) = place_of(a), place_of(b)
    steps = king_moves(a, b)
    for step in range(1, steps):
        files = _nearest(file_a * steps + (file_b - file_a) * step, steps)
        ranks = _nearest(rank_a * steps + (rank_b - rank_a) * step, steps)
        if all(cell_at(file, rank) in RIDGES for file in files for rank in ranks):
            return False
    return True


def _nearest(numerator: int, denominator: int) -> tuple[int, ...]:
    """The whole number nearest to a fraction, or both if it lies midway."""
    below, rest = divmod(numerator, denominator)
    return (below, below + 1) if 2 * rest == denominator else (below + (2 * rest > denominator),)


def field_of_view(cell: Cell, distance: int) -> int:
    return sum(BIT[other] for other in CELLS if king_moves(cell, other) <= distance and is_clear(cell, other))


class _Fields(dict[Cell, int]):
    """One kind's field of view from each cell, worked out when it is first needed."""

    def __init__(self, distance: int) -> None:
        self._distance = distance

    def __missing__(self, cell: Cell) -> int:
        return self.setdefault(cell, field_of_view(cell, self._distance))


FIELDS = {kind: _Fields(distance) for kind, distance in SIGHT.items()}


def seen_by(units: Iterable[Unit]) -> int:
    seen = 0
    for unit in units:
        seen |= FIELDS[unit.kind][unit.at]
    return seen


@lru_cache(maxsize=4096)
def cells_in(mask: int) -> tuple[Cell, ...]:
    cells: tuple[Cell, ...] = ()
    for rank in _RANK_MASKS:
        cells += _cells_in_rank(mask & rank)
    return cells


_RANK_MASKS = [((1 << SIZE) - 1) << (SIZE * rank) for rank in range(SIZE)]


@cache
def _cells_in_rank(mask: int) -> tuple[Cell, ...]:
    return tuple(cell for cell in CELLS if BIT[cell] & mask)
