"""The duel's board and the five kinds of unit, as tables."""

from functools import cache

from components.core import Cell, Side
from components.duel.pieces import Kind, Stance
from components.duel.rules import LONGEST_ADVANCE
from systems.grids.cells import all_cells, cell_at, place_of

SIZE = 9
CELLS = all_cells(SIZE, SIZE)
BIT = {cell: 1 << index for index, cell in enumerate(CELLS)}
"""A set of cells is often a whole number with these bits."""
TURNED = dict(zip(CELLS, reversed(CELLS), strict=True))
"""Each cell's counterpart when the board is turned 180°."""

_BLUE_GATES = ("e1", "d1", "f1", "c1", "g1", "b1", "h1", "a1", "i1")
GATES: dict[Side, tuple[Cell, ...]] = {"blue": _BLUE_GATES, "red": tuple(TURNED[cell] for cell in _BLUE_GATES)}
"""Where recruits arrive, in order of preference."""

KINDS: tuple[Kind, ...] = ("command", "vanguard", "warden", "lancer", "scout")
RECRUITS = KINDS[1:]
STANCES: tuple[Stance, ...] = ("advance", "brace", "strike")
BREAKS: dict[Kind, Kind] = {"vanguard": "warden", "warden": "lancer", "lancer": "vanguard"}

_STRAIGHT = ((0, 1), (1, 0), (0, -1), (-1, 0))
_ALL_WAYS = (*_STRAIGHT, (1, 1), (1, -1), (-1, -1), (-1, 1))


def _trails(cell: Cell, ways: tuple[tuple[int, int], ...], length: int) -> dict[Cell, tuple[Cell, ...]]:
    file, rank = place_of(cell)
    trails = {}
    for across, up in ways:
        trail: tuple[Cell, ...] = (cell,)
        for step in range(1, length + 1):
            if 0 <= file + across * step < SIZE and 0 <= rank + up * step < SIZE:
                trail += (cell_at(file + across * step, rank + up * step),)
                trails[trail[-1]] = trail
    return trails


TRAIL = {cell: _trails(cell, _ALL_WAYS, LONGEST_ADVANCE) for cell in CELLS}
"""`TRAIL[a][b]`: the cells of the straight line from a to b, both ends included."""
NEIGHBOURS = {cell: tuple(_trails(cell, _ALL_WAYS, 1)) for cell in CELLS}


@cache
def reach(kind: Kind, cell: Cell, length: int) -> tuple[Cell, ...]:
    """Where an advance of up to this length may be bound."""
    return tuple(_trails(cell, _STRAIGHT if kind == "vanguard" else _ALL_WAYS, length))
