"""The Fog Duel in sentences: names and refusals."""

from components.core import Side
from components.duel.pieces import Kind, Stance, Verdict
from game.locale import N_, _, pgettext

KINDS: dict[Kind, str] = {
    "command": N_("Command"),
    "vanguard": N_("Vanguard"),
    "warden": N_("Warden"),
    "lancer": N_("Lancer"),
    "scout": N_("Scout"),
}
STANCES: dict[Stance, str] = {"advance": N_("Advance"), "brace": N_("Brace"), "strike": N_("Strike")}
REFUSALS = {
    "game_over": N_("The game is over."),
    "committed": N_("Your orders are sealed."),
    "no_follower": N_("First tap the unit that is to follow."),
    "nothing_selected": N_("First tap one of your own pieces."),
    "rehearsing": N_("End the rehearsal first."),
    "no_ghost": N_("First tap a ghost."),
    "in_sight": N_("You can see that it is not there. Tap a cell in the fog."),
    "cannot_strike": N_("A command cannot strike."),
    "not_adjacent": N_("A strike reaches only the eight cells around the unit."),
    "out_of_reach": N_("Out of reach: a unit advances in a straight line, to a lit cell."),
}


def name(kind: Kind) -> str:
    return _(KINDS[kind])


def letter(kind: Kind) -> str:
    return name(kind)[0]


def as_object(kind: Kind) -> str:
    return {
        "command": pgettext("object", "Command"),
        "vanguard": pgettext("object", "Vanguard"),
        "warden": pgettext("object", "Warden"),
        "lancer": pgettext("object", "Lancer"),
        "scout": pgettext("object", "Scout"),
    }[kind]


def as_advancing_object(kind: Kind) -> str:
    """Where the word for "advancing" is inflected with the name, a translation puts it here."""
    return {
        "command": pgettext("advancing object", "Command"),
        "vanguard": pgettext("advancing object", "Vanguard"),
        "warden": pgettext("advancing object", "Warden"),
        "lancer": pgettext("advancing object", "Lancer"),
        "scout": pgettext("advancing object", "Scout"),
    }[kind]


def with_side(side: Side, kind: Kind) -> str:
    return (_("Blue {kind}") if side == "blue" else _("Red {kind}")).format(kind=name(kind))


def who_dies(verdict: Verdict, target: str, striker: str) -> str:
    return _("both die") if verdict.met_dies and verdict.striker_dies else target if verdict.met_dies else striker
