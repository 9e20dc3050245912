"""What a long press or a right click tells of a control that has nothing of its own to say."""

from typing import NamedTuple

from game.hud import theme
from game.hud.plan import Control
from game.hud.widgets import Label
from game.locale import N_, _
from game.shell.tip import Facts, fact


class _Note(NamedTuple):
    name: str = ""
    """For a control without a caption."""
    does: str = ""
    why_not: str = ""


_NOT_YOUR_TURN = N_("It is not your turn.")
_AT_THE_START, _AT_THE_END = N_("This is the start."), N_("This is the end.")
_UNHURT, _UNDENTED = N_("There are no wounds to heal."), N_("There is no armor to repair.")
_NOTES = {
    "menu": _Note(does=N_("Other games, rules and settings. Your game is kept.")),
    "connection": _Note(does=N_("Shows the connection and the invite.")),
    "undo": _Note(does=N_("Takes back your last move."), why_not=N_("There is no move to take back.")),
    "auto": _Note(does=N_("The computer plays your side until you tap this again."), why_not=N_("The game is over.")),
    "hint": _Note(does=N_("Shows what the strongest opponent would do in your place."), why_not=_NOT_YOUR_TURN),
    "threats": _Note(does=N_("Marks where the enemy can hit next turn."), why_not=N_("The game is over.")),
    "end_turn": _Note(why_not=_NOT_YOUR_TURN),
    "fight": _Note(why_not=_NOT_YOUR_TURN),
    "commit": _Note(does=N_("Seals your orders. A unit without one braces."), why_not=_NOT_YOUR_TURN),
    "clear": _Note(does=N_("Takes back all of this turn's orders."), why_not=N_("No order has been written.")),
    "write_hint": _Note(does=N_("They replace yours, and can be changed until you commit.")),
    "close_hint": _Note(N_("Put the hint away")),
    "rehearse": _Note(
        does=N_("Guess the enemy's orders and watch the turn. It commits nothing."), why_not=_NOT_YOUR_TURN
    ),
    "forget_guesses": _Note(N_("Forget the guesses"), why_not=N_("Nothing has been guessed.")),
    "place_ghost": _Note(does=N_("Moves the ghost to where you think it is.")),
    "wait": _Note(does=N_("The unit acts later in this round."), why_not=_NOT_YOUR_TURN),
    "defend": _Note(does=N_("Ends the unit's turn, and raises its defense."), why_not=_NOT_YOUR_TURN),
    "skip": _Note(does=N_("Ends the unit's turn, and raises its attack."), why_not=_NOT_YOUR_TURN),
    "take_over": _Note(does=N_("Play on from here in a practice copy."), why_not=N_("The game is over.")),
    "moment": _Note(does=N_("Jump to a turn")),
    "speed": _Note(does=N_("Changes the speed of the replay.")),
    "track": _Note(N_("Timeline"), N_("Tap it or drag along it.")),
    "step_back": _Note(N_("One step back"), why_not=_AT_THE_START),
    "step_on": _Note(N_("One step forward"), why_not=_AT_THE_END),
    "turn_back": _Note(N_("One turn back"), why_not=_AT_THE_START),
    "turn_on": _Note(N_("One turn forward"), why_not=_AT_THE_END),
    "previous": _Note(N_("Previous"), why_not=_AT_THE_START),
    "next": _Note(N_("Next"), why_not=_AT_THE_END),
    "handle": _Note(N_("Place in the list"), N_("Tap it or drag along it.")),
    "delete": _Note(N_("Delete"), N_("It asks first.")),
    "log": _Note(N_("The whole log")),
    "details": _Note(does=N_("All about this unit.")),
    "heal": _Note(why_not=_UNHURT),
    "heal_all": _Note(does=N_("Restores life for gold. It asks first."), why_not=_UNHURT),
    "repair": _Note(why_not=_UNDENTED),
    "repair_all": _Note(does=N_("Repairs armor for gold. It asks first."), why_not=_UNDENTED),
    "later": _Note(does=N_("The choice waits on the squad screen.")),
    "more_potions": _Note(N_("More potions")),
    "volume_down": _Note(N_("Quieter")),
    "volume_up": _Note(N_("Louder")),
    "zoom_in": _Note(does=N_("The wheel zooms too."), why_not=N_("This is as near as it gets.")),
    "zoom_out": _Note(does=N_("The wheel zooms too."), why_not=N_("The whole field is in view.")),
    "zoom_fit": _Note(why_not=N_("The whole field is in view.")),
}
"""By a control's id, by what comes before its colon, or by its last word."""
_KEYS = {"escape": "Esc", "page_up": "Page Up", "page_down": "Page Down"}


def describe_control(control: Control) -> Facts:
    kind = control.id.partition(":")[0]
    note = _NOTES.get(kind) or _NOTES.get(kind.rpartition("_")[2]) or _Note()
    key = control.key and _("Key: {key}").format(key=_KEYS.get(control.key, control.key.title()))
    why_not = _(note.why_not) if note.why_not else _("This cannot be used now.")
    return [
        *fact(control.text or _(note.name or N_("A button")), note.does and _(note.does)),
        None if control.enabled else Label(why_not, theme.SMALL, theme.WARNING, id="tip_why_not"),
        Label(key, theme.SMALL - 1, theme.MUTED, id="tip_key") if key else None,
    ]
