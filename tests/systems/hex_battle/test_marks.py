"""Which hexes light up. Most of these fields are a single rank."""

import pytest

from components.hex_battle.actions import Attack, Cast, Move
from components.hex_battle.content import Harm, Heal
from components.selection import Tap
from tests.systems.hex_battle.positions import (
    ability,
    battle,
    blue,
    both_seats,
    play,
    red,
)


def marks(match, *taps):
    seat = match.seat(match.to_act[0])
    for tap in taps:
        seat.tap(Tap(control=tap) if ":" in tap or tap.isalpha() else Tap(tap))
    return seat.marks()


def lane(*units, **options):
    return battle(*units, size=(11, 1), **options)


@both_seats
def test_the_hexes_in_reach_are_lit_and_those_of_a_full_run_are_amber(own, foe):
    assert marks(lane(own("a1"), foe("k1"))) == {"a1": "selected", "b1": "move", "c1": "move", "d1": "tiring"}


@pytest.mark.parametrize(
    ("stats", "before", "mark"),
    [
        ({"style": "hybrid"}, (), "tiring"),
        ({"style": "ranged"}, (), "move"),
        ({"passives": ("tireless",)}, (), "move"),
        ({}, (Cast(1),), "move"),
    ],
)
def test_no_hex_is_amber_for_a_unit_that_a_full_run_would_not_weaken(stats, before, mark):
    assert marks(play(lane(blue("a1", ability(Heal(1)), **stats), red("k1")), *before))["d1"] == mark


@both_seats
@pytest.mark.parametrize(("at", "mark"), [("c1", "attack"), ("f1", "attack"), ("g1", None)])
def test_an_enemy_is_lit_if_it_can_be_struck_now_or_after_a_walk(own, foe, at, mark):
    lit = marks(lane(own("b1"), own("a1"), foe(at)))
    assert (lit.get(at), lit.get("a1")) == (mark, None)


@pytest.mark.parametrize(("obstacles", "mark"), [((), "attack"), (("c1",), None)])
def test_an_engaged_archers_target_is_lit_if_it_can_step_away(obstacles, mark):
    assert marks(lane(blue("b1", style="ranged"), red("a1"), red("k1"), obstacles=obstacles)).get("k1") == mark


def test_after_the_move_only_enemies_are_lit_and_after_the_action_only_walks():
    assert marks(play(lane(blue("a1"), red("c1")), Move("b1"))) == {"b1": "selected", "c1": "attack"}
    assert marks(play(lane(blue("b1"), red("c1")), Attack("c1"))) == {"b1": "selected", "a1": "move"}


def test_an_aimed_move_is_chosen_among_the_others():
    lit = marks(lane(blue("a1"), red("d1")), "b1")
    assert lit == {"a1": "selected", "b1": "chosen", "c1": "move", "d1": "attack"}


def test_an_aimed_blow_lights_only_its_target():
    assert marks(battle(blue("e5"), red("f5"), red("d5")), "f5") == {"e5": "selected", "f5": "aimed"}


@pytest.mark.parametrize("tap", ["wait", "defend", "item:salve"])
def test_an_aimed_stance_or_potion_lights_only_the_unit(tap):
    assert marks(lane(blue("a1"), red("c1"), potions={"blue": ("salve",)}), tap) == {"a1": "selected"}


@pytest.mark.parametrize(("speed", "mark"), [(3, "tiring"), (4, "move")])
def test_a_distant_enemy_lights_the_hexes_to_strike_from(speed, mark):
    match = battle(blue("c5", speed=speed), red("f5"), obstacles=("f4", "f6"))
    assert marks(match, "f5") == {"c5": "selected", "e5": "chosen", "e4": mark, "e6": mark, "f5": "aimed"}


@pytest.mark.parametrize(
    ("target", "cells"), [("enemy", "d1 g1"), ("ally", "a1 b1"), ("hex", "c1 e1"), ("area", "a1 b1 c1 d1 e1")]
)
def test_an_armed_ability_lights_its_targets(target, cells):
    user = blue("b1", ability(Heal(1)), ability(Heal(1), target=target, range=4 if target == "enemy" else 3))
    match = lane(user, blue("a1"), red("d1"), red("g1"), red("h1"))
    lit = marks(match, "slot:2")
    after_a_walk = {"f1": "far_target"} if target in ("hex", "area") else {}
    assert lit == {"b1": "selected"} | dict.fromkeys(cells.split(), "target") | after_a_walk


def test_an_aimed_area_is_lit_around_its_centre():
    match = lane(blue("a1", ability(Harm(100), target="area", range=4, radius=1)), red("k1"))
    assert marks(match, "slot:1", "d1") == {"a1": "selected", "c1": "area", "d1": "aimed", "e1": "area"}


def test_an_area_around_the_user_is_lit_with_no_aim():
    match = lane(blue("b1", ability(Harm(100), radius=1)), red("k1"))
    assert marks(match, "slot:1") == {"a1": "area", "b1": "area", "c1": "area"}
