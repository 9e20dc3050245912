"""Threats under the advanced rules, and their shares. Most fields are a single rank; `k1` is the unit under threat."""

import pytest

from components.hex_battle.actions import Attack, Cast, Defend, Move, Skip
from components.hex_battle.content import Dash, Harm, Inflict, Leave, Push, Stealth
from components.hex_battle.missions import Mission
from components.hex_battle.state import Status
from systems.hex_battle.foresight.enemy_reach import reach_of
from systems.hex_battle.foresight.threats import ThreatMap
from tests.systems.hex_battle.positions import ability, at_enemy, at_friend, battle, blue, drawn, hurt, play, red, unit

ROOTED = [Status("rooted", 1)]
METEOR = ability(Harm(100), target="area", range=4, radius=1, announced=True)


def field(*units, size=(11, 1), obstacles=(), mission=None, **ground):
    return battle(*units, size=size, advanced=True, terrain=drawn(size, **ground), obstacles=obstacles, mission=mission)


def peril(match, cell, name="k1"):
    return ThreatMap(match.view("blue"), "blue").peril(cell, name)


def shares(match, cell, name="k1"):
    return [(it.unit or it.source, it.life) for it in peril(match, cell, name).shares]


def lost(match, cells, name="k1"):
    """One map for all, so that what it remembers of one hex is put to the test on the next."""
    known = ThreatMap(match.view("blue"), "blue")
    return [known.peril(cell, name).life for cell in cells.split()]


@pytest.mark.parametrize(("passives", "life"), [((), 0), (("slips_by",), 50)])
def test_a_friend_beside_the_way_stops_all_but_those_that_slip_by(passives, life):
    match = field(blue("k1"), blue("c2"), red("a1", speed=6, passives=passives), size=(11, 2))
    assert lost(match, "f1") == [life]


def test_an_enemy_cannot_walk_round_its_victim_to_the_high_ground():
    match = field(blue("k1"), red("a1", speed=6), size=(11, 2), high="e1")
    assert lost(match, "d1 f1") == [50, 60]
    too_rough_to_reach = field(blue("k1"), red("a1"), size=(11, 2), obstacles=("b2",), rough="d1", high="c2")
    assert lost(too_rough_to_reach, "d1") == [50]


def test_rough_ground_shortens_an_enemys_reach():
    assert lost(field(blue("k1"), red("a1"), rough="b1"), "c1 d1 e1") == [50, 45, 0]


def test_cover_and_height_count_at_both_ends():
    archer = red("e1", style="ranged", statuses=ROOTED)
    assert lost(field(blue("k1"), archer, cover="g1", high="h1"), "c1 g1 b1 h1") == [60, 40, 60, 50]
    assert lost(field(blue("k1"), archer, cover="g1", high="e1 h1"), "c1 g1 b1 h1") == [70, 50, 70, 60]


def test_a_leap_strikes_from_the_ground_that_it_lands_on():
    match = field(blue("k1"), red("a1", at_enemy(Dash(), Harm(100), range=3), speed=1), high="d1")
    assert lost(match, "c1 e1") == [50, 60]


@pytest.mark.parametrize(("life", "blows"), [(70, [50, 50]), (69, [50, 35]), (20, [35, 0])])
def test_fire_on_its_way_weakens_an_enemy_or_kills_it(life, blows):
    assert lost(field(blue("k1"), red("d1", **hurt(life)), fire="e1"), "b1 g1") == blows


def test_the_ground_hurts_on_the_way_and_again_as_the_next_turn_starts():
    match = field(blue("k1"), red("a1"), fire="j1", poison="h1")
    assert shares(match, "i1") == [("way", 20)]
    assert shares(match, "h1") == [("way", 35), ("ground", 15)]
    assert peril(field(blue("k1", life=40), red("a1"), fire="j1"), "j1").danger == "deadly"


def test_ground_that_hurts_anyway_is_not_laid_at_an_enemys_door():
    match = field(blue("k1"), red("i1", passives=("venom",)), fire="k1")
    assert (shares(match, "k1"), unit(match, "k1").life) == ([("i1", 56), ("ground", 20)], 180)


