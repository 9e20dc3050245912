"""The taps that a drag stands for in the duel. It strikes an enemy in sight next to it, and otherwise advances."""

from dataclasses import replace

from components.core import Cell
from components.duel.messages import DuelView
from components.duel.pieces import Order, Stance, Unit
from components.duel.rehearsal import Script
from components.selection import Tap
from game.locale import _
from game.screens.base.trial import Drop, Trial, Way
from game.screens.duel.narration import STANCES
from systems.duel import guessing
from systems.duel.enemies import enemy_at
from systems.duel.orders import may_order, options, why_not
from systems.duel.rehearsal import hiding_places, supposed
from systems.duel.taps import own_unit_at


def try_drag(trial: Trial, way: Way) -> Drop | None:
    """A stance that the player has chosen for this unit holds."""
    unit = own_unit_at(trial.view, way.start)
    if unit is None or not may_order(trial.view):
        return None
    if trial.choice.selected != unit.at:
        if trial.choice.selected:
            trial.tap(trial.choice.selected)  # or the next tap could be its order
        trial.tap(unit.at)
    lifted = trial.choice
    if way.end is None:
        return Drop(lifted)
    if not lifted.aiming and (own_unit_at(trial.view, way.end) or enemy_at(trial.view, way.end)):
        trial.tap(control=f"stance:{_stance_for(trial.view, unit, way.end)}")  # or the tap could pick that piece
    order, reading = Order(unit.at, trial.choice.stance, way.end), trial.tap(way.end)
    if order not in reading.choice.orders or reading.choice.selected:
        return Drop(lifted, refusal=reading.refusal)
    # With nothing selected, the outcomes of this very strike come first.
    shown = reading.choice if order.stance == "strike" else replace(lifted, orders=reading.choice.orders)
    return Drop(shown, trial.taps, note=_(STANCES[order.stance]))


def try_rehearsed_drag(view: DuelView, script: Script, way: Way) -> Drop | None:
    """A unit of either side can be dragged. A ghost that is dropped in the fog beyond its reach is moved there."""
    board = supposed(view, script.guesses)
    if (unit := next((it for it in board.units if it.at == way.start), None)) is None:
        return None
    held = script.guesses.draft if script.guesses.draft.selected else script.own
    lifted = guessing.pick(view, script, unit.at)
    if way.end is None:
        return Drop(lifted)
    aimed = held.selected == unit.at and held.aiming
    order = Order(unit.at, held.stance if aimed else _stance_for(board, unit, way.end), way.end)
    if order in options(view.rules, unit.kind, unit.at):
        control, note = f"stance:{order.stance}", _(STANCES[order.stance])
    elif guessing.picked_ghost(view, lifted.guesses) and way.end in hiding_places(view, [it.at for it in board.units]):
        control, note = "place_ghost", _("It is here")
    else:
        return Drop(lifted, refusal=why_not(view.rules, unit.kind, order).code)
    putting_down = [Tap(held.selected)] if held.selected else []
    return Drop(lifted, (*putting_down, Tap(unit.at), Tap(control=control), Tap(way.end)), note=note)


def _stance_for(view: DuelView, unit: Unit, end: Cell) -> Stance:
    at_an_enemy = any(it.at == end and it.side != unit.side for it in view.units)
    return (
        "strike"
        if at_an_enemy and Order(unit.at, "strike", end) in options(view.rules, unit.kind, unit.at)
        else "advance"
    )
