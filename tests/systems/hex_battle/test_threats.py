"""Who can hit a hex, and how hard. Most of these fields are a single rank, and `k1` is the unit under threat."""

import pytest

from components.hex_battle.actions import Attack, Cast, Defend, Move, Skip, Wait
from components.hex_battle.content import Dash, Harm, Inflict, Push
from components.hex_battle.state import Status
from systems.grids.cells import all_cells
from systems.hex_battle.foresight.threats import ThreatMap
from tests.systems.hex_battle.positions import (
    HIDDEN,
    ability,
    at_enemy,
    battle,
    blue,
    both_seats,
    hurt,
    play,
    red,
    side_of,
)

POUNCE = at_enemy(Dash(), Harm(120), range=3)


def lane(*units, **options):
    return battle(*units, size=(11, 1), **options)


def cells_for(view, name):
    """Its own hex and the free ones."""
    taken = {*view.terrain.closed, *(it.at for it in view.units if it.name != name)}
    return [cell for cell in all_cells(view.terrain.files, view.terrain.ranks) if cell not in taken]


def threatened(match, side="blue"):
    view = match.view(side)
    known, own = ThreatMap(view, side), [it.name for it in view.units if it.side == side]
    return " ".join(sorted({cell for name in own for cell in cells_for(view, name) if known.at(cell, name)}))


def lives_lost(match, name="k1"):
    known = ThreatMap(match.view("blue"), "blue")
    return {cell: found[0].toll.life for cell in cells_for(match.view("blue"), name) if (found := known.at(cell, name))}


def ways(match, cell):
    found = ThreatMap(match.view("blue"), "blue").at(cell, "k1")
    return [(it.enemy, it.walk, it.action, it.toll.life, it.toll.armor) for it in found]


def danger(match, cell):
    return ThreatMap(match.view("blue"), "blue").peril(cell, "k1").danger


@both_seats
@pytest.mark.parametrize(
    ("style", "cells"),
    [("melee", "b1 c1 d1"), ("hybrid", "b1 c1 d1 e1 f1"), ("ranged", "b1 c1 d1 e1 f1 g1 h1 i1 j1 k1")],
)
def test_an_enemy_threatens_what_it_can_walk_up_to_and_hit(own, foe, style, cells):
    assert threatened(lane(own("k1"), foe("a1", speed=2, style=style)), side_of(own)) == cells


def test_a_friends_hex_is_threatened_but_neither_an_obstacle_nor_an_enemys():
    assert threatened(lane(blue("g1"), red("e1"), red("f1"), obstacles=("c1",))) == "d1 g1 h1 i1 j1"


def test_threats_reach_across_the_ranks_and_stop_at_the_edge():
    assert threatened(battle(blue("a4"), red("b1", speed=1), size=(2, 4))) == "a1 a2 a3 b2 b3"


def test_a_hidden_enemy_shows_no_threat():
    assert threatened(battle(blue("a1"), red("c1", statuses=[HIDDEN]))) == ""


def test_a_full_run_weakens_a_blow_and_distance_a_shot():
    assert lives_lost(lane(blue("k1"), red("a1"))) == {"b1": 50, "c1": 50, "d1": 50, "e1": 45}
    shots = lives_lost(lane(blue("k1"), red("a1", style="ranged", speed=3)))
    assert [shots[cell] for cell in ("b1", "c1", "f1", "h1", "k1")] == [25, 60, 55, 50, 35]


def test_a_leap_goes_over_an_obstacle_after_a_walk():
    match = lane(blue("k1"), red("a1", POUNCE), obstacles=("d1",))
    assert ways(match, "f1") == [("a1", "c1", Cast(1, "f1"), 60, 0)]
    assert ways(match, "g1") == []


def test_an_area_reaches_past_its_range_by_its_radius():
    match = lane(blue("k1", armor=20), red("a1", ability(Harm(100), target="area", range=4, radius=1), speed=1))
    assert ways(match, "g1") == [("a1", "b1", Cast(1, "f1"), 30, 20)]
    assert ways(match, "h1") == []


def test_a_pull_before_the_blow_gets_past_armor_unless_something_is_in_the_way():
    hook = at_enemy(Push(2, pull=True), Harm(100), range=3)
    match = lane(blue("k1", armor=30), red("e1", hook, statuses=[Status("rooted", 1)]), obstacles=("d1",))
    assert lives_lost(match) == {"b1": 20, "c1": 20, "f1": 50, "g1": 50, "h1": 50}


def test_those_in_an_area_are_pushed_in_the_order_of_the_roster():
    gust = red("a1", at_enemy(Push(1), Harm(120), radius=1, affects="enemies"), statuses=[Status("rooted", 1)])
    victim, friend = blue("k1", armor=90), blue("c1")
    assert [lives_lost(lane(*order, gust))["b1"] for order in ((victim, friend), (friend, victim))] == [60, 50]