def test_a_push_hurts_at_a_wall_or_a_unit_and_twice_in_fire():
    ram = red("e3", at_enemy(Harm(100), Push(1), range=1), statuses=ROOTED)
    assert lost(field(blue("k1"), ram, size=(11, 5), fire="g3"), "d3 f3") == [50, 90]
    assert lost(field(blue("k1"), ram, size=(11, 5), obstacles=("g3",)), "d3 f3") == [50, 70]


def test_a_friend_can_be_pushed_into_the_unit():
    match = field(blue("k1"), blue("b1"), red("a1", at_enemy(Push(2), range=1), statuses=ROOTED), size=(11, 2))
    assert lost(match, "b2 c1 c2 d1 e1") == [0, 20, 0, 20, 0]


def test_a_patch_that_an_enemy_could_leave_burns_as_the_turn_starts():
    torch = ability(Leave("fire"), target="area", range=3, radius=1)
    assert lost(field(blue("k1"), red("a1", torch, statuses=ROOTED)), "e1 f1") == [20, 0]


def test_a_patch_that_fades_first_hurts_only_on_the_way():
    torch = ability(Leave("fire", rounds=1), target="area", range=9)
    match = play(field(red("a1", torch, charges=1), blue("k1")), Cast(1, "j1"), Skip())
    assert shares(match, "j1") == [("way", 20), ("ground", 20)]
    assert shares(play(match, Skip(), Skip()), "j1") == [("way", 20)]


def test_a_patch_that_fades_first_does_not_finish_the_unit_off():
    torch = ability(Leave("fire", rounds=1), target="area", range=9)
    match = field(red("a1", torch, charges=1), blue("k1", life=80), red("g1"))
    play(match, Cast(1, "j1"), *[Defend()] * 4)
    assert (shares(match, "j1"), peril(match, "j1").danger) == ([("way", 20), ("g1", 50)], "heavy")


def test_an_ability_that_has_yet_to_be_announced_is_no_threat():
    assert lost(field(blue("k1"), red("a1", METEOR, speed=1)), "e1") == [0]


def test_a_marked_blow_lands_where_the_unit_would_stand_and_its_owner_then_acts():
    match = play(field(red("g1", METEOR, speed=1), blue("k1")), Cast(1, "j1"), Defend())
    assert lost(match, "k1 j1 i1 h1") == [50, 50, 95, 50]
    assert [it.source for it in peril(match, "i1").shares] == ["blow", "turn"]


def test_the_blow_of_an_enemy_that_has_hidden_since_is_left_out_like_its_owner():
    match = field(red("e1", METEOR), red("a1", at_friend(Stealth()), speed=1), blue("k1"))
    play(match, Cast(1, "i1"), Skip(), Cast(1, "e1"), Skip())
    assert [it.unit for it in match.view("blue").blows] == ["e1"]
    assert lost(match, "j1 k1") == [0, 0]


def test_a_blow_that_pushes_the_unit_away_saves_it_from_its_owner():
    gust = ability(Push(2), target="area", range=4, announced=True)
    match = play(field(red("g1", gust, speed=1), blue("k1")), Cast(1, "i1"), Defend())
    assert lost(match, "i1 h1") == [0, 50]


@pytest.mark.parametrize(("life", "danger"), [(50, "deadly"), (100, "outnumbered"), (101, "heavy")])
def test_a_blow_that_lands_after_an_attack_adds_to_it(life, danger):
    match = field(red("g1", METEOR), blue("k1", life=life), red("j1"))
    assert peril(play(match, Cast(1, "k1"), Defend()), "k1").danger == danger


def test_a_blow_takes_life_once_a_shot_has_worn_the_armor_off():
    match = field(red("g1", METEOR, speed=1), blue("k1", armor=50), red("h1", style="ranged", speed=1))
    assert shares(play(match, Cast(1, "k1"), Defend()), "k1") == [("h1", 10), ("g1", 50)]


def test_a_units_own_blow_is_no_part_of_an_enemys_toll():
    match = field(blue("k1", METEOR, life=80, statuses=[Status("rooted", 3)]), red("a1", style="ranged"))
    assert peril(play(match, Cast(1, "j1")), "k1").danger == "outnumbered"


