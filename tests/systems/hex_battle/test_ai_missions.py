"""The opponents play each mission from either side, and do not throw a battle away."""

from functools import partial

import pytest

from components.core import Outcome
from components.hex_battle.actions import Attack
from components.hex_battle.missions import Mission
from systems.grids.hexes import distance
from tests.systems.hex_battle import positions
from tests.systems.hex_battle.minds import LEVELS, after_its_turn, against_statues, choice, choices, unerring
from tests.systems.hex_battle.positions import HIDDEN, blue, both_seats, drawn, hurt, play, red, side_of, unit

battle = partial(positions.battle, advanced=True)
every_level = pytest.mark.parametrize("level", LEVELS)


@unerring
@both_seats
def test_it_goes_for_the_leader_and_for_the_ward_though_another_is_weaker(level, own, foe):
    for mission in Mission("slay", side_of(own), "f5"), Mission("protect", side_of(foe), "f5", rounds=9):
        assert choice(battle(own("e5", life=900), foe("f5"), foe("d5", defense=3), mission=mission), level).to == "f5"


@unerring
@both_seats
def test_a_hurt_leader_or_ward_keeps_out_of_reach_where_another_unit_would_fight(level, own, foe):
    def gap(mission):
        match = battle(own("e5", life=110, speed=4), own("e6"), foe("g5", speed=2), foe("g6", speed=2), mission=mission)
        return distance(after_its_turn(match, level if mission else "expert").at, "g5")

    assert gap(None) <= 2
    assert gap(Mission("slay", side_of(foe), "e5")) > 3 < gap(Mission("protect", side_of(own), "e5", rounds=5))


def test_a_guard_stays_by_its_ward_on_the_side_of_the_enemy():
    match = battle(blue("c7"), blue("c5"), red("k5", speed=1), mission=Mission("protect", unit="c5", rounds=9))
    cell = after_its_turn(match).at
    assert distance(cell, "c5") <= 2
    assert distance(cell, "k5") < distance("c5", "k5")


@unerring
@both_seats
def test_enough_units_run_for_the_exit_past_an_enemy(level, own, foe):
    mission = Mission("break_out", side_of(own), cells=("k4", "k5"), count=2, rounds=5)
    match = battle(own("a4"), own("a5"), foe("c8", life=900), mission=mission)
    assert against_statues(match, side_of(own), level).result == Outcome(side_of(own), "break_out")


def test_it_bars_the_way_out():
    match = battle(red("h8"), blue("a5", speed=2), mission=Mission("break_out", cells=("k5",)))
    cell = after_its_turn(match).at
    assert distance("a5", cell) + distance(cell, "k5") <= distance("a5", "k5") + 1


@unerring
@both_seats
@pytest.mark.parametrize("owner", ["blue", "red"])
def test_it_takes_the_marked_hexes_whoever_has_the_mission(level, own, foe, owner):
    match = battle(own("a5"), foe("a9", life=900), mission=Mission("hold", owner, cells=("g2",), count=2))
    assert against_statues(match, side_of(own), level, rounds=4).result == Outcome(side_of(own), "hold")


def test_it_stalls_while_time_is_on_its_side_and_presses_when_it_is_not():
    def gap(mission):
        match = battle(blue("e5", life=50, speed=4), red("h5", speed=2, damage=60), mission=mission)
        return distance(after_its_turn(match).at, "h5")

    assert gap(Mission("hold_out", rounds=3)) > 3 > gap(Mission("hold_out", "red", rounds=3))


@every_level
def test_no_level_misses_a_win(level):
    slay = battle(blue("e5"), red("f5", life=10), red("d5", life=50), mission=Mission("slay", unit="f5"))
    assert {it.to for it in choices(slay, level)} == {"f5"}
    out = battle(blue("e5"), red("d5", life=10), red("a1"), mission=Mission("break_out", cells=("g5",)))
    assert {getattr(it, "via", None) or it.to for it in choices(out, level)} <= {"g5", "d5"}
    assert after_its_turn(out, level) is None
    only_from_above = battle(blue("c5"), red("e5", life=60), terrain=drawn(high="d4"))
    assert choices(only_from_above, level) == {Attack("e5", "d4")}


@every_level
def test_no_level_slips_into_its_death_or_off_the_hex_that_wins(level):
    doomed = battle(blue("e5", **hurt(20)), blue("a1"), red("f5"))
    assert not any(isinstance(it, Attack) for it in choices(doomed, level))
    holding = partial(battle, blue("e5"), red("g5"), mission=Mission("hold", cells=("e5",)))
    for action in choices(holding(), level):
        assert unit(play(holding(), action), "e5").at == "e5"


@every_level
@pytest.mark.parametrize("away", [{"statuses": [HIDDEN]}, {"arrives": 3}], ids=("hidden", "yet to come"))
def test_it_plays_on_with_no_enemy_in_sight_and_wins_once_one_shows(level, away):
    match = battle(blue("a1"), red("b1", life=1), red("f5", life=40, **away), mission=Mission("destroy"))
    assert against_statues(match, "blue", level, rounds=16).result == Outcome("blue", "destroy")


@unerring
def test_the_stronger_side_takes_bad_exchanges_rather_than_a_draw(level):
    match = battle(blue("a1", life=900, damage=20), red("b1", life=100, damage=120), size=(2, 1))
    assert against_statues(match, "blue", level, rounds=50).result == Outcome("blue", "elimination")
