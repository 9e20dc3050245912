"""What an ability costs, where it may be aimed, and whom it catches."""

import pytest

from components.hex_battle.actions import Attack, Cast, Drink, Move, Skip, Wait
from components.hex_battle.content import (
    Cleanse,
    Dash,
    Harm,
    Heal,
    Inflict,
    Mend,
    Push,
    Recharge,
    Stealth,
    Summon,
    Taunt,
)
from components.hex_battle.events import AbilityUsed, Damage, Healed, Hit, StatusGained, TurnLost
from components.hex_battle.state import Status
from game.content.catalogue_check import faults_of
from tests.systems.hex_battle.positions import (
    CONTENT,
    ability,
    at_enemy,
    at_friend,
    battle,
    blue,
    both_seats,
    hurt,
    legal,
    lives,
    play,
    red,
    refusal,
    side_of,
    skip_to,
    told,
    unit,
)


@both_seats
def test_an_ability_is_the_action_costs_its_charges_and_is_announced(own, foe):
    blast = ability(Harm(100), target="area", range=5, radius=1, cost=2, title="Blast")
    match = battle(own("e1", ability(Heal(1)), blast, charges=5), foe("k9"))
    events = told(match, Cast(2, "a1"), viewer=side_of(foe))
    assert events == [AbilityUsed("e1", "e1_2", "Blast", "a1", ("a1", "b1", "a2"), 3)]
    assert (unit(match, "e1").charges, unit(match, "e1").max_charges, unit(match, "e1").acted) == (3, 5, True)


@pytest.mark.parametrize("first", [Attack("b1"), Cast(1), Drink("salve")])
def test_a_unit_that_has_acted_may_not_attack_cast_or_drink(first):
    match = play(battle(blue("a1", ability(Heal(1))), red("b1"), potions={"blue": ("salve", "salve")}), first)
    assert [refusal(match, it) for it in (Attack("b1"), Cast(1), Drink("salve"))] == ["acted"] * 3
    assert not legal(match, Attack | Cast | Drink | Wait)


@pytest.mark.parametrize(("charges", "code"), [(1, "no_charges"), (2, None)])
def test_an_ability_needs_as_many_charges_as_it_costs(charges, code):
    assert refusal(battle(blue("a1", ability(Heal(1), cost=2), charges=charges), red("k9")), Cast(1)) == code


def test_charges_are_for_the_whole_battle():
    match = skip_to(play(battle(blue("a1", ability(Heal(1), cost=2)), red("k9")), Cast(1)), "a1")
    assert (unit(match, "a1").charges, refusal(match, Cast(1))) == (1, "no_charges")


def test_a_cost_in_life_is_paid_last_past_shield_armor_and_resistance():
    guarded = {"armor": 9, "resist": {"physical": 50}, "statuses": [Status("shielded", 1, 30)]}
    match = battle(blue("a1", at_enemy(Harm(100), life_cost=20), **guarded), red("b1"))
    assert told(match, Cast(1, "b1"))[2:] == [
        Hit(
            unit=None,
            target="a1",
            at="a1",
            cause="life_cost",
            damage_type="physical",
            shield_lost=0,
            armor_lost=0,
            life_lost=20,
            armor=9,
            life=180,
        )
    ]


@pytest.mark.parametrize(("life", "code", "left"), [(20, "too_weak", 20), (21, None, 1)])
def test_a_cost_in_life_must_leave_some(life, code, left):
    match = battle(blue("a1", at_enemy(Harm(100), life_cost=20), life=life), red("b1"))
    assert (refusal(match, Cast(1, "b1")), unit(match, "a1").life) == (code, left)


def test_an_ability_may_cost_the_next_turn_and_only_that():
    match = battle(blue("a1", at_enemy(Harm(100), exhausts=True)), red("b1"))
    assert told(match, Cast(1, "b1"))[-1] == StatusGained("a1", Status("exhausted", 1))
    assert told(match, Move("a2"), Skip(), Skip(), only=TurnLost) == [TurnLost("a1", "exhausted")]
    assert (match.view("all").round, match.view("all").active) == (3, "a1")


def test_a_user_who_dies_of_its_own_blast_pays_nothing_more_and_drains_nothing():
    blast = ability(Harm(100, drain=50), target="area", radius=1, life_cost=1, exhausts=True)
    match = battle(blue("a1", blast, life=9), red("b1"), blue("k9"))
    assert not told(match, Cast(1, "b1"), only=StatusGained | Healed)
    assert lives(match) == {"b1": 150, "k9": 200}


@pytest.mark.parametrize(("aimed", "other"), [(at_enemy, red), (at_friend, blue)])
@pytest.mark.parametrize(("life", "code"), [(120, "too_healthy"), (119, None)])
def test_an_ability_may_need_a_wounded_target(aimed, other, life, code):
    match = battle(blue("a1", aimed(Heal(10), below=60)), other("b1", **hurt(life)), red("k9"))
    assert (refusal(match, Cast(1, "b1")), unit(match, "b1").life) == (code, 120 if code else 129)


def test_an_area_for_the_wounded_may_be_aimed_at_anyone_and_catches_only_them():
    blast = ability(Harm(100), target="area", range=3, radius=1, below=60)
    match = battle(blue("a1", blast), red("c1", **hurt(120)), red("d1", **hurt(119)))
    assert lives(play(match, Cast(1, "c1"))) == {"a1": 200, "c1": 120, "d1": 69}


def test_an_ability_is_never_blocked_or_evaded_and_draws_no_retaliation():
    slippery = red("b1", statuses=[Status("defending", 1, 0), Status("evasive", 1, 80)])
    assert told(battle(blue("a1", at_enemy(Harm(100))), slippery, block_chance=100), Cast(1, "b1"))[1:] == [
        Hit(
            unit="a1",
            target="b1",
            at="b1",
            cause="ability",
            damage_type="physical",
            shield_lost=0,
            armor_lost=0,
            life_lost=50,
            armor=0,
            life=150,
            damage=Damage(50, 100, 5, 5, 0, "physical", 0, (), 0, 50),
        )
    ]


