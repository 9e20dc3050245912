"""The numbers that the manual gives for the stock campaign. The rules that use them are tried on a small one."""

from collections import Counter
from functools import cache
from itertools import combinations, groupby

import pytest

from components.campaign.actions import Engage, Travel
from components.campaign.scenario import CampaignScenario
from components.campaign.state import Road
from game.content.campaign import stock_content
from game.match.match import Match
from systems.hex_battle.ai import OPPONENTS
from systems.opponent import Opponent
from systems.state import game
from tests.systems.campaign.runs import do
from tests.systems.campaign.small import small, turn_of

LORE, UNITS = stock_content().lore, stock_content().catalogue.units


@cache
def road(seed):
    scenario = CampaignScenario(squad="coven", difficulty="normal")
    match = Match.new("campaign", scenario, seed=seed, record=False)
    match.view("blue")
    return game(Road).stops


def rows(seed):
    return [list(row) for _, row in groupby(road(seed), lambda stop: stop.step)]


@pytest.mark.parametrize("seed", range(6))
def test_any_path_leads_through_three_regions_and_eleven_to_fourteen_battles_to_the_hollow_king(seed):
    battles = {}
    for stop in reversed(road(seed)):
        onward = {count for other in stop.leads_to for count in battles[other]} or {0}
        battles[stop.id] = {count + bool(stop.fight) for count in onward}
    assert set().union(*(battles[it.id] for it in rows(seed)[0])) <= {11, 12, 13, 14}
    assert [(it.kind, it.title) for it in road(seed) if not it.leads_to] == [("last_battle", "The Hollow King")]
    ends = [[*stops][-1] for _, stops in groupby(road(seed), lambda stop: stop.region)]
    assert [it.kind for it in ends] == ["boss", "boss", "last_battle"]
    assert [name for name, _ in groupby(it.region for it in road(seed))] == ["marches", "fen", "crownlands"]


@pytest.mark.parametrize("seed", range(6))
def test_every_stop_can_be_reached_and_no_two_ways_cross(seed):
    for row, onward in zip(rows(seed), rows(seed)[1:], strict=False):
        ways = [(stop.id, to) for stop in row for to in stop.leads_to]
        assert {to for _, to in ways} == {it.id for it in onward}
        assert all(one[1] <= other[1] for one, other in combinations(ways, 2))
        assert len(set(ways)) == len(row) + len(onward) - 1


def test_each_stage_offers_its_own_choice_and_the_first_no_hard_battle():
    stages = ["first", *[stage for region in LORE.regions.values() for stage in region.stages][1:]]
    offered = Counter(
        (stage, " ".join(sorted(it.kind for it in row)))
        for seed in range(6)
        for stage, row in zip(stages, rows(seed), strict=True)
    )
    assert set(offered) == {
        *[("first", "battle battle"), ("first", "battle battle battle")],
        *[("fight", "battle battle"), ("fight", "battle battle battle")],
        *[("fight", "battle elite"), ("fight", "battle battle elite")],
        *[("fork", "camp elite event"), ("fork", "elite event shrine"), ("fork", "elite event shop")],
        *[("story", "event event"), ("boss", "boss")],
        *[("rest", "camp shop shrine"), ("last", "last_battle")],
    }


def test_the_difficulties_are_as_their_table_says():
    assert [(it.id, it.opponent, it.retries, it.fallen_return) for it in LORE.difficulties.values()][:3] == [
        ("easy", "recruit", 3, 25),
        ("normal", "veteran", 0, 0),
        ("hard", "expert", 0, 0),
    ]
    easy, normal, hard, *_ = (it.power for it in LORE.difficulties.values())
    assert easy < normal == 100 < hard


@pytest.mark.parametrize(("difficulty", "level"), [("easy", "recruit"), ("normal", "veteran"), ("hard", "master")])
def test_red_is_played_by_the_level_that_the_difficulty_names(monkeypatch, difficulty, level):
    for name in "recruit", "veteran", "master":
        monkeypatch.setitem(OPPONENTS, name, Opponent(lambda *_, name=name: name))
    match = Match.new("campaign", CampaignScenario(squad="pair", difficulty=difficulty), content=small())
    do(match, Travel("1a"), Engage())
    assert match.players == {"blue": "human", "red": "by_difficulty"}
    assert turn_of(match, "rat_1").request().decide() == level


def test_shops_pay_half_a_blacksmith_mends_three_quarters_and_promotions_open_at_3_and_6():
    assert (LORE.prices.resale, LORE.blacksmith.mends, LORE.growth.promotion_levels) == (50, 75, (3, 6))
    assert LORE.growth.per_level > 0
    assert len(LORE.growth.levels) + 1 >= 6


def test_every_kind_for_hire_rises_twice_to_an_ability_of_its_own():
    abilities = stock_content().catalogue.abilities
    tops = [
        UNITS[UNITS[it.promotes_to].promotes_to] for it in UNITS.values() if (it.faction, it.tier) == ("company", 1)
    ]
    assert [(it.tier, sum(abilities[name].unique for name in it.abilities)) for it in tops] == [(3, 1)] * 6


def test_the_squads_are_the_three_that_a_scenario_may_name():
    view = Match.new("campaign", record=False).view("blue")
    assert [it.squad for it in view.candidates] == ["gate_watch", "gallows_band", "coven"]
