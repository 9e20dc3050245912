"""What a duel's puzzle asks for, and why orders failed it."""

from components.duel.messages import DuelView, Orders
from game.locale import N_, _, ngettext
from systems.duel.nodes import owned

ANSWERS = N_("Red sees your orders before it writes its own. Yours must win against every reply.")


def aim(view: DuelView) -> str:
    if view.hold["blue"] + 1 >= view.hold_to_win:
        text = ngettext(
            "Win this turn: end it with {count} node.",
            "Win this turn: end it with {count} nodes.",
            view.rules.nodes_to_hold,
        )
        return text.format(count=view.rules.nodes_to_hold)
    if view.turn_limit == 1:
        return _("Win this turn: end it with more nodes than Red.")
    return _("Win this turn: destroy the red command.")


def answer(view: DuelView) -> str | None:
    """Red's orders, once the turn has been played."""
    reply: Orders | None = (view.open_orders or {}).get("red")
    if reply is None:
        return None
    texts = {"advance": _("an advance from {at} to {to}"), "strike": _("a strike from {at} at {to}")}
    orders = [texts[it.stance].format(at=it.at, to=it.to) for it in reply.orders if it.stance in texts]
    return _("Red had an answer: {orders}.").format(orders=", ".join(orders)) if orders else _("Red had only to brace.")


def shortfall(view: DuelView) -> str:
    """What a turn that won for neither side has left undone."""
    if all(unit.kind != "command" for unit in view.units):
        return _("Both commands fell together.")
    if view.turn_limit == 1:
        return _("Time ran out with equal nodes.")
    held, needed = owned(view.nodes)["blue"], view.rules.nodes_to_hold
    if 0 < held < needed:
        return _("Your nodes come to {held}, and you needed {needed}.").format(held=held, needed=needed)
    return _("The red command lives.")
