"""How soon a side loses if the nodes stay as they are."""

from components.core import OTHER
from components.duel.choice import Peril
from components.duel.messages import DuelView
from systems.duel.nodes import owned
from systems.duel.orders import may_order


def peril(view: DuelView) -> Peril | None:
    """The turn limit counts once it is no further off than the enemy's victory clock could be."""
    if view.side == "all" or not may_order(view):
        return None
    rules, nodes, enemy = view.rules, owned(view.nodes), OTHER[view.side]
    by_clock, by_limit = rules.hold_to_win - view.hold[enemy], rules.turn_limit - view.turn
    if nodes[enemy] > nodes[view.side] and by_limit <= by_clock:
        return Peril(enemy, by_limit)
    if nodes[enemy] >= rules.nodes_to_hold:
        return Peril(enemy, by_clock, nodes[enemy] - rules.nodes_to_hold + 1)
    return None
