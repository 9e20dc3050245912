"""The warnings before Commit, in sentences."""

from collections.abc import Sequence

from components.duel.choice import Caution, CautionCode, Peril
from components.duel.messages import DuelView
from components.duel.pieces import Order
from game.locale import N_, _, ngettext, pgettext
from game.screens.base.common import side_name
from game.screens.duel.narration import name
from systems.duel.advice import cautions, preview
from systems.duel.garrisons import fading_nodes
from systems.duel.orders import options
from systems.duel.peril import peril
from systems.duel.taps import own_unit_at

_TEXTS: dict[CautionCode, str] = {
    "command_exposed": N_("Your command advances beside an enemy. One strike would lose the game."),
    "command_surrounded": N_("Two enemies can strike your command together, which would lose the game."),
    "unit_starves": N_("{kind} on {at} will starve: upkeep is above income."),
    "node_rots": N_("Your node on {at} will rot. Brace on it to keep it."),
    "scout_strikes": N_("The scout on {at} dies if its strike meets anything but a scout."),
    "same_cell": N_("Two of your units are bound for {to}. At least one will halt."),
    "bounces": N_("{kind} from {at} will bounce off a friend before {to}."),
    "may_bounce": N_("{kind} from {at} may bounce off an enemy before {to}."),
}
"""The gravest first."""


def warnings(view: DuelView, orders: Sequence[Order]) -> list[str]:
    ranked = sorted(cautions(view, orders), key=lambda it: list(_TEXTS).index(it.code))
    texts = [_of_defeat(near)] if (near := peril(view)) else []
    texts += dict.fromkeys(_sentence(view, it, orders) for it in ranked)
    for node in () if view.win_within else fading_nodes(view, orders):
        text = ngettext(
            "Your node on {at} keeps for {count} more turn. Send a unit to brace on it.",
            "Your node on {at} keeps for {count} more turns. Send a unit to brace on it.",
            node.left or 0,
        )
        texts.append(text.format(at=node.at, count=node.left))
    return texts


def _of_defeat(near: Peril) -> str:
    side, time = side_name(near.enemy), pgettext("deadline", "this turn")
    if near.turns > 1:
        time = ngettext("in {count} turn", "in {count} turns", near.turns).format(count=near.turns)
    if near.nodes_to_lose is None:
        return _("Time runs out {time}, and {side} has more nodes.").format(side=side, time=time)
    if near.nodes_to_lose == 1:
        return _("{side} wins {time} unless it loses a node.").format(side=side, time=time)
    nodes = ngettext("{count} node", "{count} nodes", near.nodes_to_lose).format(count=near.nodes_to_lose)
    return _("{side} wins {time} unless it loses {nodes}.").format(side=side, time=time, nodes=nodes)


def _sentence(view: DuelView, caution: Caution, orders: Sequence[Order]) -> str:
    too_late = caution.code == "node_rots" and not own_unit_at(view, caution.at)
    text = _("Your node on {at} will rot: nobody is there to brace.") if too_late else _(_TEXTS[caution.code])
    text = text.format(at=caution.at, to=caution.to, kind=caution.kind and name(caution.kind))
    meant = [it for it in orders if it.to == caution.to and (caution.code == "same_cell" or it.at == caution.at)]
    if any(_could_be_a_strike(view, it) for it in meant):
        return f"{text} {_('To attack, choose Strike.')}"
    return text


def _could_be_a_strike(view: DuelView, order: Order) -> bool:
    """Whether it is an advance into an enemy that the unit could strike, with some hope of killing it."""
    unit, strike = own_unit_at(view, order.at), Order(order.at, "strike", order.to)
    if order.stance != "advance" or unit is None or strike not in options(view.rules, unit.kind, unit.at):
        return False
    ends = preview(view, strike)
    return ends is not None and any(it.met_dies for it in ends.verdicts.values())
