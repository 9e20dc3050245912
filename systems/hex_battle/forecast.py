"""The forecast: an action played by the real rules on a field made from the view, and summed up."""

from collections.abc import Iterable
from typing import Any

from components.hex_battle.actions import Attack, Cast, HexAction
from components.hex_battle.events import AbilityUsed, Announced, Died, Escaped, Hit, Moved, StatusGained
from components.hex_battle.state import Unit
from components.hex_battle.view import Fate, Forecast, HexView
from systems.hex_battle.abilities import land
from systems.hex_battle.field import Field
from systems.hex_battle.legal import checked
from systems.hex_battle.missions import verdict
from systems.hex_battle.turn import imagine


def forecast(view: HexView, action: HexAction) -> Forecast:
    action, field = checked(view, action), Field.of(view)
    assert view.active
    aimed = field.at(action.to) if isinstance(action, Attack | Cast) else None
    imagine(field, view.active, action)
    events: list[Any] = [event for event, _ in field.journal]
    hits = [event for event in events if isinstance(event, Hit)]
    on_aimed = [hit for hit in hits if aimed and hit.target == aimed.name]
    first = next(iter(on_aimed), None)
    answer = next((hit for hit in hits if hit.cause == "retaliation"), None)
    return Forecast(
        life=sum(hit.life_lost for hit in on_aimed),
        armor=sum(hit.armor_lost for hit in on_aimed),
        kills=aimed is not None and _dies(aimed.name, events),
        damage=first.damage if first else None,
        block_chance=first.block_chance if first else 0,
        evade_chance=first.evade_chance if first else 0,
        retaliation=answer.life_lost if answer else 0,
        retaliation_damage=answer.damage if answer else None,
        dies=_dies(view.active, events),
        path=next((event.path for event in events if isinstance(event, Moved) and event.gait == "walk"), ()),
        area=next((event.area for event in events if isinstance(event, AbilityUsed | Announced)), ()),
        fates=_fates(view.units, field),
        events=tuple(events),
        later=_later(field, view.active),
        result=verdict(field) if field.objectives else None,
    )


def blow_fates(view: HexView, name: str) -> tuple[Fate, ...]:
    """What the ability that this unit has announced would do if it landed now."""
    return _later(Field.of(view), name)


def _later(field: Field, name: str) -> tuple[Fate, ...]:
    if all(blow.unit != name for blow in field.blows):
        return ()
    after = field.copy()
    land(after, name)
    return _fates(field.units.values(), after)


def _dies(name: str, events: list[Any]) -> bool:
    return any(isinstance(event, Died) and event.unit == name for event in events)


def _fates(before: Iterable[Unit], field: Field) -> tuple[Fate, ...]:
    events = [event for event, _ in field.journal]
    escaped = {event.unit: event.state for event in events if isinstance(event, Escaped)}
    fates = (_fate(unit, field.units.get(unit.name, escaped.get(unit.name)), events) for unit in before)
    return tuple(fate for fate in fates if fate)


def _fate(before: Unit, after: Unit | None, events: list[Any]) -> Fate | None:
    hits = [event for event in events if isinstance(event, Hit) and event.target == before.name]
    if after is None:
        armor_lost = sum(hit.armor_lost for hit in hits)
        return Fate(before.name, before.side, hits[-1].at, -before.life, -armor_lost, True, (), ())
    gained = {event.status.name for event in events if isinstance(event, StatusGained) and event.unit == before.name}
    gains = tuple(status for status in after.statuses if status.name in gained)
    kept = {status.name for status in after.statuses}
    loses = tuple(status.name for status in before.statuses if status.name not in kept)
    life, armor = after.life - before.life, after.armor - before.armor
    shifted = any(isinstance(event, Moved) and event.unit == before.name and event.gait != "walk" for event in events)
    changed = hits or life or armor or gains or loses or shifted or after.charges > before.charges
    return Fate(before.name, before.side, after.at, life, armor, False, gains, loses) if changed else None
