"""Sequence: who acts when. It ends turns, starts the next, and counts the rounds."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from itertools import groupby, zip_longest

import esper

from components.core import SIDES, Acted
from components.hex_battle.events import RoundBegan
from components.hex_battle.placing import Placing
from components.hex_battle.state import HouseRules, Round, RoundProgress, Unit
from components.hex_battle.view import HexView
from systems.hex_battle.arrivals import reinforce
from systems.hex_battle.bosses import make_entrances
from systems.hex_battle.field import Field
from systems.hex_battle.missions import judge, verdict
from systems.hex_battle.patches import age_patches
from systems.hex_battle.second_phase import begin_phases
from systems.hex_battle.statuses import speed_of
from systems.hex_battle.units import entity_of, on_the_field
from systems.hex_battle.upkeep import activate, end_turn
from systems.state import GAME, game
from systems.victory import declare

LAST_ROUND = 50
_FRESH = {**asdict(RoundProgress()), "acted": False}


class Sequence(esper.Processor):
    def process(self) -> None:
        clock = game(Round)
        if esper.has_component(GAME, Placing) or _goes_on(clock):
            return
        with on_the_field() as field:
            in_time = pass_the_turn(field, clock)
        if not in_time:
            declare(None, "limit")


def round_order(units: Iterable[Unit], rules: HouseRules | None = None, number: int = 1) -> tuple[str, ...]:
    """The order of the round with this number. With no rules, blue wins the ties."""
    ranked = sorted(units, key=lambda unit: (*_pace(unit), unit.side != "blue", unit.roster))
    if rules and rules.ties == "alternate":
        ranked = _alternated(ranked, number)
    return tuple(unit.name for unit in ranked)


def _pace(unit: Unit) -> tuple[int, int]:
    return -unit.profile.initiative, -speed_of(unit)


def _alternated(ranked: list[Unit], number: int) -> list[Unit]:
    """The sides take turns at winning a tie. Blue wins the first of an odd round, and red of an even one."""
    order: list[Unit] = []
    ties = number - 1
    for _, alike in groupby(ranked, key=_pace):
        group = list(alike)
        for pair in zip_longest(*([unit for unit in group if unit.side == side] for side in SIDES)):
            order += filter(None, pair[::-1] if ties % 2 else pair)
            ties += all(pair)
    return order


def still_to_act(order: Iterable[str], units: Mapping[str, Unit]) -> tuple[str, ...]:
    """The units yet to act in this round, in order. Those who have waited come last, and in reverse."""
    left = [units[name] for name in order if name in units and not units[name].done]
    return (*[unit.name for unit in left if not unit.waited], *[unit.name for unit in reversed(left) if unit.waited])


def _goes_on(clock: Round) -> bool:
    entity = entity_of(clock.active)
    if entity is None:
        return False
    return not _is_spent(esper.component_for_entity(entity, RoundProgress), esper.has_component(entity, Acted), clock)


def is_spent(unit: Unit, clock: Round) -> bool:
    """Whether the turn passes on from this active unit."""
    return _is_spent(unit, unit.acted, clock)


def _is_spent(progress: RoundProgress | Unit, acted: bool, clock: Round) -> bool:
    return progress.done or (progress.moved and acted) or progress.waited != clock.resumed


def pass_the_turn(field: Field, clock: Round) -> bool:
    """Activate the next unit that can act, unless the battle ends first. Returns False if the rounds have run out."""
    while not verdict(field):
        if (last := field.units.get(clock.active or "")) and last.waited == clock.resumed:
            end_turn(field, last.name)
        while not still_to_act(clock.order, field.units):
            judge(field, round_ended=clock.number)
            if verdict(field):
                return True
            if clock.number == LAST_ROUND:
                return False
            _start_round(field, clock)
        clock.active = name = still_to_act(clock.order, field.units)[0]
        clock.resumed = field.units[name].waited
        activate(field, name)
        begin_phases(field)
        judge(field)
        if name in field.units and not field.units[name].done:
            break
    return True


def clock_of(view: HexView) -> Round:
    """A clock that leads to the view's sequence. Those who have waited came before the rest, and stand in reverse."""
    waited = {unit.name for unit in view.units if unit.waited}
    order = [name for name in reversed(view.sequence) if name in waited]
    order += [name for name in view.sequence if name not in waited]
    return Round(view.round, tuple(order), view.active, view.active in waited)


def _start_round(field: Field, clock: Round) -> None:
    age_patches(field)
    for name in field.units:
        field.change(name, **_FRESH)
    clock.number += 1
    field.emit(RoundBegan(clock.number))
    if clock.number == 1:
        make_entrances(field)
    reinforce(field, clock.number)
    clock.order = round_order(field.units.values(), field.rules, clock.number)
