"""The taps that a drag stands for in the duel. It strikes an enemy in sight next to it, and otherwise advances."""

from dataclasses import replace

from components.duel.pieces import Order, Unit
from game.locale import _
from game.screens.base.trial import Drop, Trial, Way
from game.screens.duel.narration import STANCES
from systems.duel.orders import may_order, options
from systems.duel.taps import own_unit_at


def try_drag(trial: Trial, way: Way) -> Drop | None:
    """A stance that the player has chosen for this unit holds."""
    unit = own_unit_at(trial.view, way.start)
    if unit is None or not may_order(trial.view):
        return None
    if trial.choice.selected != unit.at:
        if trial.choice.aiming:
            trial.tap(trial.choice.selected)  # or the next tap would be its order
        trial.tap(unit.at)
    lifted = trial.choice
    if way.end is None:
        return Drop(lifted)
    if not lifted.aiming:
        _choose_the_stance(trial, unit, way.end)
    order, reading = Order(unit.at, trial.choice.stance, way.end), trial.tap(way.end)
    if order not in reading.choice.orders or reading.choice.selected:
        return Drop(lifted, refusal=reading.refusal)
    # With nothing selected, the outcomes of this very strike come first.
    shown = reading.choice if order.stance == "strike" else replace(lifted, orders=reading.choice.orders)
    return Drop(shown, trial.taps, note=_(STANCES[order.stance]))


def _choose_the_stance(trial: Trial, unit: Unit, end: str) -> None:
    met = next((it for it in trial.view.units if it.at == end), None)
    if met and met.side == unit.side:
        trial.tap(control="stance:advance")  # or the tap would select the friend
    elif met and Order(unit.at, "strike", end) in options(trial.view.rules, unit.kind, unit.at):
        trial.tap(control="stance:strike")
