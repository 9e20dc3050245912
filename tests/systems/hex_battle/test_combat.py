import esper
import pytest

from components.core import Acted, Health
from components.hex_battle.actions import Attack, Defend, Move, Skip
from components.hex_battle.events import Hit
from components.hex_battle.state import AttackIntent
from systems.hex_battle.combat import Combat
from systems.hex_battle.units import entity_of
from systems.refusal import Refused
from tests.systems.hex_battle.positions import battle, blue, play, red, unit


def test_the_processor_alone_turns_an_intent_into_a_blow_and_a_retaliation():
    match = battle(blue("a1"), red("b1", damage=30))
    match.view("all")
    attacker, target = entity_of("a1"), entity_of("b1")
    esper.add_component(attacker, AttackIntent("a1", "b1"))
    Combat().process()
    assert [esper.component_for_entity(it, Health).current for it in (attacker, target)] == [170, 150]
    assert esper.has_component(attacker, Acted)
    assert not esper.has_component(attacker, AttackIntent)


@pytest.mark.parametrize(
    ("attacker", "at", "target", "lost"),
    [
        ({"attack": 8}, "b1", {}, 65),
        ({"attack": 30}, "b1", {}, 90),
        ({}, "b1", {"defense": 30}, 10),
        ({"damage_type": "fire"}, "b1", {"resist": {"fire": 25}}, 38),
        ({"damage_type": "cold"}, "b1", {"resist": {"cold": -50, "physical": 100}}, 75),
        ({}, "b1", {"resist": {"physical": 100}}, 0),
        ({"damage": 1}, "b1", {"resist": {"physical": 99}}, 1),
        ({"life": 49, "max_life": 200}, "b1", {}, 35),
        ({"life": 50, "max_life": 200}, "b1", {}, 50),
        ({"style": "ranged"}, "b1", {}, 25),
        ({"style": "ranged", "passives": ("brawler",)}, "b1", {}, 50),
        ({"style": "hybrid"}, "b1", {}, 50),
        ({"style": "hybrid"}, "d1", {}, 60),
        ({"style": "ranged"}, "h1", {}, 45),
    ],
)
def test_the_damage_formula(attacker, at, target, lost):
    match = play(battle(blue("a1", **attacker), red(at, **target)), Attack(at))
    assert 200 - unit(match, at).life == lost


@pytest.mark.parametrize(("start", "passives", "lost"), [("a1", (), 45), ("b1", (), 50), ("a1", ("tireless",), 50)])
def test_only_a_full_run_weakens_the_blow(start, passives, lost):
    match = play(battle(blue(start, passives=passives), red("e1")), Attack("e1", via="d1"))
    assert 200 - unit(match, "e1").life == lost


@pytest.mark.parametrize(
    ("at", "passives", "left"), [("b1", (), (150, 40)), ("c1", (), (180, 0)), ("c1", ("pierce",), (140, 40))]
)
def test_armor_takes_only_shots_that_do_not_pierce(at, passives, left):
    match = play(battle(blue("a1", style="hybrid", passives=passives), red(at, armor=40)), Attack(at))
    assert (unit(match, at).life, unit(match, at).armor) == left


@pytest.mark.parametrize(("rule", "second_loses"), [("always", 50), ("once", 0)])
def test_retaliation_follows_the_house_rule(rule, second_loses):
    match = play(battle(blue("a1"), blue("c1"), red("b1"), retaliation=rule), Attack("b1"), Skip(), Attack("b1"))
    assert (unit(match, "a1").life, unit(match, "c1").life) == (150, 200 - second_loses)


def test_life_steal_gives_back_half_and_quick_hands_draw_no_answer():
    sucker = blue("a1", life=100, max_life=200, passives=("life_steal", "no_retaliation"))
    assert unit(play(battle(sucker, red("b1")), Attack("b1")), "a1").life == 125


def test_a_block_takes_no_damage_and_still_retaliates():
    match = play(battle(red("b1"), blue("a1"), block_chance=100), Defend(), Attack("b1"))
    assert (unit(match, "b1").life, unit(match, "a1").life) == (200, 150)
    assert not match.can_undo("blue")


def test_evasion_comes_as_often_as_it_says():
    games = (play(battle(blue("a1"), red("b1", passives=("evasion",)), seed=seed), Attack("b1")) for seed in range(300))
    evaded = sum(isinstance(it, Hit) and it.averted == "evaded" for game in games for it in game.events("all"))
    assert 40 <= evaded <= 80


def test_nobody_shoots_with_an_enemy_beside_it_and_obstacles_block_only_walking():
    match = battle(blue("a1", style="ranged"), red("b1"), red("e1"), obstacles=("a2",))
    for action, cause in (Attack("e1"), "next to it"), (Move("b2"), "no free path"):
        with pytest.raises(Refused, match=cause):
            play(match, action)
    assert unit(play(battle(blue("a1", style="ranged"), red("c1"), obstacles=("b1",)), Attack("c1")), "c1").life == 140
