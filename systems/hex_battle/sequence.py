"""Sequence: who acts when. It ends turns, starts the next, and counts the rounds."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict

import esper

from components.core import Acted
from components.hex_battle.events import RoundBegan
from components.hex_battle.state import Round, RoundProgress, Unit
from systems.hex_battle.field import Field
from systems.hex_battle.statuses import speed_of
from systems.hex_battle.units import entity_of, on_the_field
from systems.hex_battle.upkeep import activate, end_turn
from systems.state import game
from systems.victory import declare

LAST_ROUND = 50
_FRESH = {**asdict(RoundProgress()), "acted": False}


class Sequence(esper.Processor):
    def process(self) -> None:
        clock = game(Round)
        if _goes_on(clock):
            return
        with on_the_field() as field:
            in_time = pass_the_turn(field, clock)
        if not in_time:
            declare(None, "limit")


def round_order(units: Iterable[Unit]) -> tuple[str, ...]:
    ranked = sorted(
        units, key=lambda unit: (-unit.profile.initiative, -speed_of(unit), unit.side != "blue", unit.roster)
    )
    return tuple(unit.name for unit in ranked)


def still_to_act(order: Iterable[str], units: Mapping[str, Unit]) -> tuple[str, ...]:
    """The units yet to act in this round, in order. Those who have waited come last, and in reverse."""
    left = [units[name] for name in order if name in units and not units[name].done]
    return (*[unit.name for unit in left if not unit.waited], *[unit.name for unit in reversed(left) if unit.waited])


def _goes_on(clock: Round) -> bool:
    entity = entity_of(clock.active)
    if entity is None:
        return False
    progress = esper.component_for_entity(entity, RoundProgress)
    spent = progress.moved and esper.has_component(entity, Acted)
    return not (progress.done or spent or progress.waited != clock.resumed)


def pass_the_turn(field: Field, clock: Round) -> bool:
    """Activate the next unit that can act. Returns False if the rounds have run out."""
    while len({unit.side for unit in field.units.values()}) == 2:
        if (last := field.units.get(clock.active or "")) and last.waited == clock.resumed:
            end_turn(field, last.name)
        if not still_to_act(clock.order, field.units):
            if clock.number == LAST_ROUND:
                return False
            _start_round(field, clock)
        clock.active = name = still_to_act(clock.order, field.units)[0]
        clock.resumed = field.units[name].waited
        activate(field, name)
        if name in field.units and not field.units[name].done:
            break
    return True


def _start_round(field: Field, clock: Round) -> None:
    for name in field.units:
        field.change(name, **_FRESH)
    clock.number, clock.order = clock.number + 1, round_order(field.units.values())
    field.emit(RoundBegan(clock.number))
