"""Each goal, won and lost by either side; optional goals; reinforcements."""

import esper
import pytest

from components.core import Outcome
from components.hex_battle.actions import Attack, Cast, Move, Skip
from components.hex_battle.content import Push, Summon
from components.hex_battle.events import Escaped, Heralded, Reinforced
from components.hex_battle.missions import Mission, Objective
from components.hex_battle.state import Status
from tests.systems.hex_battle.positions import (
    HIDDEN,
    ability,
    at_enemy,
    battle,
    blue,
    both_seats,
    lives,
    play,
    red,
    refusal,
    side_of,
    told,
    unit,
)


def until(match, number):
    """Skip until this round starts, or the battle ends."""
    while not match.result and match.view("all").round < number:
        play(match, Skip())
    return match


def progress(match):
    return [it.progress for it in match.view("all").objectives]


def test_a_mission_and_an_optional_goal_are_entities():
    match = battle(blue("a1"), red("k9"), mission=Mission("destroy"), bonus=Mission("protect", unit="a1"))
    assert sorted((it.optional, it.mission.goal) for _, it in esper.get_component(Objective)) == [
        (False, "destroy"),
        (True, "protect"),
    ]
    assert progress(match) == ["open", "open"]


@pytest.mark.parametrize(
    ("mission", "reason"),
    [(None, "elimination"), (Mission("destroy"), "destroy"), (Mission("hold_out", "red", rounds=5), "destroy")],
)
def test_a_side_that_is_wiped_out_loses_whatever_the_mission(mission, reason):
    assert play(battle(blue("a1"), red("b1", life=1), mission=mission), Attack("b1")).result == Outcome("blue", reason)


@both_seats
def test_slaying_the_leader_wins_and_slaying_another_does_not(own, foe):
    def after(target):
        units = own("b1"), foe("a1", life=1), foe("c1", life=1)
        return play(battle(*units, mission=Mission("slay", side_of(own), "a1")), Attack(target)).result

    assert (after("a1"), after("c1")) == (Outcome(side_of(own), "slay"), None)


def test_a_leader_that_dies_of_poison_as_its_turn_starts_ends_the_battle_there():
    dying = red("k9", life=5, statuses=[Status("poisoned", 2, 9)])
    assert play(battle(blue("a1"), dying, red("k1"), mission=Mission("slay", unit="k9")), Skip()).result == Outcome(
        "blue", "slay"
    )


@both_seats
@pytest.mark.parametrize(
    ("keys", "wins"),
    [
        ({"goal": "hold_out"}, True),
        ({"goal": "protect", "unit": "a1"}, True),
        ({"goal": "destroy"}, False),
        ({"goal": "slay", "unit": "k9"}, False),
        ({"goal": "break_out", "cells": ("e5",)}, False),
        ({"goal": "hold", "cells": ("e5",)}, False),
    ],
)
def test_the_end_of_the_last_round_wins_a_goal_of_lasting_and_loses_any_other(own, foe, keys, wins):
    match = play(until(battle(own("a1"), foe("k9"), mission=Mission(side=side_of(own), rounds=3, **keys)), 3), Skip())
    assert match.result is None
    assert play(match, Skip()).result == Outcome(side_of(own if wins else foe), keys["goal"])
    assert match.view("all").round == 3


@both_seats
def test_the_death_of_the_ward_loses(own, foe):
    match = battle(foe("b1"), own("a1", life=1), own("k9"), mission=Mission("protect", side_of(own), "a1"))
    assert play(match, Attack("a1")).result == Outcome(side_of(foe), "protect")


def flight(own=blue, foe=red, count=2, first=None):
    units = first or own("a1"), own("a2", life=1), foe("b2"), own("k9")
    return battle(*units, mission=Mission("break_out", side_of(own), cells=("c1", "a4"), count=count))


@both_seats
def test_a_unit_that_reaches_the_way_out_leaves_and_enough_of_them_win(own, foe):
    match = flight(own, foe)
    assert [(it.unit, it.state.at) for it in told(match, Move("c1"), only=Escaped)] == [("a1", "c1")]
    assert (unit(match, "a1"), match.view("all").objectives[0].score, match.result) == (None, 1, None)
    assert play(match, Move("a4")).result == Outcome(side_of(own), "break_out")


