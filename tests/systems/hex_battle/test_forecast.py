"""Every field of a forecast."""

import pytest
from msgspec.structs import replace

from components.hex_battle.actions import Attack, Cast, Defend, Drink, Move, Skip, Wait
from components.hex_battle.content import Cleanse, Dash, Harm, Heal, Mend, Push, Summon
from components.hex_battle.events import Damage
from components.hex_battle.state import Status
from components.hex_battle.view import Fate, Forecast
from systems.refusal import Refused
from tests.systems.hex_battle.positions import (
    ability,
    at_enemy,
    at_friend,
    battle,
    blue,
    both_seats,
    hurt,
    play,
    red,
    side_of,
    skip_to,
    told,
    unit,
)

NOTHING = Forecast(
    life=0,
    armor=0,
    kills=False,
    damage=None,
    block_chance=0,
    evade_chance=0,
    retaliation=0,
    retaliation_damage=None,
    dies=False,
    path=(),
    area=(),
    fates=(),
    events=(),
)


def foretold(match, action):
    """Without its events, after checking that these are what then happens, and that asking changed nothing."""
    before = match.view("all")
    forecast = match.seat(match.to_act[0]).forecast(action)
    assert match.view("all") == before
    assert forecast.events
    assert tuple(told(match, action)[: len(forecast.events)]) == forecast.events
    return replace(forecast, events=())


def fate(name, side, life=0, armor=0, *, at=None, dies=False, gains=(), loses=()):
    return Fate(name, side, at or name, life, armor, dies, gains, loses)


@both_seats
def test_a_walk_and_a_blow_with_its_retaliation(own, foe):
    match = battle(own("a1"), foe("d1", damage=30, passives=("block", "evasion")), foe("k9"))
    assert foretold(match, Attack("D1", via="c1")) == replace(
        NOTHING,
        life=50,
        block_chance=15,
        evade_chance=20,
        retaliation=30,
        path=("a1", "b1", "c1"),
        damage=Damage(50, 100, 5, 5, 0, "physical", 0, (), 0, 50),
        retaliation_damage=Damage(30, 100, 5, 5, 0, "physical", 0, (), 0, 30),
        fates=(fate("a1", side_of(own), -30, at="c1"), fate("d1", side_of(foe), -50)),
    )


def test_in_a_forecast_nobody_blocks_or_evades():
    target = red("b1", statuses=[Status("defending", 1, 0), Status("evasive", 1, 80)])
    forecast = battle(blue("a1"), target, block_chance=100).seat("blue").forecast(Attack("b1"))
    assert (forecast.life, forecast.block_chance, forecast.evade_chance) == (50, 100, 80)


def test_a_shot_that_kills_through_armor():
    match = battle(blue("a1", style="ranged"), red("c1", life=30, armor=20), red("k9"))
    assert foretold(match, Attack("c1")) == replace(
        NOTHING,
        life=30,
        armor=20,
        kills=True,
        fates=(fate("c1", "red", -30, -20, dies=True),),
        damage=Damage(50, 100, 5, 5, 0, "physical", 0, (("steady_aim", 20),), 20, 60),
    )


def test_a_retaliation_that_kills():
    forecast = foretold(battle(blue("a1", life=20), red("c1")), Attack("c1", via="b1"))
    assert (forecast.dies, forecast.kills, forecast.retaliation) == (True, False, 20)
    assert forecast.fates == (fate("a1", "blue", -20, at="b1", dies=True), fate("c1", "red", -50))


def test_the_house_rule_on_retaliation_is_foreseen():
    match = play(battle(blue("a1"), blue("c1"), red("b1"), retaliation="once"), Attack("b1"), Skip())
    assert foretold(match, Attack("b1")).retaliation == 0


def test_a_move_has_a_path_and_nothing_else():
    assert foretold(battle(blue("a1"), red("k9")), Move("c1")) == replace(NOTHING, path=("a1", "b1", "c1"))


def test_a_wait_comes_to_nothing():
    assert foretold(battle(blue("a1"), red("k9")), Wait()) == NOTHING


