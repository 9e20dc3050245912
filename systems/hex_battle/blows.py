"""Announced abilities, between their marking and their landing. A unit has one at most."""

from components.core import Cell
from components.hex_battle.content import Ability
from components.hex_battle.events import Announced, CalledOff
from components.hex_battle.state import Blow
from systems.hex_battle.field import Field


def is_announced(field: Field, ability: Ability) -> bool:
    return ability.announced and field.rules.advanced


def announce(field: Field, name: str, slot: int, to: Cell) -> None:
    user = field.units[name]
    ability = user.profile.abilities[slot]
    blow = Blow(name, slot, to, field.within(to, ability.radius))
    field.blows = tuple(sorted((*field.blows, blow), key=lambda it: it.unit))
    field.emit(Announced(name, ability.id, ability.title, to, blow.area, user.charges))


def take_blow(field: Field, name: str) -> Blow | None:
    """Take the unit's blow off the field, if it has one."""
    blow = next((it for it in field.blows if it.unit == name), None)
    if blow:
        field.blows = tuple(it for it in field.blows if it is not blow)
    return blow


def call_off(field: Field, name: str) -> None:
    if blow := take_blow(field, name):
        ability = field.units[name].profile.abilities[blow.slot]
        field.emit(CalledOff(name, ability.id, ability.title))
