"""Lines of sight, as bit masks of cells."""

from collections.abc import Collection, Iterable, Mapping
from functools import cache, lru_cache

from components.core import Cell
from components.duel.pieces import Kind, Unit
from components.duel.rules import Sights
from systems.duel.board import BIT, CELLS, KINDS, SIZE
from systems.grids.cells import cell_at, place_of
from systems.grids.square import king_moves


def is_clear(a: Cell, b: Cell, ridges: Collection[Cell]) -> bool:
    """Whether no ridge lies between two cells. A point midway between two cells needs both to be ridges."""
    (file_a, rank_a), (file_b, rank_b) = place_of(a), place_of(b)
    steps = king_moves(a, b)
    for step in range(1, steps):
        files = _nearest(file_a * steps + (file_b - file_a) * step, steps)
        ranks = _nearest(rank_a * steps + (rank_b - rank_a) * step, steps)
        if all(cell_at(file, rank) in ridges for file in files for rank in ranks):
            return False
    return True


def _nearest(numerator: int, denominator: int) -> tuple[int, ...]:
    """The whole number nearest to a fraction, or both if it lies midway."""
    below, rest = divmod(numerator, denominator)
    return (below, below + 1) if 2 * rest == denominator else (below + (2 * rest > denominator),)


def field_of_view(cell: Cell, distance: int, ridges: Collection[Cell]) -> int:
    near = (other for other in CELLS if king_moves(cell, other) <= distance)
    return sum(BIT[other] for other in near if is_clear(cell, other, ridges))


class _Fields(dict[Cell, int]):
    """One kind's field of view from each cell, worked out when it is first needed."""

    def __init__(self, distance: int, ridges: Collection[Cell]) -> None:
        self._distance, self._ridges = distance, ridges

    def __missing__(self, cell: Cell) -> int:
        return self.setdefault(cell, field_of_view(cell, self._distance, self._ridges))


Fields = Mapping[Kind, Mapping[Cell, int]]


@lru_cache(maxsize=16)
def fields_of(ridges: tuple[Cell, ...], sight: Sights) -> Fields:
    return {kind: _Fields(sight.of(kind), ridges) for kind in KINDS}


def seen_by(units: Iterable[Unit], fields: Fields) -> int:
    seen = 0
    for unit in units:
        seen |= fields[unit.kind][unit.at]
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
