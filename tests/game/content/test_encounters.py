"""The stock encounters, as a run sets them up."""

from collections import Counter
from functools import cache
from itertools import combinations

import pytest
from msgspec.structs import replace

from components.campaign.actions import Engage
from components.campaign.scenario import CampaignScenario
from game.content.campaign import stock_content
from game.match.match import Match
from systems.campaign.decks import encounters_of
from systems.campaign.foes import letters_of
from systems.grids.hexes import distance
from systems.hex_battle.ai.ways import steps_to
from systems.hex_battle.foresight.threats import ThreatMap
from tests.systems.campaign.runs import do, travel

CONTENT = stock_content()
LORE, KINDS = CONTENT.lore, CONTENT.catalogue.units
ENCOUNTERS = encounters_of(LORE)
BREAK_OUTS = [key for key, it in ENCOUNTERS.items() if it.mission and it.mission.goal == "break_out"]
SEEDS = range(4)
RELEASED = """
    toll ditch foragers mill gibbet baron torches feast drowned thirst lights ferry mother brood
    watch procession hunt mourners champions queens
"""
each = pytest.mark.parametrize("name", ENCOUNTERS)


@cache
def met(name, seed):
    """The fight and its opening position in its own region, for a starting squad: promoted once, after the marches."""
    home, key = ENCOUNTERS[name].region, ("gate_watch", "gallows_band", "coven")[seed % 3]
    squad = LORE.squads[key]
    if home != "marches":
        squad = replace(squad, members=tuple(KINDS[it].promotes_to for it in squad.members), gear=())
    content = replace(CONTENT, lore=replace(LORE, regions={home: LORE.regions[home]}, squads={key: squad}))
    scenario = CampaignScenario(squad=key, difficulty="normal", road=("battle",), meets=(name,))
    match = Match.new("campaign", scenario, {"blue": "human", "red": "human"}, seed, content=content, record=False)
    fight = travel(match).here.fight
    assert fight.encounter == name
    return fight, do(match, Engage()).battle


def goals_of(encounter):
    return [it for it in (encounter.mission, encounter.bonus) if it]


@pytest.mark.parametrize("region", LORE.regions)
def test_a_region_has_twelve_plain_battles_four_or_six_hard_ones_and_two_for_events(region):
    own = [it for it in ENCOUNTERS.values() if it.region == region]
    sorts = Counter("event" if it.by_event else "hard" if it.elite else "plain" for it in own)
    assert sorts == {"plain": 12, "hard": 4 if region == "marches" else 6, "event": 2}


@pytest.mark.parametrize("region", LORE.regions)
def test_a_region_has_every_mission_and_no_more_than_a_third_is_plain_destruction(region):
    goals = Counter(it.mission.goal if it.mission else "destroy" for it in ENCOUNTERS.values() if it.region == region)
    assert set(goals) == {"destroy", "slay", "hold_out", "protect", "break_out", "hold"}
    assert 3 * goals["destroy"] <= goals.total()


def test_the_ids_of_the_last_release_stay():
    assert set(RELEASED.split()) <= set(ENCOUNTERS)


def test_no_two_share_a_title_a_field_or_an_aftermath():
    for texts in zip(*[(it.title, it.field.terrain, it.aftermath) for it in ENCOUNTERS.values()], strict=True):
        assert all(texts)
        assert len(set(texts)) == len(ENCOUNTERS)


def test_a_mark_is_left_by_a_rescue_and_heeded_only_in_what_can_come_later():
    regions = list(LORE.regions)
    left = {it.mark: it for it in ENCOUNTERS.values() if it.mark}
    assert len(left) == 6
    assert all(any(goal.goal == "protect" for goal in goals_of(it)) for it in left.values())
    heeded = [(left[post.needs], it) for it in ENCOUNTERS.values() for post in it.allies if post.needs]
    assert heeded
    assert all(regions.index(earlier.region) <= regions.index(later.region) for earlier, later in heeded)


@each
def test_it_has_room_for_any_squad_and_its_goals_name_those_who_always_come(name):
    encounter = ENCOUNTERS[name]
    assert 4 <= len(encounter.foes) <= 7
    assert all(2 <= len(post.at) <= 3 for post in (*encounter.foes, *encounter.allies))
    assert all(len(met(name, seed)[0].field.starts) >= 8 for seed in SEEDS)
    for goal in (it for it in goals_of(encounter) if it.unit):
        posts = encounter.foes if goal.goal == "slay" else encounter.allies
        assert [(it.needs, it.unless) for it in posts if it.name == goal.unit] == [(None, None)]


