from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.campaign.actions import Engage, Proceed, Travel
from components.campaign.customs import Customs, Relic
from components.campaign.scenario import CampaignScenario
from game.match.match import Match
from tests.systems.campaign.runs import do
from tests.systems.campaign.small import muster, small, table, win


def road(seed):
    return Match.new("campaign", CampaignScenario(squad="coven", difficulty="easy"), seed=seed).view("blue").road


@pytest.mark.sweep
@settings(max_examples=40)
@given(st.integers(0, 2**32))
def test_every_stop_lies_on_a_way_to_the_last_battle_and_no_encounter_is_on_the_road_twice(seed):
    stops = road(seed)
    assert {to for it in stops for to in it.leads_to} == {it.id for it in stops if it.step}
    assert [it.kind for it in stops if not it.leads_to] == ["last_battle"]
    assert max(Counter(it.fight.encounter for it in stops if it.kind == "battle").values()) == 1


def test_the_seed_lays_the_road():
    assert road(1) == road(1) != road(2)


def test_each_of_the_first_two_regions_has_two_bosses_to_draw_from():
    drawn = {(it.region, it.fight.encounter) for seed in range(8) for it in road(seed) if it.kind == "boss"}
    assert Counter(region for region, _ in drawn) == {"marches": 2, "fen": 2}


def in_the_dark(**scenario):
    relics = table(Relic, lamp={"customs": Customs(far_sight=1)})
    return muster(small(customs=Customs(unknown=100), relics=relics), squad="pair", difficulty="normal", **scenario)


def test_an_unknown_stop_shows_nothing_until_the_squad_arrives():
    match = in_the_dark()
    stops = match.view("all").road
    assert {it.kind for it in stops if it.step == 0} == {"battle"}
    assert {(it.kind, it.title, it.fight, it.wares, it.recruits) for it in stops[:-1] if it.step} == {
        ("unknown", "", None, (), ())
    }
    assert stops[-1].kind == "last_battle"
    do(match, Travel(stops[0].id), Engage())
    win(match)
    view = do(match, Proceed(), Travel(stops[0].leads_to[0]))
    assert view.here.kind in ("camp", "shop", "shrine")
    assert view.here in view.road


def test_far_sight_shows_the_unknown_stops():
    assert "unknown" not in {it.kind for it in in_the_dark(relics=("lamp",)).view("blue").road}