def test_the_last_unit_wins_by_leaving_though_none_is_left_on_the_field():
    match = battle(blue("a1"), red("k9"), mission=Mission("break_out", cells=("b1",)))
    assert play(match, Move("b1")).result == Outcome("blue", "break_out")


@pytest.mark.parametrize(("count", "result"), [(3, Outcome("red", "break_out")), (2, None)])
def test_a_break_out_is_lost_once_too_few_are_left(count, result):
    assert play(flight(count=count), Move("c1"), Skip(), Attack("a2")).result == result


def test_neither_the_enemy_nor_the_summoned_break_out():
    match = flight(first=blue("a1", ability(Summon("hound"), target="hex", range=2)))
    play(match, Cast(1, "c1"), Skip(), Skip(), Move("a4"))
    assert (match.view("all").objectives[0].score, len(lives(match))) == (0, 5)


def test_a_unit_that_is_pushed_onto_the_way_out_is_out():
    match = battle(red("a1", at_enemy(Push())), blue("b1"), mission=Mission("break_out", cells=("c1",)))
    assert play(match, Cast(1, "b1")).result == Outcome("blue", "break_out")


def hill(*units, side="blue"):
    return battle(*units, mission=Mission("hold", side, cells=("d5", "e5", "f5"), count=2))


@both_seats
@pytest.mark.parametrize("side", ["blue", "red"])
def test_whoever_has_more_units_on_the_hexes_at_the_end_of_enough_rounds_wins(own, foe, side):
    match = until(hill(own("d5"), own("e5"), foe("f5"), side=side), 2)
    held = match.view("all").objectives[0]
    assert (match.result, held.score, held.against) == (None, side == side_of(own), side != side_of(own))
    assert until(match, 3).result == Outcome(side_of(own), "hold")


@pytest.mark.parametrize(
    "units", [(blue("d5"), red("f5")), (blue("d5", statuses=[HIDDEN]), red("k9")), (blue("a1"), red("k9"))]
)
def test_nobody_holds_hexes_that_are_shared_evenly_empty_or_held_from_hiding(units):
    held = until(hill(*units), 4).view("all").objectives[0]
    assert (held.score, held.against) == (0, 0)


def test_the_summoned_hold_nothing():
    match = play(hill(blue("c5", ability(Summon("hound"), target="hex")), red("k9")), Cast(1, "d5"))
    assert until(match, 3).view("all").objectives[0].score == 0


def test_an_optional_goal_ends_no_battle_won_or_lost():
    won = play(battle(blue("a1"), red("b1", life=1), red("k9"), bonus=Mission("slay", unit="b1")), Attack("b1"))
    lost = until(battle(blue("a1"), red("k9"), bonus=Mission("destroy", rounds=1)), 2)
    assert [(progress(it), it.result) for it in (won, lost)] == [(["won"], None), (["lost"], None)]


@pytest.mark.parametrize(
    ("bonus", "met"),
    [
        (Mission("protect", unit="a1"), "won"),
        (Mission("protect", "red", "k9"), "lost"),
        (Mission("slay", unit="k9"), "lost"),
        (Mission("destroy"), "lost"),
    ],
)
def test_the_end_of_the_battle_settles_an_optional_goal(bonus, met):
    match = battle(blue("a1"), red("b1", life=1), red("k9"), mission=Mission("slay", unit="b1"), bonus=bonus)
    assert progress(play(match, Attack("b1"))) == ["won", met]


def test_a_leader_who_falls_last_meets_the_goal_of_destroying_all_too():
    match = battle(blue("a1"), red("b1", life=1), mission=Mission("slay", unit="b1"), bonus=Mission("destroy"))
    assert progress(play(match, Attack("b1"))) == ["won", "won"]


