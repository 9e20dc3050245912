"""Between the world's components and the `Field` of the pure rules."""

from collections.abc import Iterator
from contextlib import contextmanager
from operator import attrgetter
from typing import Any

import esper

from components.core import Acted, Dice, Health, Position, Team, UnitId
from components.hex_battle.state import (
    Armor,
    Charges,
    HouseRules,
    Muster,
    Mustered,
    Profile,
    Statuses,
    Tempo,
    Terrain,
    Unit,
)
from components.messages import Journal
from systems.hex_battle.field import Field
from systems.state import game

_PARTS: tuple[Any, ...] = (UnitId, Team, Profile, Mustered, Position, Health, Armor, Charges, Statuses, Tempo)
_ROSTER = attrgetter("roster")


def gather() -> Field:
    acted = {entity for entity, _ in esper.get_component(Acted)}
    found: Any = esper.get_components(*_PARTS)
    units = sorted([_unit(entity in acted, *parts) for entity, parts in found], key=_ROSTER)
    return Field(
        {unit.name: unit for unit in units}, game(Terrain), game(HouseRules), game(Muster).reserves, game(Dice)
    )


@contextmanager
def on_the_field() -> Iterator[Field]:
    """What a rule does to the field in this block is written back to the world."""
    field = gather()
    before = dict(field.units)
    yield field
    entities = {unit.value: entity for entity, unit in esper.get_component(UnitId)}
    for name in before.keys() - field.units.keys():
        esper.delete_entity(entities[name], immediate=True)
    for name, unit in field.units.items():
        if name not in before:
            enlist(unit)
        elif unit is not before[name]:
            _write(entities[name], unit)
    game(Journal).entries += field.told


def enlist(unit: Unit) -> None:
    entity = esper.create_entity(
        UnitId(unit.name),
        Team(unit.side),
        unit.profile,
        Mustered(unit.roster, unit.number),
        Position(unit.at),
        Health(unit.life, unit.max_life),
        Armor(unit.armor, unit.max_armor),
        Charges(unit.charges, unit.max_charges),
        Statuses(),
        Tempo(),
    )
    _write(entity, unit)


def entity_of(name: str | None) -> int | None:
    return next((entity for entity, unit in esper.get_component(UnitId) if unit.value == name), None)


def _write(entity: int, unit: Unit) -> None:
    part = esper.component_for_entity
    part(entity, Position).cell = unit.at
    part(entity, Health).current = unit.life
    part(entity, Armor).current = unit.armor
    part(entity, Statuses).active = unit.statuses
    charges, tempo = part(entity, Charges), part(entity, Tempo)
    charges.current, charges.attacks = unit.charges, unit.attacks
    tempo.begun, tempo.moved, tempo.steps = unit.begun, unit.moved, unit.steps
    tempo.waited, tempo.retaliated, tempo.done = unit.waited, unit.retaliated, unit.done
    if unit.acted:
        esper.add_component(entity, Acted())
    elif esper.has_component(entity, Acted):
        esper.remove_component(entity, Acted)


def _unit(
    acted: bool,
    unit: UnitId,
    team: Team,
    profile: Profile,
    mustered: Mustered,
    position: Position,
    health: Health,
    armor: Armor,
    charges: Charges,
    statuses: Statuses,
    tempo: Tempo,
) -> Unit:
    return Unit(
        name=unit.value,
        side=team.side,
        at=position.cell,
        life=health.current,
        max_life=health.maximum,
        armor=armor.current,
        max_armor=armor.maximum,
        charges=charges.current,
        max_charges=charges.maximum,
        profile=profile,
        roster=mustered.roster,
        number=mustered.number,
        statuses=statuses.active,
        hidden=bool(statuses.active) and any(status.name == "hidden" for status in statuses.active),
        attacks=charges.attacks,
        begun=tempo.begun,
        moved=tempo.moved,
        steps=tempo.steps,
        acted=acted,
        waited=tempo.waited,
        retaliated=tempo.retaliated,
        done=tempo.done,
    )
