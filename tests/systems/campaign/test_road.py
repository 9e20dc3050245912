from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.campaign.scenario import CampaignScenario
from game.match.match import Match


def road(seed):
    return Match.new("campaign", CampaignScenario(squad="coven", difficulty="easy"), seed=seed).view("blue").road


@pytest.mark.sweep
@given(st.integers(0, 2**32))
def test_every_path_has_ten_to_twelve_battles_and_ends_with_the_last(seed):
    stops = {stop.id: stop for stop in road(seed)}

    @cache
    def battles_from(name):
        stop = stops[name]
        assert stop.leads_to or stop.kind == "last_battle"
        onward = {count for other in stop.leads_to for count in battles_from(other)} or {0}
        return {count + bool(stop.fight) for count in onward}

    assert {count for stop in stops.values() if stop.step == 0 for count in battles_from(stop.id)} <= {10, 11, 12}
    assert battles_from.cache_info().currsize == len(stops), "a stop cannot be reached"
    assert {stop.kind for stop in stops.values()} >= {"camp", "shop", "shrine"}
    assert len({stop.region for stop in stops.values()}) == 3


def test_the_seed_lays_the_road():
    assert road(1) == road(1) != road(2)
