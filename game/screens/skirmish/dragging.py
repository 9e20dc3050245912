"""The taps that a drag stands for in the Skirmish: one on the piece, and one where it is dropped."""

from components.skirmish.messages import Attack
from game.locale import _, ngettext
from game.screens.base.trial import Drop, Trial, Way
from systems.skirmish.board import DAMAGE, unit_at


def try_drag(trial: Trial, way: Way) -> Drop | None:
    if not trial.has_selected(way.start):
        trial.tap(way.start)
    if not trial.has_selected(way.start):
        return None
    lifted = trial.choice
    if way.end is None:
        return Drop(lifted)
    reading = trial.tap(way.end)
    if reading.action is None:
        return Drop(lifted, refusal=reading.refusal)
    target = unit_at(trial.view, way.end) if isinstance(reading.action, Attack) else None
    return Drop(lifted, trial.taps, note=_outcome(target.hp - DAMAGE) if target else "")


def _outcome(left: int) -> str:
    if left <= 0:
        return _("It will fall")
    return ngettext("{count} hit point will be left", "{count} hit points will be left", left).format(count=left)
