"""Blows, shots and retaliations; armor, blocks and evasions."""

import esper
import pytest

from components.core import Acted, Health
from components.hex_battle.actions import Attack, Defend, Move, Skip
from components.hex_battle.events import (
    Damage,
    Died,
    Hit,
)
from components.hex_battle.scenario import Fighter, HexScenario
from components.hex_battle.state import AttackIntent, Status
from components.messages import Ended
from game.match.match import Match
from systems.hex_battle.combat import Combat
from systems.hex_battle.units import entity_of
from tests.systems.hex_battle.positions import (
    CONTENT,
    battle,
    blue,
    both_seats,
    legal,
    lives,
    play,
    red,
    refusal,
    side_of,
    told,
    unit,
)

FIRST_ROLL = {0: 9, 19: 95, 20: 164, 99: 14}
"""A seed for each of these first rolls, which go from 0 to 99."""


def test_the_processor_alone_turns_an_intent_into_a_blow_and_a_retaliation():
    match = battle(blue("a1"), red("b1", damage=30))
    match.view("all")
    attacker, target = entity_of("a1"), entity_of("b1")
    esper.add_component(attacker, AttackIntent("a1", "b1"))
    Combat().process()
    assert [esper.component_for_entity(it, Health).current for it in (attacker, target)] == [170, 150]
    assert esper.has_component(attacker, Acted)
    assert not esper.has_component(attacker, AttackIntent)


@both_seats
def test_a_blow_ignores_armor_and_a_target_that_survives_retaliates(own, foe):
    match = battle(own("a1", armor=7), foe("b1", armor=40, damage=30, damage_type="cold"))
    untouched = {"shield_lost": 0, "armor_lost": 0, "block_chance": 0, "evade_chance": 0, "averted": None}
    blow = Hit(
        unit="a1",
        target="b1",
        at="b1",
        cause="blow",
        damage_type="physical",
        **{"life_lost": 50, "armor": 40, "life": 150, **untouched},
        damage=Damage(50, 100, 5, 5, 0, "physical", 0, (), 0, 50),
    )
    answer = Hit(
        unit="b1",
        target="a1",
        at="a1",
        cause="retaliation",
        damage_type="cold",
        **{"life_lost": 30, "armor": 7, "life": 170, **untouched},
        damage=Damage(30, 100, 5, 5, 0, "cold", 0, (), 0, 30),
    )
    assert told(match, Attack("b1"), viewer=side_of(foe)) == [blow, answer]
    assert lives(match) == {"a1": 170, "b1": 150}


@pytest.mark.parametrize(
    ("life", "left"), [(51, {"a1": 165, "b1": 1, "k9": 200}), (50, {"a1": 200, "k9": 200}), (9, {"a1": 200, "k9": 200})]
)
def test_a_unit_with_no_life_left_is_gone_and_does_not_retaliate(life, left):
    assert lives(play(battle(blue("a1"), red("b1", life=life), red("k9")), Attack("b1"))) == left


def test_a_killing_hit_takes_only_the_life_that_there_was_and_frees_the_hex():
    match = battle(blue("a1"), red("b1", life=9), red("k9"))
    hit, death = told(match, Attack("b1"))
    assert (hit.life_lost, hit.life, death) == (9, 0, Died("b1", "b1", "a1"))
    assert unit(play(match, Move("b1")), "a1").at == "b1"


def test_a_retaliation_can_kill():
    match = battle(blue("a1", life=50), red("b1"))
    assert told(match, Attack("b1"))[2:] == [Died("a1", "a1", "b1"), Ended("red", "elimination")]


@pytest.mark.parametrize(("rule", "second_loses"), [("always", 20), ("once", 0)])
def test_retaliation_follows_the_house_rule(rule, second_loses):
    match = battle(blue("a1"), blue("c1"), red("b1", life=900, damage=20), retaliation=rule)
    play(match, Attack("b1"), Skip(), Attack("b1"))
    assert (unit(match, "a1").life, unit(match, "c1").life) == (180, 200 - second_loses)
    assert unit(play(match, Skip(), Defend(), Attack("b1")), "a1").life == 160


@pytest.mark.parametrize(
    ("style", "at", "code"),
    [
        ("melee", "b1", None),
        ("melee", "c1", "out_of_range"),
        ("hybrid", "d1", None),
        ("hybrid", "e1", "out_of_range"),
        ("ranged", "z26", None),
    ],
)
def test_melee_reaches_a_neighbour_hybrid_three_hexes_and_ranged_anywhere(style, at, code):
    assert refusal(battle(blue("a1", style=style), red(at), size=(26, 26)), Attack(at)) == code


