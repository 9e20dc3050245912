"""What passives come to, a unit's own and its side's, and how one is seen to work."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from components.core import Side
from components.hex_battle.content import COUNTED, Passive, Trait
from components.hex_battle.events import Damage, Invoked
from components.hex_battle.state import Unit
from systems.hex_battle.field import Field

_MODIFY: tuple[Trait, ...] = ("cruelty", "desperate", "true_aim")
_LOWER_COUNTS: tuple[Trait, ...] = ("battering", "last_charge", "pincer", "short_sight")


def traits_of(passives: Iterable[Passive]) -> dict[Trait, int]:
    """Of two passives with one trait, the higher amount counts, or for a threshold or a cost the lower."""
    traits: dict[Trait, int] = {}
    for passive in passives:
        traits[passive.trait] = _stronger(passive.trait)(passive.amount, traits.get(passive.trait, passive.amount))
    return traits


def with_side_passives(unit: Unit, side_passives: Mapping[Side, tuple[Passive, ...]]) -> Unit:
    if shared := side_passives.get(unit.side):
        return _with_traits(unit, traits_of((*unit.profile.passives, *shared)))
    return unit


def as_summoned(unit: Unit, side_passives: Mapping[Side, tuple[Passive, ...]]) -> Unit:
    """It has its side's passives, but no counted trait, or each newcomer would bring a fresh count."""
    unit = with_side_passives(unit, side_passives)
    traits = unit.profile.traits
    if traits.keys().isdisjoint(COUNTED):
        return unit
    return _with_traits(unit, {trait: amount for trait, amount in traits.items() if trait not in COUNTED})


def as_joining(field: Field, unit: Unit) -> Unit:
    """A boss's new form, or its minion. It has its side's passives, and no more of a count than the side has left."""
    unit = with_side_passives(unit, field.side_passives)
    friends = [it.profile.traits for it in field.units.values() if it.side == unit.side]
    counted = [trait for trait in COUNTED if trait in unit.profile.traits]
    left = {trait: min(it[trait] for it in (unit.profile.traits, *friends) if trait in it) for trait in counted}
    return _with_traits(unit, unit.profile.traits | left) if left else unit


def invoke(field: Field, unit: Unit, trait: Trait, on: Unit | None = None) -> None:
    """Tell that the trait works, if the unit has it from its side. `on` is whom the next event will touch."""
    if shared := [it for it in field.side_passives.get(unit.side, ()) if it.trait == trait]:
        passive = _stronger(trait)(shared, key=lambda it: it.amount)
        event = Invoked(unit.name, unit.at, passive.id, passive.title, on.name if on else None)
        field.emit(event, on if on and on.hidden else unit)


def invoke_modifiers(field: Field, name: str | None, figures: Damage) -> None:
    if unit := field.units.get(name or ""):
        for trait in [it for it in _MODIFY if it in dict(figures.modifiers)]:
            invoke(field, unit, trait)


def spend(field: Field, side: Side, trait: Trait) -> None:
    """A counted trait has worked once, for all of the side who have it."""
    for unit in [it for it in field.units.values() if it.side == side]:
        field.units[unit.name] = one_less(unit, trait)
    field.arrivals = tuple(
        replace(it, unit=one_less(it.unit, trait)) if it.unit.side == side else it for it in field.arrivals
    )


def one_less(unit: Unit, trait: Trait) -> Unit:
    left = unit.profile.traits.get(trait)
    return _with_traits(unit, unit.profile.traits | {trait: left - 1}) if left else unit


def source_of(unit: Unit) -> str | None:
    """Whom a status or a patch names as its giver."""
    return None if unit.hidden else unit.name


def _stronger(trait: Trait) -> Any:
    return min if trait in _LOWER_COUNTS else max


def _with_traits(unit: Unit, traits: dict[Trait, int]) -> Unit:
    return replace(unit, profile=replace(unit.profile, traits=traits))
