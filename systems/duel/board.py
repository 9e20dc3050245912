"""The duel's board and the five kinds of unit, as tables."""

from components.core import Cell, Side
from components.duel.pieces import Kind, Stance
from systems.grids.cells import all_cells, cell_at, place_of

SIZE = 9
CELLS = all_cells(SIZE, SIZE)
BIT = {cell: 1 << index for index, cell in enumerate(CELLS)}
"""A set of cells is often a whole number with these bits."""
TURNED = dict(zip(CELLS, reversed(CELLS), strict=True))
"""Each cell's counterpart when the board is turned 180°."""

NODES = ("e5", "c4", "g4", "c6", "g6")
HOME_NODES: dict[Side, tuple[Cell, ...]] = {"blue": ("c4", "g4"), "red": ("g6", "c6")}
RIDGES = ("b4", "d3", "f3", "h4", "b6", "d7", "f7", "h6")
_BLUE_GATES = ("e1", "d1", "f1", "c1", "g1", "b1", "h1", "a1", "i1")
GATES: dict[Side, tuple[Cell, ...]] = {"blue": _BLUE_GATES, "red": tuple(TURNED[cell] for cell in _BLUE_GATES)}
"""Where recruits arrive, in order of preference."""

KINDS: tuple[Kind, ...] = ("command", "vanguard", "warden", "lancer", "scout")
RECRUITS = KINDS[1:]
STANCES: tuple[Stance, ...] = ("advance", "brace", "strike")
RANGE: dict[Kind, int] = {"command": 1, "vanguard": 3, "warden": 2, "lancer": 2, "scout": 2}
SIGHT: dict[Kind, int] = {"command": 2, "vanguard": 1, "warden": 2, "lancer": 1, "scout": 4}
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


TRAIL = {cell: _trails(cell, _ALL_WAYS, max(RANGE.values())) for cell in CELLS}
"""`TRAIL[a][b]`: the cells of the straight line from a to b, both ends included."""
NEIGHBOURS = {cell: tuple(_trails(cell, _ALL_WAYS, 1)) for cell in CELLS}
REACH = {
    kind: {cell: tuple(_trails(cell, _STRAIGHT if kind == "vanguard" else _ALL_WAYS, RANGE[kind])) for cell in CELLS}
    for kind in KINDS
}
"""`REACH[kind][cell]`: where an advance may be bound."""
