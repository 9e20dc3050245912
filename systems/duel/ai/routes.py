"""How many turns each kind needs to get somewhere on an empty board, and who can kill whom."""

from collections.abc import Iterable, Mapping
from functools import cache

from components.core import Cell
from components.duel.pieces import Kind
from systems.duel.board import BIT, BREAKS, KINDS, NEIGHBOURS, REACH
from systems.duel.combat import settle

CENTRE = "e5"
FIGHTERS = tuple(BREAKS)
PREY: dict[Kind, tuple[Kind, ...]] = {
    kind: tuple(other for other in KINDS if kind != "command" and settle(kind, other, "brace").met_dies)
    for kind in KINDS
}
"""The kinds that cannot survive a strike from this one."""
BESIDE = {cell: sum(BIT[other] for other in others) for cell, others in NEIGHBOURS.items()}
"""Each cell's neighbours as a mask."""

Route = Mapping[Cell, int]
"""The turns from each cell to a goal."""


@cache
def route_to(kind: Kind, goal: Cell) -> Route:
    return _spread(kind, [goal])


@cache
def route_beside(kind: Kind, goal: Cell) -> Route:
    return _spread(kind, NEIGHBOURS[goal])


def _spread(kind: Kind, goals: Iterable[Cell]) -> Route:
    turns = dict.fromkeys(goals, 0)
    frontier = list(turns)
    for cell in frontier:
        for other in REACH[kind][cell]:
            if other not in turns:
                turns[other] = turns[cell] + 1
                frontier.append(other)
    return turns