@pytest.mark.parametrize(
    ("stance", "status"), [(Defend(), Status("defending", 1, 3)), (Skip(), Status("poised", 1, 2))]
)
def test_a_stance_shows_the_status_gained_and_none_that_was_there(stance, status):
    match = battle(blue("a1", statuses=[Status("hasted", 2, 1)]), red("k9", statuses=[status]))
    assert foretold(match, stance) == replace(NOTHING, fates=(fate("a1", "blue", gains=(status,)),))


def test_a_potion_shows_what_it_heals():
    match = battle(blue("a1", **hurt(150)), red("k9"), potions={"blue": ("salve",)})
    assert foretold(match, Drink("salve")) == replace(NOTHING, fates=(fate("a1", "blue", 50),))


def test_an_area_sums_the_hits_on_the_aimed_unit_and_lists_everyone_caught():
    blast = ability(Harm(100), Harm(20), target="area", range=9, radius=1)
    match = battle(blue("e1", blast), blue("b1"), red("a1", armor=55), red("c1"))
    assert foretold(match, Cast(1, "a1")) == replace(
        NOTHING,
        life=5,
        armor=55,
        area=("a1", "b1", "a2"),
        damage=Damage(50, 100, 5, 5, 0, "physical", 0, (), 0, 50),
        fates=(fate("b1", "blue", -60), fate("a1", "red", -5, -55)),
    )


@pytest.mark.parametrize(("target", "to"), [("area", "a1"), ("self", None)])
def test_with_nobody_aimed_at_there_are_only_fates(target, to):
    match = battle(blue("a2", ability(Harm(100), target=target, radius=1, affects="enemies")), red("b1", life=9))
    assert replace(foretold(match, Cast(1, to)), area=()) == replace(NOTHING, fates=(fate("b1", "red", -9, dies=True),))


def test_a_leap_and_a_push_are_fates_and_no_path():
    forecast = foretold(battle(blue("a1", at_enemy(Dash(), Push())), red("d1"), red("k9")), Cast(1, "d1"))
    assert (forecast.path, forecast.fates) == ((), (fate("a1", "blue", at="c1"), fate("d1", "red", at="e1")))


def test_a_unit_pushed_between_two_hits_dies_where_the_last_finds_it():
    match = battle(blue("a1", at_enemy(Harm(10), Harm(10), Push(), Harm(900))), red("b1"))
    assert foretold(match, Cast(1, "b1")).fates == (fate("b1", "red", -200, at="c1", dies=True),)


@pytest.mark.parametrize(
    ("effect", "stats", "change"),
    [
        (Mend(30), {"max_armor": 20}, {"armor": 20}),
        (Cleanse(), {"statuses": [Status("rooted", 1), Status("hasted", 1)]}, {"loses": ("rooted",)}),
        (Harm(100), {"statuses": [Status("shielded", 1, 90)]}, {}),
        (Harm(100), {"statuses": [Status("shielded", 1, 50)]}, {"loses": ("shielded",)}),
        (Heal(30), {}, None),
    ],
)
def test_whoever_is_hit_or_changed_has_a_fate_and_nobody_else(effect, stats, change):
    match = battle(blue("a1", at_friend(effect)), blue("b1", **stats), red("k9"))
    assert foretold(match, Cast(1, "b1")).fates == (() if change is None else (fate("b1", "blue", **change),))


def test_a_gain_of_charges_is_a_fate():
    match = battle(blue("a1", ability(Heal(1))), red("k9"), potions={"blue": ("tonic",)})
    assert foretold(skip_to(play(match, Cast(1)), "a1"), Drink("tonic")).fates == (fate("a1", "blue"),)


def test_a_summons_is_foreseen_by_the_name_that_it_will_have():
    match = battle(blue("a1", ability(Summon("bat"))), red("k9"))
    assert foretold(match, Cast(1)) == replace(NOTHING, area=("a1",))
    assert unit(match, "bat#1")


def test_an_illegal_action_has_no_forecast():
    with pytest.raises(Refused, match="out of range"):
        battle(blue("a1"), red("k9")).seat("blue").forecast(Attack("k9"))
