"""How a duel ended, in a sentence."""

from components.duel.messages import DuelView
from game.locale import _
from game.screens.base import common


def text(view: DuelView) -> str:
    result = view.result
    assert result
    if result.reason == "resigned":
        return common.resignation(result.winner)
    if result.winner is None:
        return _("Both commands fell together.") if result.reason == "command" else _("Time ran out with equal nodes.")
    blue, red = {
        "command": (_("Blue has destroyed the red command."), _("Red has destroyed the blue command.")),
        "nodes": (_("Blue has held three nodes for four turns."), _("Red has held three nodes for four turns.")),
        "limit": (_("Time ran out, and Blue has more nodes."), _("Time ran out, and Red has more nodes.")),
    }[result.reason]
    return blue if result.winner == "blue" else red