def test_a_blow_that_takes_more_life_and_a_shot_that_takes_more_in_all_are_both_listed():
    match = lane(blue("k1", armor=90), red("a1", style="ranged"))
    assert ways(match, "d1") == [("a1", "c1", Attack("d1"), 25, 0), ("a1", None, Attack("d1"), 0, 60)]


def test_a_curse_that_does_no_damage_is_a_light_threat():
    match = lane(blue("k1"), red("a1", at_enemy(Inflict("rooted"))))
    [threat] = ThreatMap(match.view("blue"), "blue").at("k1", "k1")
    assert (threat.toll.damage, [it.name for it in threat.toll.gains], danger(match, "k1")) == (0, ["rooted"], "light")


@pytest.mark.parametrize(
    ("stats", "cells"),
    [
        ({}, "b1 c1 d1 e1 f1 g1"),
        ({"charges": 0}, "b1 c1 d1 e1"),
        ({"statuses": [Status("rooted", 1)]}, "b1"),
        ({"statuses": [Status("chilled", 1, 2)]}, "b1 c1 d1 e1"),
        ({"statuses": [Status("stunned", 1)]}, ""),
        ({"statuses": [Status("burning", 1, 200)]}, ""),
    ],
)
def test_statuses_and_charges_count_as_the_enemys_turn_will_find_them(stats, cells):
    assert threatened(lane(blue("k1"), red("a1", POUNCE, **stats))) == cells


def test_a_taunted_enemy_threatens_only_its_taunter():
    match = lane(blue("k1"), blue("j1"), red("a1", statuses=[Status("taunted", 1, source="j1")]))
    assert (lives_lost(match), len(lives_lost(match, "j1"))) == ({}, 4)


def test_an_enemy_stunned_while_it_waits_is_a_threat_if_it_opens_the_next_round():
    stun = at_enemy(Inflict("stunned", 1), range=10)
    match = play(lane(red("a1"), blue("k1", stun, life=50)), Wait(), Cast(1, "a1"))
    assert (ways(match, "b1"), danger(match, "b1")) == ([("a1", None, Attack("b1"), 50, 0)], "deadly")


def test_a_lost_turn_spares_only_those_who_act_before_the_enemys_next():
    stun = at_enemy(Inflict("stunned", 1), range=10)
    match = play(lane(blue("j1"), red("a1"), blue("k1", stun)), Skip(), Wait(), Cast(1, "a1"))
    assert (lives_lost(match, "j1"), lives_lost(match)["b1"]) == ({}, 50)


def test_an_enemy_that_loses_two_turns_spares_the_unit_that_acts_between_them_and_its_next():
    match = play(lane(red("a1"), blue("k1", at_enemy(Inflict("stunned", 2), range=10))), Wait(), Cast(1, "a1"))
    assert threatened(match) == ""


@pytest.mark.parametrize(("turns", "grade"), [(1, "heavy"), (2, None)])
def test_a_unit_that_loses_its_own_turn_too_is_not_spared(turns, grade):
    foe = red("a1", statuses=[Status("stunned", turns)])
    assert danger(lane(blue("j1"), foe, blue("k1", statuses=[Status("stunned", 1)])), "b1") == grade


def timed(match, cell="b1"):
    return [(it.waits, it.toll.life) for it in ThreatMap(match.view("blue"), "blue").at(cell, "k1")]


@pytest.mark.parametrize(
    ("status", "found"),
    [
        (Status("shielded", 1, 40), [(True, 50), (False, 10)]),
        (Status("shielded", 2, 40), [(False, 10)]),
        (Status("defending", 1, 3), [(True, 50), (False, 35)]),
        (Status("exposed", 1, 3), [(False, 65)]),
        (Status("hidden", 1), [(False, 50)]),
    ],
)
def test_a_threat_after_a_wait_is_listed_where_it_is_worse(status, found):
    assert timed(lane(blue("j1"), red("a1"), blue("k1", statuses=[status]))) == found


def test_an_enemy_can_wait_for_a_unit_to_come_out_of_hiding_or_for_its_taunter_to_die():
    archer = red("a1", style="ranged", speed=1)
    assert timed(lane(blue("j1"), archer, blue("k1", statuses=[Status("hidden", 1)])), "d1") == [(True, 60)]
    taunted, dying = red("a1", statuses=[Status("taunted", 1, source="j1")]), [Status("poisoned", 1, 200)]
    assert timed(lane(blue("k1"), taunted, blue("j1", statuses=dying))) == [(True, 50)]


