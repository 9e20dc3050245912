"""The Skirmish in sentences. Its board has no coordinates and its pieces wear no names, so these use neither."""

from typing import assert_never

from components.messages import Ended
from components.skirmish.messages import (
    Attack,
    Died,
    EndTurn,
    Hit,
    Move,
    Moved,
    SkirmishAction,
    SkirmishEvent,
    SkirmishView,
    TurnBegan,
    Unit,
)
from game.locale import N_, _

_SUBJECTS = {
    ("blue", "guardian"): N_("A blue guardian"),
    ("blue", "soldier"): N_("A blue soldier"),
    ("red", "guardian"): N_("A red guardian"),
    ("red", "soldier"): N_("A red soldier"),
}


def hint(action: SkirmishAction) -> str:
    """The screen marks the two tiles in gold."""
    match action:
        case Move():
            return _("move the piece marked in gold to the gold tile.")
        case Attack():
            return _("attack the enemy marked in gold with your marked piece.")
        case EndTurn():
            return _("end your turn.")
        case _:
            assert_never(action)


def log_lines(event: SkirmishEvent, before: SkirmishView) -> list[str]:
    match event:
        case Moved(unit):
            text = _("{unit} moves")
        case Hit(unit, target):
            at_guardian = unit_named(before, target).kind == "guardian"
            text = _("{unit} hits a guardian") if at_guardian else _("{unit} hits a soldier")
        case Died(unit):
            text = _("{unit} falls")
        case TurnBegan() | Ended():
            return []
        case _:
            assert_never(event)
    return [text.format(unit=subject(unit_named(before, unit)))]


def subject(unit: Unit) -> str:
    return _(_SUBJECTS[unit.side, unit.kind])


def unit_named(view: SkirmishView, name: str) -> Unit:
    return next(unit for unit in view.units if unit.name == name)
