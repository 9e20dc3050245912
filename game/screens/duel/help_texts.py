"""What the duel says of its goal and its units, under any rules."""

from components.duel.pieces import Kind
from components.duel.rules import DuelRules
from game.locale import N_, _, ngettext

_TRAITS: dict[Kind, str] = {
    "command": N_("Moves {moves}, sees {sight}. Cannot strike, and dies only while advancing."),
    "vanguard": N_("Moves {moves}, not diagonally; sees {sight}. Breaks Warden."),
    "warden": N_("Moves {moves}, sees {sight}. Breaks Lancer. Nobody passes through it."),
    "lancer": N_("Moves {moves}, sees {sight}. Breaks Vanguard."),
    "scout": N_("Moves {moves}, sees {sight}. Loses every exchange, unless it strikes a scout."),
}
_MORTAL_COMMAND = N_("Moves {moves}, sees {sight}. Cannot strike. Dies while advancing, or if two fighters strike it.")


def goal(rules: DuelRules, node_count: int) -> str:
    nodes = ngettext("{count} node of the {total}", "{count} of the {total} nodes", rules.nodes_to_hold)
    turns = ngettext("for {count} turn", "for {count} turns in a row", rules.hold_to_win)
    win = _("Hold {ground} {time}, or destroy the enemy command.").format(
        ground=nodes.format(count=rules.nodes_to_hold, total=node_count), time=turns.format(count=rules.hold_to_win)
    )
    return f"{win} {_('After turn {limit}, more nodes win.').format(limit=rules.turn_limit)}"


def extra_rules(rules: DuelRules) -> str | None:
    """The rules of combat that are in force besides the classic ones."""
    if rules.overwhelm and rules.retreat:
        return _("Onslaught: overwhelm, retreat")
    if rules.overwhelm:
        return _("Extra rule: overwhelm")
    return _("Extra rule: retreat") if rules.retreat else None


def traits(rules: DuelRules, kind: Kind) -> str:
    text = _MORTAL_COMMAND if kind == "command" and rules.overwhelm else _TRAITS[kind]
    return _(text).format(moves=rules.moves.of(kind), sight=rules.sight.of(kind))
