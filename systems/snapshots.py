"""Turns the current esper world into plain data, and back."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import esper
import msgspec

from components.core import Acted, Dice, Health, Outcome, Position, Seats, Team, UnitId
from components.saved import SAVED_NAMES, Transient
from systems.rules import AnyRules
from systems.state import GAME

Snapshot = dict[str, Any]
"""Every component as plain data: `{"game": {name: fields}, "units": {unit id: {name: fields}}}`."""

SHARED_COMPONENTS = (Acted, Dice, Health, Outcome, Position, Seats, Team)
_LAST_MADE_PLAIN: dict[type, tuple[object, Any]] = {}


class NotSaveable(TypeError):
    """A fault in the rules: they made something that a save could not bring back."""


@cache
def saved_names(components: tuple[type, ...]) -> Mapping[type, str]:
    """The key of each shared component and each of these. One without `saved_as` goes by its class name."""
    names = {kind: SAVED_NAMES.get(kind, kind.__name__) for kind in (*SHARED_COMPONENTS, *components)}
    keys = list(names.values())
    if clashing := [key for key in keys if keys.count(key) > 1]:
        raise NotSaveable(f"two components are saved as {clashing[0]!r}")
    return names


def take_snapshot(rules: AnyRules) -> Snapshot:
    """Raises `NotSaveable` for a component that the rules do not list, or an entity without an id of its own."""
    names = saved_names(rules.components)
    units = dict(sorted((unit.value, entity) for entity, unit in esper.get_component(UnitId)))
    if len(units) != sum(entity != GAME for entity in esper.get_entities()):
        raise NotSaveable("every entity but the game entity needs a UnitId of its own")
    return {
        "game": _plain(GAME, names, rules.bulky),
        "units": {unit: _plain(entity, names) for unit, entity in units.items()},
    }


def load_snapshot(rules: AnyRules, snapshot: Snapshot) -> None:
    """Fill a world that holds only a bare game entity."""
    for component in typed_components(rules, snapshot["game"]):
        esper.add_component(GAME, component)
    for unit, parts in sorted(snapshot["units"].items()):
        esper.create_entity(UnitId(unit), *typed_components(rules, parts))


def typed_components(rules: AnyRules, parts: Mapping[str, Any]) -> list[Any]:
    """One entity's components, from their plain data."""
    types = _saved_types(rules.components)
    return [msgspec.convert(parts[name], types[name], str_keys=True, dec_hook=rules.decode) for name in parts]


@cache
def _saved_types(components: tuple[type, ...]) -> Mapping[str, type]:
    return {name: kind for kind, name in saved_names(components).items()}


def _plain(entity: int, names: Mapping[type, str], bulky: tuple[type, ...] = ()) -> dict[str, Any]:
    parts = {}
    components: tuple[object, ...] = esper.components_for_entity(entity)
    for component in components:
        if type(component) in names:
            parts[names[type(component)]] = component
        elif not isinstance(component, Transient | UnitId):
            raise NotSaveable(f"{type(component).__name__} outlives an action, but is not in the rules' `components`")
    small = _as_json({name: None if type(it) in bulky else it for name, it in parts.items()})
    return {name: _remembered(it) if type(it) in bulky else small[name] for name, it in parts.items()}


def _as_json(value: object) -> Any:
    """By way of JSON, so that a snapshot in memory equals the same one read from a save."""
    return msgspec.json.decode(msgspec.json.encode(value, enc_hook=lambda inner: inner.snapshot()))


def _remembered(component: object) -> Any:
    last = _LAST_MADE_PLAIN.get(type(component))
    if last is None or last[0] is not component:
        last = _LAST_MADE_PLAIN[type(component)] = component, _as_json(component)
    return last[1]
