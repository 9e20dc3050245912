"""Distances on a board of squares."""

from components.core import Cell
from systems.grids.cells import place_of


def manhattan(a: Cell, b: Cell) -> int:
    (file_a, rank_a), (file_b, rank_b) = place_of(a), place_of(b)
    return abs(file_a - file_b) + abs(rank_a - rank_b)


def king_moves(a: Cell, b: Cell) -> int:
    (file_a, rank_a), (file_b, rank_b) = place_of(a), place_of(b)
    return max(abs(file_a - file_b), abs(rank_a - rank_b))
