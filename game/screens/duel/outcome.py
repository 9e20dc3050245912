"""How a duel ended, in a sentence."""

from components.core import Side
from components.duel.messages import DuelView
from components.duel.rules import DuelRules
from game.locale import _, ngettext
from game.screens.base import common
from game.screens.duel import puzzle_words


def text(view: DuelView) -> str:
    """A lost puzzle's begins with what red did."""
    lost = view.result is not None and view.result.winner == "red"
    return " ".join(filter(None, [puzzle_words.answer(view) if lost else None, _ending(view)]))


def _ending(view: DuelView) -> str:
    result = view.result
    assert result
    if result.reason == "refuted":
        return puzzle_words.shortfall(view)
    if result.reason == "resigned":
        return common.resignation(result.winner)
    if result.winner is None:
        return _("Both commands fell together.") if result.reason == "command" else _("Time ran out with equal nodes.")
    if result.reason == "nodes":
        return _held(result.winner, view.rules)
    blue, red = {
        "command": (_("Blue has destroyed the red command."), _("Red has destroyed the blue command.")),
        "limit": (_("Time ran out, and Blue has more nodes."), _("Time ran out, and Red has more nodes.")),
    }[result.reason]
    return blue if result.winner == "blue" else red


def _held(winner: Side, rules: DuelRules) -> str:
    nodes = ngettext("{count} node", "{count} nodes", rules.nodes_to_hold).format(count=rules.nodes_to_hold)
    turns = ngettext("for {count} turn", "for {count} turns in a row", rules.hold_to_win)
    text = _("Blue has held {nodes} {turns}.") if winner == "blue" else _("Red has held {nodes} {turns}.")
    return text.format(nodes=nodes, turns=turns.format(count=rules.hold_to_win))
