"""What follows an action, beyond its forecast: blows that land, ground that hurts, and the battle's end."""

from typing import Any, NamedTuple

from components.core import Outcome
from components.hex_battle.actions import HexAction
from components.hex_battle.events import Died, Hit
from components.hex_battle.view import HexView
from systems.hex_battle.abilities import land
from systems.hex_battle.field import Field
from systems.hex_battle.ground import suffer
from systems.hex_battle.missions import verdict
from systems.hex_battle.sequence import clock_of
from systems.hex_battle.targeting import caught_by, is_hostile
from systems.hex_battle.turn import imagine, play_on


class Peril(NamedTuple):
    """What awaits a unit that stays where it is, if nothing else changes."""

    by: str | None
    """Who has announced the blow; None for the ground."""
    life: int
    armor: int
    kills: bool


def field_after(view: HexView, action: HexAction) -> Field:
    assert view.active
    field = Field.of(view)
    imagine(field, view.active, action)
    return field


def landing(field: Field, name: str) -> tuple[Any, ...]:
    """The events of this unit's announced blow, if it landed now."""
    after = field.copy()
    land(after, name)
    return _events(after)


def perils(field: Field, name: str) -> list[Peril]:
    """The hostile blows that would catch the unit, and the ground on which it would start its next turn."""
    if name not in field.units:
        return []
    found = []
    for blow in field.blows:
        if user := field.units.get(blow.unit):
            ability = user.profile.abilities[blow.slot]
            if is_hostile(ability) and any(it.name == name for it in caught_by(field, user, ability, blow.to)):
                found.append(_peril(user.name, name, landing(field, user.name)))
    stayed = field.copy()
    suffer(stayed, name, field.units[name].at)
    return [*found, _peril(None, name, _events(stayed))] if stayed.journal else found


def ending(view: HexView, action: HexAction) -> Outcome | None:
    """How a battle with objectives ends before anybody decides anything more, such as with the round. Else None."""
    if not view.objectives:
        return None
    if view.unseen:  # they may have turns to come
        return verdict(field_after(view, action))
    field = Field.of(view)
    play_on(field, clock_of(view), action)
    return verdict(field)


def _peril(by: str | None, name: str, events: tuple[Any, ...]) -> Peril:
    hits = [event for event in events if isinstance(event, Hit) and event.target == name]
    kills = any(isinstance(event, Died) and event.unit == name for event in events)
    return Peril(by, sum(hit.life_lost for hit in hits), sum(hit.armor_lost for hit in hits), kills)


def _events(field: Field) -> tuple[Any, ...]:
    return tuple(event for event, _ in field.journal)