@pytest.mark.parametrize(
    ("effects", "at", "left"),
    [
        ((Harm(100),), "b1", (150, 40)),
        ((Harm(100),), "c1", (190, 0)),
        ((Harm(100, pierce=True),), "c1", (150, 40)),
        ((Dash(), Harm(100)), "d1", (150, 40)),
        ((Harm(100), Dash()), "d1", (190, 0)),
    ],
)
def test_armor_takes_an_abilitys_damage_only_from_further_than_the_next_hex(effects, at, left):
    match = play(battle(blue("a1", at_enemy(*effects)), red(at, armor=40)), Cast(1, at))
    assert (unit(match, at).life, unit(match, at).armor) == left


def test_an_enemy_next_to_the_user_does_not_hinder_an_ability():
    assert unit(play(battle(blue("a1", at_enemy(Harm(100))), red("b1"), red("e1")), Cast(1, "e1")), "e1").life == 150


CELLS = (None, "a1", "b1", "c1", "d1", "e1", "f1", "g1", "h1")
"""No cell; the user; in range a friend, an enemy, an obstacle and nothing; beyond it nothing, a friend, an enemy."""


@both_seats
@pytest.mark.parametrize(
    ("target", "codes"),
    [
        ("self", "- - " + "needs_no_target " * 7),
        ("enemy", "needs_target no_enemy no_enemy - no_enemy no_enemy no_enemy no_enemy out_of_range"),
        ("ally", "needs_target - - no_ally no_ally no_ally no_ally out_of_range no_ally"),
        ("hex", "needs_target not_empty not_empty not_empty not_empty - out_of_range not_empty not_empty"),
        ("area", "needs_target - - - - - out_of_range out_of_range out_of_range"),
    ],
)
def test_where_each_kind_of_target_may_be_aimed(own, foe, target, codes):
    user = own("a1", ability(Heal(1), target=target, range=4))
    match = battle(user, own("b1"), foe("c1"), own("g1"), foe("h1"), obstacles=("d1",), size=(8, 1))
    assert [refusal(match.sandbox(), Cast(1, cell)) or "-" for cell in CELLS] == codes.split()
    allowed = [cell for cell, code in zip(CELLS, codes.split(), strict=True) if code == "-"]
    assert [cast.to for cast in legal(match, Cast)] == ([None] if target == "self" else allowed)


def caught(effect, to=None, own=blue, foe=red, **keys):
    """The user is e5. Friends stand 1 and 2 hexes to its left, and enemies 1, 2 and 3 to its right."""
    user = own("e5", ability(effect, Inflict("hasted"), **keys))
    match = battle(user, own("d5"), own("c5"), foe("f5"), foe("g5"), foe("h5"))
    events = told(match, Cast(1, to), only=StatusGained)
    return " ".join(sorted({event.unit for event in events if event.status.name == "hasted"}))


@both_seats
@pytest.mark.parametrize(
    ("effect", "to", "keys", "names"),
    [
        (Harm(10), None, {"radius": 1}, "d5 f5"),
        (Harm(10), None, {"radius": 2}, "c5 d5 f5 g5"),
        (Harm(10), None, {"radius": 2, "affects": "enemies"}, "f5 g5"),
        (Harm(10), None, {}, "e5"),
        (Heal(10), None, {"radius": 1}, "d5 e5 f5"),
        (Heal(10), None, {"radius": 1, "affects": "allies"}, "d5 e5"),
        (Harm(10), "f5", {"target": "area", "radius": 1}, "e5 f5 g5"),
        (Harm(10), "f5", {"target": "area", "radius": 2, "affects": "enemies"}, "f5 g5 h5"),
        (Harm(10), "f5", {"target": "enemy"}, "f5"),
        (Harm(10), "g5", {"target": "enemy", "range": 2, "radius": 1}, "f5 g5 h5"),
    ],
)
def test_whom_an_ability_catches(own, foe, effect, to, keys, names):
    assert caught(effect, to, own, foe, **keys) == names


HARMFUL = ["burning", "poisoned", "chilled", "stunned", "rooted", "taunted", "weakened", "exposed"]
HELPFUL = ["regenerating", "hasted", "shielded", "evasive", "inspired", "fortified"]


@pytest.mark.parametrize("effect", [Push(), Taunt(), *(Inflict(name) for name in HARMFUL)], ids=repr)
def test_a_hostile_area_around_its_user_spares_the_user(effect):
    assert caught(effect, radius=1) == "d5 f5"


@pytest.mark.parametrize(
    "effect",
    [Mend(1), Recharge(), Cleanse(), Stealth(), Dash(), Summon("bat"), Harm(1, on="self"), *map(Inflict, HELPFUL)],
    ids=repr,
)
def test_any_other_area_around_its_user_includes_the_user(effect):
    assert caught(effect, radius=1) == "d5 e5 f5"


@pytest.mark.parametrize(
    ("entry", "faults"),
    [
        (at_enemy(Harm(10), cost=1), ["an ability that deals damage must cost 2 or more"]),
        (at_enemy(Harm(10), cost=2), []),
        (at_enemy(Push()), ["an ability that costs 1 must be defensive: it may taunt, but not hinder, push or summon"]),
        (ability(Taunt(), Heal(1), radius=1), []),
    ],
)
def test_an_ability_that_deals_damage_costs_two_and_one_that_costs_one_is_defensive(entry, faults):
    assert [cause for _, cause in faults_of(entry, CONTENT)] == faults
