"""Cell names, which square and hex boards share: a file letter and a rank number, with a1 at blue's left hand."""

from functools import cache
from string import ascii_lowercase

from components.core import Cell
from systems.refusal import Refused

MOST_LINES = len(ascii_lowercase)
"""The most files, and the most ranks, of any board."""

_PLACES = {
    f"{letter}{rank + 1}": (file, rank) for rank in range(MOST_LINES) for file, letter in enumerate(ascii_lowercase)
}
_NAMES = {place: name for name, place in _PLACES.items()}


def cell_at(file: int, rank: int) -> Cell:
    """Files and ranks count from 0."""
    return _NAMES[file, rank]


def place_of(cell: Cell) -> tuple[int, int]:
    return _PLACES[cell]


@cache
def all_cells(files: int, ranks: int) -> tuple[Cell, ...]:
    """Rank by rank, from a1."""
    return tuple(cell_at(file, rank) for rank in range(ranks) for file in range(files))


def read_cell(text: str, files: int, ranks: int) -> Cell:
    """The cell that a person or a program wrote, in either case; refused if it is not on the board."""
    place = _PLACES.get(text.strip().lower())
    if place is None or place[0] >= files or place[1] >= ranks:
        raise Refused("off_board", f"{text[:40]!r} is not a cell of this board (a1 to {cell_at(files - 1, ranks - 1)})")
    return _NAMES[place]
