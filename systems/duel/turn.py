"""The order of a turn. The world's processors, the warnings and `master`'s look-ahead all follow it."""

from collections.abc import Iterable, Mapping

from components.core import Cell
from components.duel.messages import DuelView
from components.duel.pieces import Order, Unit
from components.duel.state import BoardTurn
from systems.duel.combat import Combat
from systems.duel.fog import Fog
from systems.duel.movement import Movement
from systems.duel.nodes import Nodes
from systems.duel.step import BoardStep, TurnStep
from systems.duel.supply import Supply
from systems.duel.victory import Victory

STEPS: tuple[type[TurnStep], ...] = (Movement, Combat, Nodes, Supply, Fog, Victory)

_BOARD_RULES = tuple(step.rule for step in STEPS if issubclass(step, BoardStep))


def imagine(view: DuelView, board: Mapping[Cell, Unit], orders: Mapping[Cell, Order]) -> BoardTurn:
    """The view's next turn, if it were played on this board. Supply and Fog are left out: they need secrets."""
    turn = BoardTurn(view.turn + 1, board, orders, view.nodes, view.hold, view.rules, bool(view.win_within))
    for rule in _BOARD_RULES:
        rule(turn)
    return turn


def by_cell(orders: Iterable[Order]) -> dict[Cell, Order]:
    """The orders as a turn takes them: without the braces, and with only the last for each unit."""
    latest = {order.at: order for order in orders}
    return {at: order for at, order in latest.items() if order.stance != "brace"}
