"""Nodes: a brace takes or renews one, and one left alone rots."""

from collections.abc import Iterable, Mapping

from components.core import SIDES, Cell, Side
from components.duel.pieces import Node
from components.duel.state import Resolution, Territory
from systems.duel.board import HOME_NODES, NODES
from systems.duel.units import Phase
from systems.state import game

KEEPS_FOR = 4
STARTING_NODES = tuple(
    next((Node(cell, side, KEEPS_FOR) for side in SIDES if cell in HOME_NODES[side]), Node(cell)) for cell in NODES
)


class Nodes(Phase):
    def resolve(self, turn: Resolution) -> None:
        bracing = {}
        for cell in NODES:
            unit = turn.board.get(cell)
            if unit and cell not in turn.orders and unit.id in turn.armies[unit.side]:
                bracing[cell] = unit.side
        territory = game(Territory)
        territory.nodes = tend(territory.nodes, bracing)


def tend(nodes: Iterable[Node], bracing: Mapping[Cell, Side]) -> tuple[Node, ...]:
    """The nodes a turn later, given where survivors braced."""
    tended = []
    for node in nodes:
        if node.at in bracing:
            tended.append(Node(node.at, bracing[node.at], KEEPS_FOR))
        else:
            tended.append(Node(node.at, node.owner, node.left - 1) if node.left else Node(node.at))
    return tuple(tended)


def owned(nodes: Iterable[Node]) -> dict[Side, int]:
    count: dict[Side, int] = {"blue": 0, "red": 0}
    for node in nodes:
        if node.owner:
            count[node.owner] += 1
    return count