@pytest.mark.parametrize(
    ("mission", "result"),
    [
        (Mission("slay", unit="k9"), None),
        (Mission("destroy"), None),
        (Mission("slay", unit="b1"), Outcome("blue", "slay")),
    ],
)
def test_a_forecast_does_not_take_a_hidden_enemy_for_dead(mission, result):
    match = battle(blue("a1"), red("b1", life=1), red("k9", statuses=[HIDDEN]), mission=mission)
    assert match.seat("blue").forecast(Attack("b1")).result == result == play(match, Attack("b1")).result


def test_the_forecast_does_not_take_a_unit_that_leaves_for_dead():
    foretold = flight(count=1).seat("blue").forecast(Move("c1"))
    assert (foretold.dies, foretold.fates, foretold.result) == (False, (), Outcome("blue", "break_out"))


@both_seats
def test_a_reinforcement_is_announced_a_round_ahead_and_acts_in_the_round_of_its_coming(own, foe):
    match = battle(own("a1"), foe("k9"), foe("e5", arrives=3, initiative=99))
    assert not any(isinstance(it, Heralded) for it in match.events("all"))
    assert [it.unit for it in told(match, Skip(), Skip(), viewer=side_of(own), only=Heralded)] == ["e5"]
    assert unit(match, "e5") is None
    assert [it.state.at for it in told(match, Skip(), Skip(), only=Reinforced | Heralded)] == ["e5"]
    assert (match.view("all").sequence, match.view("all").arrivals) == (("e5", "a1", "k9"), ())


def test_a_reinforcement_whose_hex_is_taken_comes_on_the_nearest_free_one():
    match = battle(blue("a1"), red("k9"), red("a1", name="late", arrives=2), obstacles=("b1",))
    assert unit(until(match, 2), "late").at == "a2"


@pytest.mark.parametrize("hider", [blue, red])
def test_a_reinforcement_finds_whoever_hides_in_its_way(hider):
    """It would give the hiding place away by coming elsewhere."""
    hiders = hider("e5", statuses=[HIDDEN]), hider("e7", statuses=[HIDDEN])
    match = until(battle(blue("a1"), red("k9"), *hiders, red("e5", name="late", arrives=2)), 2)
    assert (unit(match, "e5").hidden, unit(match, "e7").hidden) == (False, True)


def test_a_summons_leaves_room_for_those_still_to_come():
    late = [red("k8", name=f"late {number}", arrives=9) for number in range(97)]
    caller = blue("a1", ability(Summon("bat"), target="hex", range=3))
    match = battle(caller, red("k9"), *[it | {"initiative": 1} for it in late])
    assert refusal(match, Cast(1, "b1")) is None
    assert refusal(until(match, 2), Cast(1, "a2")) == "no_room"


def test_a_reinforcement_with_no_room_waits_for_some():
    match = until(battle(blue("a1"), red("b1", life=1), red("b1", name="late", arrives=2), size=(2, 1)), 2)
    assert unit(match, "late") is None
    assert unit(until(play(match, Attack("b1")), 3), "late").at == "b1"


def test_a_side_with_more_to_come_has_not_lost():
    match = play(battle(blue("a1"), red("b1", life=1), red("c1", arrives=3, life=1)), Attack("b1"))
    assert until(match, 3).result is None
    assert play(match, Attack("c1", "b1")).result == Outcome("blue", "elimination")


def test_a_leader_who_has_yet_to_come_is_not_slain():
    assert (
        until(battle(blue("a1"), red("k9"), red("e5", arrives=4), mission=Mission("slay", unit="e5")), 3).result is None
    )


def test_a_reinforcement_counts_among_those_who_could_still_break_out():
    match = battle(blue("a1"), red("k9"), blue("e5", arrives=3), mission=Mission("break_out", cells=("c1",), count=2))
    assert play(match, Move("c1")).result is None


@pytest.mark.parametrize(("goal", "side", "progress"), [("slay", "blue", "lost"), ("protect", "red", "won")])
def test_a_unit_that_breaks_out_has_not_fallen(goal, side, progress):
    mission, bonus = Mission("break_out", "red", cells=("a1",), count=2), Mission(goal, side, "b1")
    match = play(battle(red("b1"), red("k9"), blue("a9"), mission=mission, bonus=bonus), Move("a1"))
    assert match.view("all").objectives[1].progress == progress
