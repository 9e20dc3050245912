"""What the opponents know of a map: whose nodes are whose, how far each kind has to go, and who kills whom."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from components.core import OTHER, SIDES, Cell, Side
from components.duel.messages import DuelView
from components.duel.pieces import Kind
from components.duel.rules import DuelRules
from systems.duel.board import BIT, BREAKS, CELLS, KINDS, NEIGHBOURS, TURNED, reach
from systems.duel.enemies import kills_a_brace
from systems.grids.cells import place_of
from systems.grids.square import king_moves

FIGHTERS = tuple(BREAKS)
PREY: dict[Kind, tuple[Kind, ...]] = {
    kind: tuple(other for other in KINDS if kills_a_brace(kind, other)) for kind in KINDS
}
"""The kinds that cannot stand a strike from this one."""
BESIDE = {cell: sum(BIT[other] for other in others) for cell, others in NEIGHBOURS.items()}
"""Each cell's neighbours as a mask."""
_MIDDLE, _LOOKOUT = "e5", "e3"

Route = Mapping[Cell, int]
"""The turns from each cell to a goal, on an empty board."""


class Atlas:
    """One map under one set of rules. There is one for each, so it is a cheap key for a cache.

    Red's lists are blue's turned 180°, so that neither seat is favoured.
    """

    def __init__(self, rules: DuelRules, nodes: tuple[Cell, ...]) -> None:
        self.rules, self.nodes = rules, nodes
        self.route_to, self.route_beside = cache(self._route_to), cache(self._route_beside)
        self.centre: dict[Side, Cell] = {}
        """The node in the middle of the board."""
        self.home: dict[Side, tuple[Cell, ...]] = {}
        """The nodes in a side's half, or else its nearest."""
        self.front: dict[Side, tuple[Cell, ...]] = {}
        """The centre, then any other node that is nobody's home."""
        self.lookout: dict[Side, Cell] = {"blue": _LOOKOUT, "red": TURNED[_LOOKOUT]}
        for side in SIDES:
            seen = {node: node if side == "blue" else TURNED[node] for node in nodes}
            ranked = sorted(nodes, key=lambda node: place_of(seen[node])[::-1])
            self.centre[side] = min(ranked, key=lambda node: king_moves(node, _MIDDLE))
            self.home[side] = tuple(it for it in ranked if seen[it][1] < _MIDDLE[1]) or (ranked[0],)
            self.front[side] = tuple(dict.fromkeys((self.centre[side], *(it for it in ranked if it[1] == _MIDDLE[1]))))

    def abroad(self, side: Side) -> tuple[Cell, ...]:
        return self.home[OTHER[side]]

    def reach(self, kind: Kind, cell: Cell) -> tuple[Cell, ...]:
        return reach(kind, cell, self.rules.moves.of(kind))

    def _route_to(self, kind: Kind, goal: Cell) -> Route:
        return self._spread(kind, [goal])

    def _route_beside(self, kind: Kind, goal: Cell) -> Route:
        return self._spread(kind, NEIGHBOURS[goal])

    def _spread(self, kind: Kind, goals: Iterable[Cell]) -> Route:
        turns = dict.fromkeys(goals, 0)
        frontier = list(turns)
        for cell in frontier:
            for other in self.reach(kind, cell):
                if other not in turns:
                    turns[other] = turns[cell] + 1
                    frontier.append(other)
        return turns


def atlas_of(view: DuelView) -> Atlas:
    return _atlas(view.rules, tuple([node.at for node in view.nodes]))


_atlas = lru_cache(maxsize=32)(Atlas)


@cache
def as_the_crow_flies(goal: Cell) -> Route:
    return {cell: king_moves(cell, goal) for cell in CELLS}