@pytest.mark.parametrize(("armor", "losses"), [(0, (0, 60)), (40, (40, 20)), (60, (60, 0)), (61, (60, 0))])
def test_a_shot_takes_armor_before_life_and_draws_no_retaliation(armor, losses):
    match = battle(blue("a1", style="hybrid"), red("c1", style="ranged", armor=armor))
    (hit,) = told(match, Attack("c1"))
    assert (hit.cause, hit.armor_lost, hit.life_lost) == ("shot", *losses)
    target = unit(match, "c1")
    assert (target.armor, target.life) == (hit.armor, hit.life) == (armor - losses[0], 200 - losses[1])


@both_seats
@pytest.mark.parametrize("style", ["hybrid", "ranged"])
@pytest.mark.parametrize("at", ["c1", "d1"])
def test_nobody_shoots_with_an_enemy_next_to_it_but_it_may_strike(own, foe, style, at):
    match = battle(own("a1", style=style), foe("a2"), foe(at))
    assert refusal(match, Attack(at)) == "engaged"
    assert legal(match, Attack) == [Attack("a2")]


def test_a_step_away_frees_the_shot():
    match = battle(blue("b1", style="ranged"), red("a1"), red("e1"))
    assert unit(play(match, Attack("e1", via="c1")), "e1").life == 150


def test_obstacles_and_units_never_block_shots():
    match = battle(blue("a1", style="ranged"), blue("b1"), red("d1"), red("e1"), obstacles=("c1",))
    assert lives(play(match, Attack("e1"))) == {"a1": 200, "b1": 200, "d1": 200, "e1": 140}


def attacked(target, roll, **rules):
    return told(battle(blue("a1"), target, seed=FIRST_ROLL[roll], **rules), Attack("b1"), only=Hit)[0]


@pytest.mark.parametrize(("roll", "averted", "life"), [(19, "blocked", 200), (20, None, 165)])
def test_a_defender_blocks_twenty_times_in_a_hundred(roll, averted, life):
    units = Fighter(**red("b1", initiative=2)), Fighter(**blue("a1", initiative=1))
    match = play(Match.new("hex", HexScenario(units=units), seed=FIRST_ROLL[roll], content=CONTENT), Defend())
    hit = told(match, Attack("b1"))[0]
    assert (hit.block_chance, hit.averted, unit(match, "b1").life) == (20, averted, life)


@pytest.mark.parametrize(
    ("chance", "roll", "averted"), [(0, 0, None), (1, 0, "blocked"), (99, 99, None), (100, 99, "blocked")]
)
def test_the_chance_to_block_is_a_house_rule(chance, roll, averted):
    assert attacked(red("b1", statuses=[Status("defending", 1, 3)]), roll, block_chance=chance).averted == averted


def test_only_a_defender_has_that_chance():
    hit = attacked(red("b1"), 0, block_chance=100)
    assert (hit.block_chance, hit.life) == (0, 150)


@pytest.mark.parametrize(("roll", "averted", "life"), [(19, "evaded", 200), (20, None, 150)])
def test_evasion_comes_as_often_as_it_says(roll, averted, life):
    hit = attacked(red("b1", passives=("evasion",)), roll)
    assert (hit.evade_chance, hit.averted, hit.life) == (20, averted, life)


@pytest.mark.parametrize(("roll", "averted"), [(19, "evaded"), (20, "blocked")])
def test_whoever_fails_to_evade_may_still_block(roll, averted):
    target = red("b1", passives=("evasion",), statuses=[Status("defending", 1, 3)])
    assert attacked(target, roll, block_chance=100).averted == averted


def test_each_attack_casts_a_new_die():
    match = battle(blue("a1"), blue("c1"), red("b1", passives=("evasion",)), seed=FIRST_ROLL[19])
    hits = told(match, Attack("b1"), Skip(), Attack("b1"), only=Hit)
    assert [hit.averted for hit in hits if hit.cause == "blow"] == ["evaded", None]


def test_a_block_takes_no_damage_and_still_retaliates():
    match = play(battle(red("b1"), blue("a1"), block_chance=100), Defend(), Attack("b1"))
    assert lives(match) == {"b1": 200, "a1": 150}


def test_a_blocked_shot_costs_neither_shield_nor_armor():
    match = battle(
        red("c1", armor=30, statuses=[Status("shielded", 2, 9)]), blue("a1", style="ranged"), block_chance=100
    )
    (hit,) = told(match, Defend(), Attack("c1"), only=Hit)
    assert (hit.averted, hit.shield_lost, hit.armor, hit.life) == ("blocked", 0, 30, 200)


def test_a_retaliation_is_never_blocked_or_evaded():
    match = battle(blue("a1", passives=("evasion", "block")), red("b1"), seed=FIRST_ROLL[0])
    assert unit(play(match, Attack("b1")), "a1").life == 150
