"""The opponents use the ground, see dangers coming, and find their way."""

from functools import partial

import pytest

from components.hex_battle.actions import Attack, Cast, Defend, Move
from components.hex_battle.content import Dash, Harm, Leave, Push, Stealth
from components.hex_battle.events import Hit
from components.hex_battle.state import Status
from systems.grids.hexes import distance
from systems.hex_battle.ai.dangers import Dangers
from systems.hex_battle.ai.memory import last_seen
from systems.hex_battle.ai.situation import Situation
from tests.systems.hex_battle import positions
from tests.systems.hex_battle.minds import LEVELS, after_its_turn, against_statues, choice, choices, unerring
from tests.systems.hex_battle.positions import ability, at_enemy, blue, drawn, hurt, lives, play, red

battle = partial(positions.battle, advanced=True)
METEOR = ability(Harm(150), target="area", range=9, radius=1, announced=True)


def test_it_strikes_from_high_ground_and_its_twin_does_not_care():
    match = battle(blue("c5"), red("e5"), terrain=drawn(high="d6"))
    assert choice(match) == Attack("e5", "d6") != choice(match, "groundless")


def test_an_archer_shoots_and_then_takes_cover():
    match = partial(battle, blue("c5", style="ranged"), red("g5", style="ranged"), terrain=drawn(cover="c6"))
    assert (after_its_turn(match()).at, after_its_turn(match(), "groundless").at) == ("c6", "c5")


@unerring
def test_it_steps_out_of_fire_and_does_not_walk_through_it_to_its_death(level):
    assert after_its_turn(battle(blue("e5"), red("f5"), terrain=drawn(fire="e5")), level).at != "e5"
    match = battle(blue("a1", **hurt(15)), red("c1", life=10), size=(3, 1), terrain=drawn((3, 1), fire="b1"))
    assert after_its_turn(match, level).life == 15


@unerring
def test_it_steps_out_of_an_announced_blow(level):
    match = play(battle(red("f5", METEOR), blue("d5", style="ranged")), Cast(1, "d5"), Defend())
    assert distance(after_its_turn(match, level).at, "d5") > 1


def test_it_announces_a_blow_on_those_who_cannot_leave_and_not_on_one_who_can():
    rooted = [Status("rooted", 2)]
    assert isinstance(choice(battle(blue("c5", METEOR, style="ranged"), red("g5", statuses=rooted))), Cast)
    assert choice(battle(blue("c5", METEOR, style="ranged"), red("g5"))) == Attack("g5")


def test_it_lays_fire_under_the_enemy():
    blaze = ability(Leave("fire"), target="area", range=9, radius=1)
    cast = choice(battle(blue("a1", blaze, speed=1), red("h5"), red("i5")))
    assert distance(cast.to, "h5") <= 1 >= distance(cast.to, "i5")


@pytest.mark.parametrize("behind", [{"obstacles": ("e6",)}, {"terrain": drawn(fire="e6")}])
def test_it_walks_round_to_push_an_enemy_into_a_rock_or_a_fire(behind):
    match = battle(blue("c5", at_enemy(Harm(50), Push(), range=1)), red("e5"), **behind)
    assert choice(match) == Cast(1, "e5", "d4")


def test_a_leap_and_an_ability_count_as_danger():
    def danger(*abilities, **stats):
        view = battle(blue("a5"), red("g5", *abilities, **stats)).view("blue")
        return Dangers(Situation(view, [])).at("a5").worst

    pounce = at_enemy(Dash(), Harm(120), range=3)
    assert (danger(), danger(pounce), danger(pounce, charges=0), danger(at_enemy(Harm(80)))) == (0, 60, 0, 40)


def test_it_remembers_where_an_enemy_hid_and_looks_for_it_there():
    match = play(battle(red("i8", ability(Stealth(9))), blue("a1")), Cast(1), Move("k8"))
    assert last_seen(match.view("blue"), match.events("blue")) == {"i8": "i8"}
    assert distance(after_its_turn(match).at, "i8") == distance("a1", "i8") - 3


def test_the_quick_do_not_leave_the_slow_behind():
    def goes(*friends):
        return distance("a5", after_its_turn(battle(blue("a5", speed=6), *friends, red("y5"), size=(26, 9))).at)

    assert goes(blue("a4", speed=2), blue("a6", speed=2)) <= 4 < goes()


@unerring
def test_it_goes_round_by_the_far_gap_when_a_friend_plugs_the_near_one(level):
    units = red("b4", life=5000, damage=20), red("b6", damage=20, speed=4), blue("b3", life=5000, damage=1)
    match = positions.battle(*units, size=(9, 7), obstacles=("a4", "c4", "d4", "e4", "f4", "g4", "i4"))
    events = against_statues(match, "red", level, rounds=4).events("all")
    assert any(isinstance(event, Hit) and event.unit == "b6" for event in events)


@pytest.mark.parametrize("level", LEVELS)
def test_a_shooter_that_cannot_get_away_from_a_deadly_enemy_still_shoots(level):
    match = positions.battle(red("e5", style="ranged", life=60), blue("e4", damage=90, speed=6))
    assert not any(isinstance(it, Move) for it in choices(match, level))
    after_its_turn(match, "expert" if level in LEVELS[:2] else level)
    assert lives(match)["e4"] < 200