@each
def test_the_seed_varies_the_field_and_the_foes_places(name):
    fights = [met(name, seed)[0] for seed in SEEDS]
    assert len({it.field.terrain for it in fights}) > 1
    assert len({tuple(foe.at for foe in it.foes) for it in fights}) > 1


@each
def test_every_post_start_and_marked_hex_can_be_walked_to_even_if_chance_closes_all_that_it_can(name):
    encounter, terrain = ENCOUNTERS[name], met(name, 0)[1].terrain
    field = encounter.field
    walls = {"#", *(it.letter for it in CONTENT.catalogue.tiles.values() if not it.walkable)}
    closed = [cell for cell, it in letters_of(field).items() if it == "?" and walls & set(field.chance)]
    posts = [cell for it in (*encounter.foes, *encounter.allies) for cell in it.at]
    wanted = {*field.starts, *posts, *(cell for it in goals_of(encounter) for cell in it.cells)}
    assert wanted <= set(steps_to(frozenset(field.starts[:1]), terrain, frozenset(closed)))
    assert {*field.starts, *posts}.isdisjoint(terrain.hazards)


@each
def test_the_foes_do_not_start_in_one_clump_wherever_the_seed_puts_them(name):
    pairs = combinations([it.at for it in ENCOUNTERS[name].foes if not it.arrives], 2)
    assert max(min(distance(one, other) for one in these for other in those) for these, those in pairs) >= 4


@each
def test_no_fighter_or_ward_can_be_killed_before_its_first_turn(name):
    for seed in SEEDS:
        battle = met(name, seed)[1]
        threats, order = ThreatMap(battle, "blue"), battle.sequence
        for unit in (it for it in battle.units if it.side == "blue"):
            sooner = order[: order.index(unit.name)]
            assert sum(it.life for it in threats.peril(unit.at, unit.name).shares if it.unit in sooner) < unit.life


@pytest.mark.parametrize("name", BREAK_OUTS)
def test_nobody_can_walk_out_in_two_rounds_and_the_slowest_squad_has_rounds_to_spare(name):
    mission = ENCOUNTERS[name].mission
    for seed in SEEDS:
        fight, battle = met(name, seed)
        steps = steps_to(frozenset(mission.cells), battle.terrain)
        if mission.side == "red":
            assert all(steps[it.at] > 2 * it.stats.speed for it in fight.foes if not it.arrives)
        else:
            speeds, ways = [it.speed for it in KINDS.values() if it.faction == "company"], fight.field.starts
            assert min(steps[it] for it in ways) > 2 * max(speeds)
            assert not mission.rounds or mission.rounds >= max(steps[it] for it in ways) / min(speeds) + 5


def test_a_squad_of_three_can_lose_one_and_still_break_out_since_an_ally_goes_with_it():
    own = [ENCOUNTERS[it] for it in BREAK_OUTS if ENCOUNTERS[it].mission.side == "blue"]
    assert {(it.mission.count, sum(not post.needs for post in it.allies)) for it in own} == {(3, 1)}


def test_the_miller_is_inside_a_burning_mill_and_the_battle_is_for_him():
    for seed in SEEDS:
        battle = met("mill", seed)[1]
        [miller] = [it for it in battle.units if it.profile.kind == "stock:miller"]
        near = {tile.id for cell, tile in battle.terrain.tiles.items() if distance(cell, miller.at) <= 3}
        assert {"mill", "fire", "wall"} <= near
        assert [(it.mission.goal, it.mission.unit) for it in battle.objectives] == [("protect", miller.name)]
        assert miller.side == "blue"


@pytest.mark.parametrize(
    ("name", "tiles"),
    [("toll", {"water", "bridge", "gate", "palisade"}), ("ferry", {"water", "boat"}), ("gibbet", {"tree", "gallows"})],
)
def test_a_field_shows_what_its_title_says(name, tiles):
    assert tiles <= {it.id for it in met(name, 0)[1].terrain.tiles.values()}
