"""Plays one turn ahead on an imagined board, by the same functions as the processors."""

from collections.abc import Mapping
from dataclasses import dataclass

from components.core import Cell, Side
from components.duel.messages import DuelView
from components.duel.pieces import Kind, Node, Order, Unit
from systems.duel.ai.drill import side_of
from systems.duel.ai.judgement import appraise
from systems.duel.board import NODES
from systems.duel.combat import fallen, meet
from systems.duel.movement import walk
from systems.duel.nodes import owned, tend
from systems.duel.victory import held, judge

Plan = dict[Cell, Order]
"""One side's orders by cell. A unit that braces has none."""

WIN = 1.5


@dataclass(slots=True)
class Guess:
    """A whole board that fits what is known, and orders that the enemy might give on it."""

    board: dict[Cell, Unit]
    orders: Plan


class Lookahead:
    def __init__(self, view: DuelView) -> None:
        self._view, self._side = view, side_of(view)
        self._territories: dict[tuple[Side | None, ...], tuple[tuple[Node, ...], dict[Side, int], dict[Side, int]]] = {}

    def value(self, board: Mapping[Cell, Unit], orders: Plan) -> float:
        """What both sides' orders come to, for the viewer."""
        side = self._side
        trails = walk(board, orders)
        dead = {unit.at: unit for unit in fallen(meet(board, orders, trails))}
        bracing = [board[at].side if at in board and at not in orders and at not in dead else None for at in NODES]
        nodes, count, hold = self._territory(tuple(bracing))
        beheaded = [unit.side for unit in dead.values() if unit.kind == "command"]
        if outcome := judge(beheaded, hold, count, self._view.turn + 1):
            return 0 if outcome.winner is None else WIN if outcome.winner == side else -WIN
        own: list[tuple[Kind, Cell]] = []
        enemy: list[tuple[Kind, Cell]] = []
        for at, unit in board.items():
            if at not in dead:
                (own if unit.side == side else enemy).append((unit.kind, trails[at][-1] if at in trails else at))
        return appraise(side, tuple(own), tuple(enemy), nodes, hold)

    def _territory(self, bracing: tuple[Side | None, ...]) -> tuple[tuple[Node, ...], dict[Side, int], dict[Side, int]]:
        """The nodes, their count and the clocks after these braces; few such cases come up in one search."""
        if bracing not in self._territories:
            nodes = tend(self._view.nodes, {at: side for at, side in zip(NODES, bracing, strict=True) if side})
            self._territories[bracing] = nodes, owned(nodes), held(self._view.hold, owned(nodes))
        return self._territories[bracing]


def amended(plan: Plan, order: Order) -> Plan:
    changed = {**plan, order.at: order}
    if order.stance == "brace":
        del changed[order.at]
    return changed
