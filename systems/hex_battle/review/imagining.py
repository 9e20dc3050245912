"""A turn, played on what its side could see."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from msgspec.structs import replace

from components.core import OTHER
from components.hex_battle.actions import Attack, Cast, Drink, HexAction, Move, Wait
from components.hex_battle.events import Hit
from components.hex_battle.state import Arrival, Round, RoundProgress, Unit
from components.hex_battle.view import HexView
from systems.hex_battle.ai.memory import last_seen
from systems.hex_battle.ai.strength import strength
from systems.hex_battle.field import Field
from systems.hex_battle.legal import why_not_here
from systems.hex_battle.missions import verdict
from systems.hex_battle.paths import after_walking, reach
from systems.hex_battle.sequence import is_spent
from systems.hex_battle.stances import why_not_wait
from systems.hex_battle.turn import imagine

Line = tuple[HexAction, ...]
"""The actions of one turn."""


def field_of(view: HexView, events: Sequence[Any]) -> Field:
    """A view tells nothing of an enemy in hiding, so a middling fighter comes in its stead in the next round."""
    field, hiding = Field.of(view), last_seen(view, events)
    known = {name for name, _ in view.unseen if name} | hiding.keys()
    if view.side == "all" or not (known or view.unseen):
        return field
    side = OTHER[view.side]
    names = [*sorted(known), *(f"?{number}" for number in range(len(view.unseen) - len(known)))]
    models = sorted([it for it in view.units if it.side == side] or view.units, key=strength)
    model = replace(models[len(models) // 2], side=side, statuses=(), hidden=False, roster=0)
    fresh = asdict(RoundProgress()) | {"acted": False}
    for name in names:
        hits = (event.life for event in reversed(events) if isinstance(event, Hit) and event.target == name)
        life = min(model.max_life, next(hits, model.max_life))
        stand_in = replace(model, name=name, at=hiding.get(name) or model.at, life=life, **fresh)
        field.arrivals += (Arrival(stand_in, view.round + 1),)
    field.unseen = ()
    return field


def follow(field: Field, clock: Round, line: Sequence[HexAction]) -> Line:
    """Play as much of the line as is legal on this field, and return that. The turn is not passed on."""
    name, done = clock.active or "", []
    for action in line:
        if is_over(field, clock):
            break
        if _is_legal(field, field.units[name], action):
            imagine(field, name, action)
            done.append(action)
    return tuple(done)


def is_over(field: Field, clock: Round) -> bool:
    """Whether the active unit has no more to do."""
    unit = field.units.get(clock.active or "")
    return unit is None or is_spent(unit, clock) or verdict(field) is not None


def _is_legal(field: Field, unit: Unit, action: HexAction) -> bool:
    if isinstance(action, Move):
        return action.to in reach(field, unit)
    if isinstance(action, Attack | Cast):
        if not action.via:
            return not why_not_here(field, unit, action)
        if path := reach(field, unit).get(action.via):
            trial = field.copy()
            trial.units[unit.name] = walked = after_walking(field, unit, path)
            return not why_not_here(trial, walked, action)
        return False
    if isinstance(action, Drink):
        return not unit.acted and action.item in field.items
    return not (isinstance(action, Wait) and why_not_wait(unit))
