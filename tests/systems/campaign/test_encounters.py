"""Encounters with fields, missions, allies and marks of their own."""

import pytest
from msgspec.structs import replace

from components.campaign.actions import Engage, Proceed
from components.campaign.boosts import Boost
from components.campaign.customs import Customs
from components.campaign.encounters import Encounter, Field, Post
from components.campaign.events import BattleBegan
from components.core import Outcome
from components.hex_battle.actions import Move
from components.hex_battle.missions import Mission
from systems.refusal import BadScenario
from tests.systems.campaign.runs import do
from tests.systems.campaign.small import LORE, alter, at, cast, go_on, member, muster, small, told, turn_of, unit, win

YARD = Field(
    title="Yard", size=(5, 5), terrain=(". . . . .", "? ? ? ? ?", "? ? ? ? ?", ". . . . .", ". . . . ."), chance=".#"
)
RATS = Post(kind="rat", at=("a5", "b5", "a4"), name="boss"), Post(kind="rat", at=("d5", "e5"))


def meeting(*road, options=None, **parts):
    encounter = Encounter(**{"title": "Yard", "foes": RATS, "field": YARD} | parts)
    return at("battle", *road, vale={"battles": {"yard": encounter}}, **options or {})


def test_the_seed_varies_the_ground_and_the_posts_but_closes_no_post():
    fields = [meeting(options={"seed": seed}).view("blue").battlefield for seed in range(12)]
    assert len({it.terrain.obstacles for it in fields}) > 8
    assert {unit.at for it in fields for unit in it.units if unit.name == "boss"} == {"a5", "b5", "a4"}
    assert not any("a4" in it.terrain.obstacles for it in fields)


def test_the_squad_starts_where_the_field_says_but_not_on_a_post():
    field = replace(YARD, starts=("a1", "b1", "c1", "e5"))
    assert meeting(field=field).view("blue").starts == ("a1", "b1", "c1")


def test_the_battle_names_its_encounter_and_its_mission_decides_it():
    match = meeting(mission=Mission("slay", unit="boss"))
    assert told(match, Engage())[0] == BattleBegan("1b", "yard", "slay")
    report = cast(match, "Ann", "smite", "boss").view("blue").report
    assert (report.won, report.reason, report.encounter) == (True, "slay", "yard")


def test_an_ally_fights_for_blue_without_the_foes_boosts_and_its_death_can_lose_the_run():
    miller = Post(kind="archer", at=("a1",), name="miller", title="Miller", power=50)
    match = meeting(allies=(miller,), mission=Mission("protect", unit="miller"), options={"foes": Boost(life=50)})
    ally = unit(match, "miller")
    assert (ally.side, ally.max_life, ally.profile.title, unit(match, "boss").max_life) == ("blue", 40, "Miller", 150)
    do(match, Engage())
    assert cast(match, "boss", "smite", "miller").result == Outcome("red", "protect")


def test_a_posts_life_is_scaled_on_top_of_its_power_and_its_damage_is_not():
    usual, lasting = (Post(kind="archer", at=(at,), name=at, power=50, life=n) for at, n in (("a1", 100), ("c3", 300)))
    match = meeting(allies=(usual, lasting))
    assert (unit(match, "a1").max_life, unit(match, "c3").max_life) == (40, 120)
    assert unit(match, "a1").profile.damage == unit(match, "c3").profile.damage


def test_those_who_break_out_keep_their_wounds_and_one_may_stay_behind():
    match = meeting(field=replace(YARD, terrain=()), mission=Mission("break_out", cells=("c3",), count=5))
    do(alter(match, "Ann", life=61, armor=7), Engage())
    do(turn_of(match, "Ann"), Move("c3"))
    view = match.view("blue")
    assert (view.report.won, view.summary.fallen) == (True, ())
    assert [(it.life, it.armor) for it in view.squad] == [(61, 7), (80, 0)]


@pytest.mark.parametrize(("victim", "gold", "marks"), [("boss", 45, {"saved": None}), ("rat_2", 30, {})])
def test_an_optional_goal_pays_and_leaves_its_mark(victim, gold, marks):
    goals = {"mission": Mission("slay", unit="rat_2"), "bonus": Mission("slay", unit="boss")}
    match = meeting(**goals, mark="saved", options={"customs": Customs(bonus_gold=50)})
    do(match, Engage())
    for foe in dict.fromkeys((victim, "rat_2")):
        cast(match, "Ann", "smite", foe)
    view = match.view("blue")
    assert (view.report.gold, view.report.bonus, view.summary.marks) == (gold, bool(marks), marks)


def test_a_mark_brings_one_unit_to_a_later_battle_and_keeps_another_away():
    friend = Post(kind="guard", at=("a1",), name="friend", needs="saved")
    match = meeting(foes=(RATS[0], replace(RATS[1], unless="saved")), allies=(friend,), mark="saved")
    assert [it.name for it in match.view("blue").battlefield.units] == ["Ann", "Bob", "boss", "rat_2"]
    do(match, Engage())
    win(match)
    fight = do(match, Proceed()).road[1].fight
    assert [it.name for it in (*fight.allies, *fight.foes, *fight.promised)] == ["friend", "boss"]
    assert [it.name for it in go_on(match).view("blue").battlefield.units] == ["Ann", "Bob", "friend", "boss"]


def test_a_reinforcement_comes_in_its_round():
    match = meeting(foes=(RATS[0], replace(RATS[1], arrives=2)))
    assert [it.name for it in do(match, Engage()).battle.units if it.side == "red"] == ["boss"]
    assert turn_of(match, "rat_2").view("blue").battle.round == 2


def test_a_scenario_may_ask_for_an_encounter_that_the_road_never_deals():
    hidden = Encounter(id="den", title="Den", foes=("slinger",), by_event=True)
    content = small(vale={"battles": LORE.regions["vale"].battles | {"den": hidden}})
    terms = {"squad": "pair", "difficulty": "normal", "road": ("battle",) * 3}
    assert {it.title for it in muster(content, **terms).view("blue").road} == {"Rats"}
    assert [it.title for it in muster(content, **terms, meets=("den",)).view("blue").road] == ["Den", "Rats", "Rats"]
    with pytest.raises(BadScenario, match="'dem'; did you mean 'den'"):
        muster(content, **terms, meets=("dem",))


def test_a_blacksmiths_work_counts_in_the_battle_and_is_gone_after_it():
    smith = replace(LORE.blacksmith, boost=Boost(armor=25, damage=20), mends=0)
    match = meeting(options={"kinds": ("guard", "blacksmith"), "blacksmith": smith})
    assert (unit(match, "Ann").armor, unit(match, "Ann").profile.damage) == (65, 60)
    do(match, Engage())
    win(cast(match, "boss", "sting", "Ann"))
    assert (member(match, "Ann").armor, member(match, "Ann").stats.damage) == (35, 50)


def test_the_foes_get_the_difficultys_boost():
    cruel = {"normal": replace(LORE.difficulties["normal"], foes=Boost(armor=12))}
    assert unit(meeting(options={"difficulties": cruel}), "boss").armor == 12
