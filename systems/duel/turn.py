"""The order of a turn. The world's processors, the warnings and `master`'s look-ahead all follow it."""

from collections.abc import Mapping

from components.core import Cell
from components.duel.messages import DuelView
from components.duel.pieces import Order, Unit
from components.duel.state import Turn
from systems.duel.combat import Combat
from systems.duel.fog import Fog
from systems.duel.movement import Movement
from systems.duel.nodes import Nodes
from systems.duel.phase import BoardPhase, Phase
from systems.duel.supply import Supply
from systems.duel.victory import Victory

PHASES: tuple[type[Phase], ...] = (Movement, Combat, Nodes, Supply, Fog, Victory)

_BOARD_RULES = tuple(phase.rule for phase in PHASES if issubclass(phase, BoardPhase))


def imagine(view: DuelView, board: Mapping[Cell, Unit], orders: Mapping[Cell, Order]) -> Turn:
    """The view's next turn, if it were played on this board. Supply and Fog are left out: they need secrets."""
    turn = Turn(view.turn + 1, board, orders, view.nodes, view.hold)
    for rule in _BOARD_RULES:
        rule(turn)
    return turn