def test_a_units_own_blow_counts_once():
    match = play(field(blue("k1", METEOR), red("a1", style="ranged", statuses=ROOTED)), Cast(1, "j1"))
    assert (shares(match, "k1"), shares(match, "h1")) == ([("a1", 30), ("k1", 50)], [("a1", 45)])


@pytest.mark.parametrize(("arrives", "initiative", "life"), [(2, 99, 50), (2, 0, 0), (3, 99, 0)])
def test_an_announced_reinforcement_counts_if_it_acts_before_the_unit(arrives, initiative, life):
    match = field(blue("k1"), red("a1"), red("h1", arrives=arrives, initiative=initiative))
    assert lost(match, "k1 h1") == [life, life]


@pytest.mark.parametrize(("rounds", "found"), [(1, [("j1", 50)]), (2, [("j1", 56), ("a1", 30)])])
def test_nothing_counts_after_the_round_that_ends_the_battle(rounds, found):
    units = red("a1", style="ranged", speed=1), blue("k1"), red("j1", passives=("venom",))
    match = play(field(*units, mission=Mission("hold_out", rounds=rounds)), Defend())
    assert shares(match, "k1") == found


def test_a_unit_that_breaks_out_is_safe():
    match = field(blue("k1"), blue("a1"), red("h1"), mission=Mission("break_out", cells=("j1",), count=2))
    assert (peril(match, "j1").danger, lost(match, "i1 j1")) == (None, [50, 0])


@pytest.mark.parametrize(("obstacles", "life"), [((), 110), (("j2", "k2"), 60)])
def test_only_the_hardest_hitter_counts_where_one_hex_is_open(obstacles, life):
    match = field(blue("k1"), red("h1", speed=5), red("h2", speed=5, damage=60), size=(11, 2), obstacles=obstacles)
    assert lost(match, "k1") == [life]


def test_an_enemy_that_the_retaliation_kills_makes_room_for_the_next():
    units = blue("k1"), red("h1", speed=5, life=50), red("h2", speed=5, life=50)
    assert lost(field(*units, size=(11, 2), obstacles=("j2", "k2")), "k1") == [100]


def test_a_peril_after_an_action_has_the_retaliation_and_no_dead_enemy():
    def after(match, action, name="k1"):
        found = ThreatMap(match.view("blue"), "blue").peril_after(action, name)
        return found.at, [(it.unit or it.source, it.life) for it in found.shares]

    strike = Attack("i1", via="j1")
    assert after(field(blue("k1"), red("i1")), strike) == ("j1", [("own_action", 50), ("i1", 50)])
    assert after(field(blue("k1"), red("i1", life=50), red("a1")), strike) == ("j1", [])
    gap = field(blue("k2"), blue("k1"), red("h1"), size=(11, 2), obstacles=("h2", "i2"))
    assert (after(gap, None)[1], after(gap, Move("j1"))[1]) == ([("h1", 50)], [])


def reach(match, name="a1"):
    found = reach_of(match.view("blue"), unit(match, name))
    return found and ["".join(sorted(cell[0] for cell in it)) for it in (found.walks, found.hits, found.grazes)]


@pytest.mark.parametrize(
    ("foe", "found"),
    [
        (red("a1", speed=2), ["abc", "bcd", ""]),
        (red("a1", speed=1, style="ranged"), ["ab", "bcdef", "ghijk"]),
        (red("a1", at_enemy(Dash(), Harm(100), range=5), speed=1), ["ab", "bcdefg", ""]),
        (red("a1", at_enemy(Harm(100), range=5), speed=1), ["ab", "bcdef", "g"]),
        (red("a1", at_enemy(Inflict("rooted"), range=3), speed=1), ["ab", "bc", "de"]),
        (red("a1", style="ranged", speed=1, statuses=[Status("taunted", 1, source="k1")]), ["ab", "", "k"]),
        (red("a1", statuses=[Status("stunned", 1)]), None),
    ],
)
def test_an_enemys_reach_tells_full_blows_from_weak_ones(foe, found):
    assert reach(field(blue("k1"), foe)) == found


def test_an_enemys_reach_ends_at_the_active_unit_and_says_what_it_would_lose():
    match = field(blue("c1"), red("a1", speed=5))
    assert reach(match) == ["ab", "bc", ""]
    assert reach_of(match.view("blue"), unit(match, "a1")).tolls["c1"].life == 50
