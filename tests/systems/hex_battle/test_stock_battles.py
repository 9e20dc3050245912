"""What holds for every stock battle."""

from typing import get_args

import pytest

from components.hex_battle.missions import Goal
from game.content.hex_battle import stock_battles
from game.match.match import Match
from systems.grids.hexes import distance
from systems.hex_battle.combat import RANGES
from systems.hex_battle.damage import FULL_RANGE
from systems.hex_battle.field import Field
from systems.hex_battle.paths import reach
from systems.hex_battle.targeting import is_hostile

each_battle = pytest.mark.parametrize("scenario", stock_battles(), ids=lambda it: it.title)


def field_of(scenario):
    return Field.of(Match.new("hex", scenario).view("all"))


def span_of(unit):
    """How far it strikes at full strength without moving."""
    abilities = filter(is_hostile, unit.profile.abilities.values())
    spans = [it.radius if it.target == "self" else it.range for it in abilities]
    return max([min(FULL_RANGE, RANGES[unit.profile.style]), *spans])


def test_the_twelve_battles_use_every_goal_and_the_advanced_rules():
    battles = stock_battles()
    assert (len(battles), {it.mission.goal for it in battles}) == (12, set(get_args(Goal)))
    assert all(it.rules.advanced and it.terrain and it.rules.ties == "blue" for it in battles)


@each_battle
def test_the_armies_start_beyond_each_others_blows_leaps_and_full_shots(scenario):
    field = field_of(scenario)
    exposed = [
        (unit.name, foe.name)
        for unit in field.units.values()
        for foe in field.enemies_of(unit)
        if any(distance(cell, foe.at) <= span_of(unit) for cell in (unit.at, *reach(field, unit)))
    ]
    assert exposed == []


@each_battle
def test_every_unit_and_every_marked_hex_can_be_walked_to(scenario):
    field = field_of(scenario)
    found = [scenario.units[0].at]
    for cell in found:
        found += [it for it in field.around(cell) if it not in field.terrain.closed and it not in found]
    assert {*(it.at for it in scenario.units), *scenario.mission.cells} <= set(found)
