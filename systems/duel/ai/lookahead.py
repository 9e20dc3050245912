"""Plays one turn ahead on an imagined board, and says how good the result is."""

from collections.abc import Mapping
from dataclasses import dataclass

from components.core import Cell, Side
from components.duel.messages import DuelView
from components.duel.pieces import Kind, Node, Order, Unit
from systems.duel.ai.drill import side_of
from systems.duel.ai.judgement import Army, appraise
from systems.duel.ai.routes import atlas_of
from systems.duel.turn import imagine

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
        self._view, self._side, self._atlas = view, side_of(view), atlas_of(view)
        self._appraised: dict[tuple[Army, Army, tuple[Node, ...]], float] = {}

    def value(self, board: Mapping[Cell, Unit], orders: Plan) -> float:
        """What both sides' orders come to, for the viewer."""
        side, turn = self._side, imagine(self._view, board, orders)
        if outcome := turn.outcome:
            return self._of_result(outcome.winner)
        own: list[tuple[Kind, Cell]] = []
        enemy: list[tuple[Kind, Cell]] = []
        trails, dead = turn.trails, turn.dead
        for at, unit in board.items():
            if at not in dead:
                (own if unit.side == side else enemy).append((unit.kind, trails[at][-1] if at in trails else at))
        position = tuple(own), tuple(enemy), turn.nodes  # many orders end in the same one
        if (value := self._appraised.get(position)) is None:
            value = self._appraised[position] = self._of_position(*position, turn.hold)
        return value

    def _of_result(self, winner: Side | None) -> float:
        return 0 if winner is None else WIN if winner == self._side else -WIN

    def _of_position(self, own: Army, enemy: Army, nodes: tuple[Node, ...], hold: Mapping[Side, int]) -> float:
        return appraise(self._atlas, self._side, own, enemy, nodes, hold)


def amended(plan: Plan, order: Order) -> Plan:
    changed = {**plan, order.at: order}
    if order.stance == "brace":
        del changed[order.at]
    return changed
