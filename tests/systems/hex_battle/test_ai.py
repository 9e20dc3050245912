"""Each behaviour of the enemy, in a small position."""

from collections import Counter
from functools import partial

import pytest

from components.hex_battle.actions import Attack, Cast, Defend, Drink, Move, Skip, Wait
from game.content.hex_battle import stock_battles, stock_catalogue
from game.lab.hex_claims import opening
from game.match.match import Match
from systems.grids.hexes import distance
from tests.systems.hex_battle import positions
from tests.systems.hex_battle.minds import after_its_turn, choice
from tests.systems.hex_battle.positions import blue, play, red, unit

pytestmark = pytest.mark.sweep
battle = partial(positions.battle, content=stock_catalogue())


def test_it_finishes_the_weak():
    assert choice(battle(blue("e5"), red("f5"), red("d5", life=40, max_life=200))).to == "d5"


def test_it_goes_where_it_does_the_most_damage():
    assert choice(battle(blue("e5"), red("f5", defense=12), red("d5", defense=1))).to == "d5"


def test_it_catches_several_in_one_sweep_and_spares_its_friends():
    foes = red("g5"), red("f6"), red("f4")
    assert choice(battle(blue("d5", abilities=("sweep",)), *foes)) == Cast(1, via="f5")
    hemmed_in = battle(blue("a1", abilities=("sweep",)), blue("a2", life=30), red("b1", damage=10))
    assert isinstance(choice(hemmed_in), Attack)


def test_an_archer_shoots_and_then_keeps_out_of_reach():
    match = battle(blue("e5", style="ranged", life=80, temperament="wary"), red("h5"))
    assert choice(match) == Attack("h5")
    assert distance(after_its_turn(match).at, "h5") > 4


def test_it_pulls_back_when_low_and_fights_when_not():
    def ends_at(life):
        return after_its_turn(battle(blue("e5", life=life, max_life=200, speed=4), red("g5", speed=2), blue("a5"))).at

    assert distance(ends_at(200), "g5") == 1
    assert distance(ends_at(20), "g5") > 3


def test_a_guardian_stays_by_its_friends_where_a_hunter_runs_ahead():
    def apart(temperament):
        friend = blue("b5", style="ranged")
        return distance(
            after_its_turn(
                battle(blue("c5", damage=20, temperament=temperament), friend, red("k5", style="ranged"))
            ).at,
            "b5",
        )

    assert apart("guardian") == 1 < apart("hunter")


def test_a_guardian_covers_the_wounded():
    match = battle(blue("c8", temperament="guardian"), blue("c5", life=30, max_life=200), red("h3"))
    cell = after_its_turn(match).at
    assert distance(cell, "c5") == 1
    assert distance(cell, "h3") <= distance("c5", "h3")


def test_it_heals_a_friend_in_need_before_it_attacks_and_drinks_when_badly_hurt():
    healer = blue("a1", damage=20, style="ranged", abilities=("laying_on_hands",), temperament="guardian")
    assert choice(battle(healer, blue("c1", life=40, max_life=150), red("g1"))).to == "c1"
    assert choice(battle(healer, blue("c1"), red("g1"))).to == "g1"
    potions = {"blue": ("healing_draught",)}
    assert choice(battle(blue("a1", life=40, max_life=200), red("k9"), potions=potions)) == Drink("healing_draught")


def test_the_vengeful_go_for_whoever_hurt_them_and_hunters_for_the_weakest():
    def target(temperament):
        match = battle(red("f5"), blue("e5", life=400, temperament=temperament), red("d5", life=110, max_life=200))
        return choice(play(match, Attack("e5"), Defend())).to

    assert (target("vengeful"), target("hunter")) == ("f5", "d5")


def test_it_waits_for_an_enemy_that_must_come_first_and_defends_when_threatened():
    assert choice(battle(blue("a5"), red("h5"))) == Wait()
    assert choice(play(battle(blue("a1"), red("b1")), Attack("b1"))) == Defend()


def test_it_never_runs_away_for_ever():
    match = battle(blue("a1", life=20, max_life=200, speed=6, temperament="wary"), red("k9", speed=1, life=900))
    while match.view("all").round < 10:
        play(match, choice(match) if match.to_act == ("blue",) else Skip())
    assert distance(unit(match, "a1").at, "k9") == 1


def test_it_does_not_know_where_a_hidden_unit_is():
    def answer(cell):
        match = battle(red("f5", abilities=("vanish",)), blue("c5", abilities=("sweep",)), red("k9"))
        return choice(play(match, Cast(1), Move(cell)))

    assert answer("d5") == answer("i5")


def test_the_levels_differ_in_how_often_they_take_another_play():
    match, errors = battle(blue("e5"), red("f5"), red("d5", life=40)), Counter()
    for level in "recruit", "veteran", "expert":
        for seed in range(200):
            errors[level] += getattr(choice(match, level, seed), "to", None) != "d5"
    assert errors["expert"] == 0
    assert 40 < errors["veteran"] < 80 < 120 < errors["recruit"] < 160


@pytest.mark.sweep
def test_veteran_beats_a_focus_fire_script_with_equal_squads():
    won = 0
    for seed in range(12):
        side, other = ("blue", "red")[:: 1 if seed % 2 else -1]
        match = Match.new("hex", opening(seed // 2), {side: "veteran", other: "focus_fire"}, seed, record=False)
        match.play_ais()
        won += match.result.winner == side
    assert won >= 8


@pytest.mark.sweep
def test_every_stock_battle_is_fought_to_its_end():
    for scenario in stock_battles():
        match = Match.new("hex", scenario, {"blue": "veteran", "red": "recruit"}, record=False)
        match.play_ais()
        assert match.result.reason != "limit", scenario.title
