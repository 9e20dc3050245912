"""Taps on a field with ground: why a walk is refused, from where a target is struck, and ending a turn in one."""

import pytest

from components.hex_battle.actions import Attack, Cast, Defend, Move, Skip
from components.hex_battle.content import Harm, Heal, Inflict
from components.hex_battle.missions import Mission
from components.hex_battle.state import Status
from tests.systems.hex_battle.positions import (
    ability,
    at_enemy,
    at_friend,
    battle,
    blue,
    both_seats,
    drawn,
    hurt,
    play,
    red,
    side_of,
)
from tests.systems.hex_battle.test_taps import tap

METEOR = ability(Harm(100), target="area", range=9, announced=True)


def lane(*units, **tiles):
    """Two ranks, of which the second is walled off but for b2."""
    walls = tuple(f"{file}2" for file in "acdefghi")
    return battle(*units, size=(9, 2), terrain=drawn((9, 2), **tiles), obstacles=walls, advanced=True)


@pytest.mark.parametrize(
    ("tiles", "enemy", "to", "code"),
    [
        ({}, "i1", "e1", "too_far"),
        ({}, "i1", "a2", "not_empty"),
        ({"water": "b1"}, "i1", "b1", "impassable"),
        ({"water": "b1"}, "i1", "c1", "way_closed"),
        ({"water": "b1"}, "i1", "e1", "too_far"),
        ({"rough": "b1"}, "i1", "d1", "rough_going"),
        ({"rough": "b1"}, "i1", "e1", "too_far"),
        ({}, "b2", "d1", "held_up"),
        ({"rough": "b1"}, "b2", "d1", "rough_going"),
        ({"rough": "b1"}, "e1", "e1", "rough_going"),
        ({}, "f1", "f1", "out_of_range"),
    ],
)
def test_a_refusal_names_what_is_in_the_way(tiles, enemy, to, code):
    assert tap(lane(blue("a1"), red(enemy), **tiles).seat("blue"), to).refusal == code


def chosen(match):
    return tap(match.seat("blue"), "f5").choice.action.via


@pytest.mark.parametrize(
    ("tiles", "via"),
    [({}, "e5"), ({"high": "e6"}, "e6"), ({"cover": "e4"}, "e4"), ({"cover": "e4", "high": "e6"}, "e6")],
)
def test_a_blow_is_struck_from_the_best_ground(tiles, via):
    assert chosen(battle(blue("c5", speed=4), red("f5"), terrain=drawn(**tiles))) == via


def test_fire_counts_twice_for_a_unit_that_would_stay_in_it():
    """A full run to e4 or e6 costs 30 of this blow: more than entering the fire does, but less than staying."""
    assert chosen(battle(blue("c5", damage=300), red("f5", life=900), terrain=drawn(fire="e5"))) != "e5"


def test_a_blow_is_not_struck_from_under_an_announced_one():
    match = battle(red("f5", METEOR), blue("c5"), advanced=True)
    assert chosen(play(match, Cast(1, "e5"), Skip())) != "e5"


@pytest.mark.parametrize(("goal", "speed"), [("hold", 4), ("break_out", 3)])
def test_a_blow_is_struck_from_the_hex_that_serves_the_mission(goal, speed):
    assert chosen(battle(blue("c5", speed=speed), red("f5"), mission=Mission(goal, cells=("e6",)))) == "e6"


def test_a_friend_in_the_sweep_counts_against_a_hex():
    sweep = at_enemy(Harm(100), range=1, radius=1)
    terrain = drawn(high="e5")  # from there the sweep hits harder, but two of the three whom it hits are friends
    match = battle(
        blue("c5", sweep, speed=4, resist={"physical": 100}), red("f5"), blue("g5"), blue("f6"), terrain=terrain
    )
    assert tap(match.seat("blue"), "slot:1", "f5").choice.action.via != "e5"


@both_seats
@pytest.mark.parametrize(("enemy", "stance"), [("k9", Skip()), ("f1", Defend())])
def test_a_unit_that_has_moved_and_has_no_target_ends_its_turn_in_one_tap(own, foe, enemy, stance):
    match = play(battle(own("a1"), foe(enemy)), Move("b1"))
    assert tap(match.seat(side_of(own)), "end_turn:").action == stance
    assert match.view("all").active == enemy


@pytest.mark.parametrize(
    ("abilities", "others", "deed", "ends"),
    [
        ((), (), None, False),
        ((), (red("c1"),), Move("b1"), False),
        ((), (red("b1"),), Attack("b1"), True),
        ((at_enemy(Harm(100), range=3),), (red("e1"),), Move("b1"), False),
        ((at_enemy(Harm(100), range=2),), (red("e1"),), Move("b1"), True),
        ((at_enemy(Harm(100), cost=9),), (red("e1"),), Move("b1"), True),
        ((at_friend(Heal(9)),), (blue("e1", **hurt(100)),), Move("b1"), False),
        ((at_friend(Heal(9)),), (blue("e1"),), Move("b1"), True),
        ((ability(Inflict("inspired", 1, 2)),), (), Move("b1"), True),
    ],
)
def test_one_tap_ends_no_turn_that_has_a_use(abilities, others, deed, ends):
    match = play(battle(blue("a1", *abilities), *others, red("k9", speed=1)), *filter(None, [deed]))
    assert bool(tap(match.seat("blue"), "end_turn:").action) == ends


def test_a_unit_that_has_acted_in_fire_is_left_to_walk_out_of_it():
    match = play(battle(blue("a1"), red("b1"), terrain=drawn(fire="a1")), Attack("b1"))
    assert tap(match.seat("blue"), "end_turn:").action is None


def test_one_that_cannot_leave_an_announced_blow_defends_in_one_tap():
    """The announcer has no charges left, and is too slow to be a threat otherwise."""
    archer = blue("a1", style="ranged", statuses=[Status("rooted", 2)])
    match = play(battle(red("h1", METEOR, charges=1), archer, advanced=True), Cast(1, "a1"), Skip(), Attack("h1"))
    assert tap(match.seat("blue"), "end_turn:").action == Defend()


def test_a_harder_blow_is_not_worth_the_unit_s_life():
    match = battle(blue("c5", damage=900, life=30), red("f5", life=9000, damage=1), terrain=drawn(fire="e5"))
    assert chosen(match) != "e5"
