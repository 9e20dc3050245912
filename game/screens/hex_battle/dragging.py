"""The taps that a drag stands for on a hex field, in a battle or before it, here or in a campaign."""

from typing import Any

from components.hex_battle.actions import Attack, Cast
from components.hex_battle.view import Aim, HexView
from game.screens.base.trial import Drop, Trial, Way
from systems.grids.hexes import distance


def aim_in(choice: Any) -> Aim:
    """A campaign's choice has the battle's within it."""
    aim: Aim = getattr(choice, "aim", choice)
    return aim


def try_drag(trial: Trial, way: Way, battle: HexView | None) -> Drop | None:
    return _fighting(trial, way, battle) if battle and not battle.starts else _placing(trial, way)


def _placing(trial: Trial, way: Way) -> Drop | None:
    if not trial.has_selected(way.start):
        if aim_in(trial.choice).inspected:
            trial.tap(control="cancel")  # or the next tap would swap the two
        trial.tap(way.start)
    lifted = trial.choice
    if not (aim_in(lifted).inspected and trial.has_selected(way.start)):
        return None
    if way.end is None:
        return Drop(lifted)
    reading = trial.tap(way.end)
    return Drop(lifted, trial.taps) if reading.action else Drop(lifted, refusal=reading.refusal)


def _fighting(trial: Trial, way: Way, battle: HexView) -> Drop | None:
    """The first tap aims and the last commits. An ability that waits for its target is used."""
    if not any(it.name == battle.active and it.at == way.start and it.side == battle.side for it in battle.units):
        return None
    if (aim := aim_in(trial.choice)).action:
        trial.tap(control="cancel")
        if aim.armed:
            trial.tap(control=f"slot:{aim.slot}")
    lifted = trial.choice
    if way.end is None:
        return Drop(lifted)
    reading = trial.tap(way.end)
    if (action := aim_in(reading.choice).action) is None:
        return Drop(lifted, refusal=reading.refusal)
    via = f"via:{way.through}"
    if isinstance(action, Attack | Cast) and _picks_the_hex(way, action) and not trial.peek(control=via).refusal:
        trial.tap(control=via)
    aimed = trial.choice
    trial.tap(way.end)
    return Drop(aimed, trial.taps, via=getattr(aim_in(aimed).action, "via", None))


def _picks_the_hex(way: Way, action: Attack | Cast) -> bool:
    """Only for a blow: a shooter does not walk up just because the finger did. Nor does a straight drag sidestep."""
    if way.end is None or way.through in (None, way.start, action.via):
        return False
    return distance(action.via or way.start, way.end) == 1 and (action.via is not None or not way.straight)