@pytest.mark.parametrize(("turns", "hurt"), [(1, True), (3, False)])
def test_a_unit_can_be_hurt_if_only_after_a_wait(turns, hurt):
    match = lane(blue("j1"), red("a1", style="ranged", speed=1), blue("k1", statuses=[Status("hidden", turns)]))
    assert ThreatMap(match.view("blue"), "blue").can_be_hurt("d1", "k1") == hurt


def test_an_enemy_cannot_wait_twice_nor_outwait_one_who_waited_first():
    match = play(lane(red("a1"), blue("k1", statuses=[Status("shielded", 2, 40)])), Wait())
    assert timed(match) == [(False, 10)]
    match = play(lane(blue("k1", statuses=[Status("shielded", 0, 40)]), blue("j1"), red("a1")), Wait())
    assert timed(match) == [(False, 10)]


def test_a_blow_that_kills_only_after_a_wait_makes_the_hex_deadly():
    match = play(lane(red("a1"), blue("k1", life=50), blue("j1")), Defend(), Defend())
    assert (timed(match), danger(match, "b1")) == ([(True, 50), (False, 35)], "deadly")


@pytest.mark.parametrize(("life", "grade"), [(60, "outnumbered"), (61, "heavy")])
def test_enemies_can_wait_together(life, grade):
    archers = [red(cell, style="ranged", statuses=[Status("rooted", 1)]) for cell in ("a1", "g1")]
    warded = blue("k1", life=life, armor=60, statuses=[Status("shielded", 1, 200)])
    assert danger(lane(blue("j1"), *archers, warded), "d1") == grade


def test_a_shield_that_ends_with_this_turn_does_not_count():
    shields = [lane(blue("k1", statuses=[Status("shielded", turns, 40)]), red("a1")) for turns in (0, 1)]
    assert [lives_lost(match)["b1"] for match in shields] == [50, 10]


def test_an_enemy_that_skipped_hits_harder_and_one_that_waited_is_still_to_come():
    assert lives_lost(play(lane(red("a1"), blue("k1")), Skip()))["b1"] == 60
    assert lives_lost(play(lane(red("a1"), blue("k1")), Wait()))["b1"] == 50


def test_an_enemy_in_mid_turn_threatens_with_its_action_or_else_with_its_next_turn():
    assert threatened(play(lane(red("a1", ability(Harm(1), radius=1), speed=1), blue("k1")), Move("b1"))) == "a1 c1"
    assert threatened(play(lane(red("a1", ability(Harm(1), radius=1), speed=1), blue("k1")), Cast(1))) == "b1 c1"


def test_a_hidden_unit_is_threatened_only_where_it_can_be_bumped_into():
    match = lane(blue("k1", statuses=[HIDDEN]), red("a1", style="ranged", speed=2))
    [threat] = ThreatMap(match.view("blue"), "blue").at("c1", "k1")
    assert (lives_lost(match), threat.walk, threat.post) == ({"b1": 25, "c1": 25}, "c1", "b1")


@pytest.mark.parametrize(("life", "grade"), [(50, "deadly"), (51, "heavy"), (200, "heavy"), (201, "light")])
def test_a_hex_is_graded_by_the_share_of_life_at_stake(life, grade):
    match = lane(blue("k1", life=life), red("a1"))
    assert (danger(match, "b1"), danger(match, "f1")) == (grade, None)


@pytest.mark.parametrize(("turns", "life", "graded"), [(1, 6, "deadly"), (1, 7, "heavy"), (0, 6, None)])
def test_no_hex_is_safe_for_a_unit_that_its_own_poison_is_about_to_kill(turns, life, graded):
    match = lane(blue("k1", life=life, statuses=[Status("poisoned", turns, 6)]), blue("j1"), red("a1"))
    assert {danger(match, cell) for cell in ("k1", "h1")} == {graded}


def test_a_blow_whose_poison_kills_before_the_unit_can_act_is_deadly():
    grades = [danger(lane(blue("k1", life=life), red("a1", passives=("venom",))), "b1") for life in (56, 57)]
    assert grades == ["deadly", "heavy"]


@pytest.mark.parametrize(("life", "grade"), [(60, "outnumbered"), (61, "heavy")])
def test_two_shots_wear_the_same_armor_down(life, grade):
    archers = [red(cell, style="ranged", statuses=[Status("rooted", 1)]) for cell in ("a1", "g1")]
    assert danger(lane(blue("k1", life=life, armor=60), *archers), "d1") == grade


def test_the_first_blow_can_open_the_way_for_a_finisher():
    finisher = at_enemy(Harm(200), below=50, range=1)
    assert danger(lane(blue("k1", **hurt(140)), red("a1"), red("c1", finisher)), "b1") == "outnumbered"
    assert danger(lane(blue("k1", **hurt(140)), red("c1", finisher), red("a1")), "b1") == "heavy"
