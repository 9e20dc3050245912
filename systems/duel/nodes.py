"""Nodes: a brace takes or renews one, and one left alone rots."""

from collections.abc import Mapping
from functools import lru_cache

from components.core import Side
from components.duel.pieces import Node
from components.duel.state import BoardTurn, Territory
from systems.duel.step import BoardStep
from systems.state import game


class Nodes(BoardStep):
    @staticmethod
    def rule(turn: BoardTurn) -> None:
        board, orders, dead = turn.board, turn.orders, turn.dead
        bracing = [
            board[at].side if (at := node.at) in board and at not in orders and at not in dead else None
            for node in turn.nodes
        ]
        turn.nodes = tend(turn.nodes, tuple(bracing), turn.rules.keeps_for)

    def write(self, turn: BoardTurn) -> None:
        game(Territory).nodes = turn.nodes


@lru_cache(maxsize=1024)
def tend(nodes: tuple[Node, ...], bracing: tuple[Side | None, ...], keeps_for: int) -> tuple[Node, ...]:
    """The nodes a turn later, given the side that has braced on each and survived."""
    tended = []
    for node, side in zip(nodes, bracing, strict=True):
        if side:
            tended.append(Node(node.at, side, keeps_for))
        else:
            tended.append(Node(node.at, node.owner, node.left - 1) if node.left else Node(node.at))
    return tuple(tended)


@lru_cache(maxsize=1024)
def owned(nodes: tuple[Node, ...]) -> Mapping[Side, int]:
    count: dict[Side, int] = {"blue": 0, "red": 0}
    for node in nodes:
        if node.owner:
            count[node.owner] += 1
    return count
