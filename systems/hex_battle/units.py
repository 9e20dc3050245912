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
    Profile,
    Reserves,
    Roster,
    RoundProgress,
    Satchels,
    SidePassives,
    Status,
    Statuses,
    Unit,
)
from components.hex_battle.terrain import Terrain
from components.messages import Journal
from systems.hex_battle.field import Field
from systems.hex_battle.fixtures import fixtures_of, gather_fixtures, write_fixtures
from systems.state import GAME, game

_PARTS: tuple[Any, ...] = (UnitId, Team, Profile, Roster, Position, Health, Armor, Charges, Statuses, RoundProgress)
_ROSTER = attrgetter("roster")


def gather() -> Field:
    acted = {entity for entity, _ in esper.get_component(Acted)}
    found: Any = esper.get_components(*_PARTS)
    units = sorted([_unit(entity in acted, *parts) for entity, parts in found], key=_ROSTER)
    field = Field(
        {unit.name: unit for unit in units},
        game(Terrain),
        game(HouseRules),
        game(Reserves).reserves,
        game(Satchels).items,
        game(Dice),
    )
    gather_fixtures(field)
    if shared := esper.try_component(GAME, SidePassives):
        field.side_passives = shared.of
    return field


@contextmanager
def on_the_field() -> Iterator[Field]:
    """Yield the world as a field, and write back whatever the block has changed in it."""
    field = gather()
    before, fixtures = dict(field.units), fixtures_of(field)
    yield field
    entities = {unit.value: entity for entity, unit in esper.get_component(UnitId)}
    for name in before.keys() - field.units.keys():
        esper.delete_entity(entities[name], immediate=True)
    for name, unit in field.units.items():
        if name not in before:
            enlist(unit)
        elif unit is not before[name]:
            _write(entities[name], unit)
    write_fixtures(fixtures, fixtures_of(field), entities)
    for part in field.terrain, field.rules:
        if part is not game(type(part)):
            esper.add_component(GAME, part)
    game(Reserves).reserves = field.reserves
    game(Journal).entries += field.told()


def enlist(unit: Unit) -> None:
    entity = esper.create_entity(
        UnitId(unit.name),
        Team(unit.side),
        unit.profile,
        Roster(unit.roster, unit.number),
        Position(unit.at),
        Health(unit.life, unit.max_life),
        Armor(unit.armor, unit.max_armor),
        Charges(unit.charges, unit.max_charges),
        Statuses(),
        RoundProgress(),
    )
    _write(entity, unit)


def entity_of(name: str | None) -> int | None:
    return next((entity for entity, unit in esper.get_component(UnitId) if unit.value == name), None)


def _write(entity: int, unit: Unit) -> None:
    """The reverse of `_unit`, for every field. It works in place, since replacing components clears esper's cache."""
    if unit.hidden != _is_hidden(unit.statuses):
        raise ValueError(f"{unit.name} is hidden only while it has the status")
    part = esper.component_for_entity
    part(entity, UnitId).value = unit.name
    part(entity, Team).side = unit.side
    part(entity, Position).cell = unit.at
    part(entity, Statuses).active = unit.statuses
    roster, health, armor = part(entity, Roster), part(entity, Health), part(entity, Armor)
    roster.roster, roster.number = unit.roster, unit.number
    health.current, health.maximum = unit.life, unit.max_life
    armor.current, armor.maximum = unit.armor, unit.max_armor
    charges, progress = part(entity, Charges), part(entity, RoundProgress)
    charges.current, charges.maximum, charges.attacks = unit.charges, unit.max_charges, unit.attacks
    progress.begun, progress.moved = unit.begun, unit.moved
    progress.steps, progress.detour = unit.steps, unit.detour
    progress.waited, progress.retaliated, progress.done = unit.waited, unit.retaliated, unit.done
    if unit.profile is not part(entity, Profile):
        esper.add_component(entity, unit.profile)
    if unit.acted and not esper.has_component(entity, Acted):
        esper.add_component(entity, Acted())
    elif not unit.acted and esper.has_component(entity, Acted):
        esper.remove_component(entity, Acted)


def _is_hidden(statuses: tuple[Status, ...]) -> bool:
    return bool(statuses) and any(status.name == "hidden" for status in statuses)


def _unit(
    acted: bool,
    unit: UnitId,
    team: Team,
    profile: Profile,
    roster: Roster,
    position: Position,
    health: Health,
    armor: Armor,
    charges: Charges,
    statuses: Statuses,
    progress: RoundProgress,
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
        roster=roster.roster,
        number=roster.number,
        statuses=statuses.active,
        hidden=_is_hidden(statuses.active),
        attacks=charges.attacks,
        begun=progress.begun,
        moved=progress.moved,
        steps=progress.steps,
        detour=progress.detour,
        acted=acted,
        waited=progress.waited,
        retaliated=progress.retaliated,
        done=progress.done,
    )
