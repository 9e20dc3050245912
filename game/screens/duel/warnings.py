"""The warnings before Commit, in sentences."""

from collections.abc import Sequence

from components.duel.choice import Caution, CautionCode
from components.duel.messages import DuelView
from components.duel.pieces import Order
from game.locale import N_, _, ngettext
from game.screens.duel.narration import name
from systems.duel.advice import cautions
from systems.duel.garrisons import fading_nodes
from systems.duel.taps import own_unit_at

_TEXTS: dict[CautionCode, str] = {
    "command_exposed": N_("Your command advances beside an enemy. One strike would lose the game."),
    "command_surrounded": N_("Two enemies can strike your command together, which would lose the game."),
    "unit_starves": N_("{kind} on {at} will starve: upkeep is above income."),
    "node_rots": N_("Your node on {at} will rot. Brace on it to keep it."),
    "scout_strikes": N_("The scout on {at} dies if its strike meets anything but a scout."),
    "same_cell": N_("Two of your units are bound for {to}. Both will halt."),
    "bounces": N_("{kind} from {at} will bounce off a friend before {to}."),
    "may_bounce": N_("{kind} from {at} will bounce before {to}, unless the enemy moves."),
}
"""The gravest first."""


def warnings(view: DuelView, orders: Sequence[Order]) -> list[str]:
    ranked = sorted(cautions(view, orders), key=lambda it: list(_TEXTS).index(it.code))
    texts = list(dict.fromkeys(_sentence(view, it) for it in ranked))
    for node in fading_nodes(view, orders):
        text = ngettext(
            "Your node on {at} keeps for {count} more turn. Send a unit to brace on it.",
            "Your node on {at} keeps for {count} more turns. Send a unit to brace on it.",
            node.left or 0,
        )
        texts.append(text.format(at=node.at, count=node.left))
    return texts


def _sentence(view: DuelView, caution: Caution) -> str:
    too_late = caution.code == "node_rots" and not own_unit_at(view, caution.at)
    text = _("Your node on {at} will rot: nobody is there to brace.") if too_late else _(_TEXTS[caution.code])
    return text.format(at=caution.at, to=caution.to, kind=caution.kind and name(caution.kind))
