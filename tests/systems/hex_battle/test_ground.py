"""Each kind of ground, and the patches that abilities leave. Fire deals 20 and poison 15."""

import esper
import pytest

from components.hex_battle.actions import Attack, Cast, Defend, Move, Skip, Wait
from components.hex_battle.content import Dash, Harm, Leave, Push, Summon
from components.hex_battle.events import Died, Hit, Moved, PatchesFaded
from components.hex_battle.state import Status
from components.hex_battle.terrain import Patch
from tests.systems.hex_battle.positions import (
    HIDDEN,
    ability,
    at_enemy,
    battle,
    blue,
    both_seats,
    drawn,
    hurt,
    legal,
    lives,
    play,
    red,
    refusal,
    skip_to,
    told,
    unit,
)


def walks(match):
    return {move.to for move in legal(match, Move)}


def corridor(*units, **tiles):
    return battle(*units, size=(9, 1), terrain=drawn((9, 1), **tiles))


def test_the_first_row_is_the_last_rank_spaces_do_not_count_and_a_hash_is_an_obstacle():
    match = battle(blue("a1"), red("c1"), size=(3, 2), terrain=(" f # .", ". r ."), obstacles=("c2",))
    terrain = match.view("red").terrain
    assert ({cell: it.id for cell, it in terrain.tiles.items()}, terrain.obstacles) == (
        {"a2": "fire", "b1": "rough"},
        ("c2", "b2"),
    )


@both_seats
def test_rough_ground_takes_two_steps_to_enter_and_none_more_to_leave(own, foe):
    assert walks(corridor(own("a1"), foe("i1"), rough="b1")) == {"b1", "c1"}
    assert walks(corridor(own("a1"), foe("i1"), rough="b1 c1")) == {"b1"}
    assert walks(corridor(own("a1"), foe("i1"), rough="a1")) == {"b1", "c1", "d1"}


def test_the_slowest_unit_can_still_take_one_step_into_rough_ground():
    match = corridor(blue("a1", speed=1), red("i1"), rough="b1")
    assert (walks(match), unit(play(match, Move("b1")), "a1").steps) == ({"b1"}, 1)


def test_rough_ground_counts_toward_the_stamina_penalty():
    hit = told(corridor(blue("a1"), red("d1"), rough="b1"), Attack("d1", "c1"), only=Hit)[0]
    assert (hit.damage.modifiers, hit.life_lost) == ((("stamina", -10),), 45)


def test_a_walk_goes_round_rough_ground_if_that_is_quicker():
    match = battle(blue("a1", speed=4), red("k9"), terrain=drawn(rough="b1 c1"))
    assert told(match, Move("d1")) == [Moved("a1", ("a1", "a2", "b2", "c2", "d1"), "walk")]


@both_seats
@pytest.mark.parametrize(
    ("target", "action", "lost"),
    [("c1", Attack("c1"), 40), ("c1", Cast(1, "c1"), 30), ("b1", Attack("b1"), 50), ("b1", Cast(1, "b1"), 50)],
)
def test_cover_takes_forty_percent_off_whatever_comes_from_afar(own, foe, target, action, lost):
    match = corridor(own("a1", at_enemy(Harm(100)), style="hybrid"), foe(target), cover=f"a1 {target}")
    assert lives(play(match, action))[target] == 200 - lost


@both_seats
@pytest.mark.parametrize(("high", "dealt", "answer"), [("a1", 60, 40), ("b1", 40, 60), ("a1 b1", 50, 50)])
def test_height_counts_for_a_blow_and_its_answer(own, foe, high, dealt, answer):
    match = play(corridor(own("a1"), foe("b1"), high=high), Attack("b1"))
    assert lives(match) == {"a1": 200 - answer, "b1": 200 - dealt}


def test_height_and_cover_add_up_with_the_other_modifiers_of_a_shot_and_an_ability():
    def modifiers(action):
        match = corridor(blue("a1", at_enemy(Harm(100)), style="ranged"), red("c1"), high="a1", cover="c1")
        damage = told(match, action, only=Hit)[0].damage
        return dict(damage.modifiers), damage.total

    assert modifiers(Attack("c1")) == ({"steady_aim": 20, "downhill": 20, "cover": -40}, 50)
    assert modifiers(Cast(1, "c1")) == ({"downhill": 20, "cover": -40}, 40)


def test_water_stops_a_walk_but_neither_a_shot_nor_a_leap():
    match = corridor(blue("a1", ability(Dash(), target="hex", range=3), style="ranged"), red("e1"), water="b1")
    assert (walks(match), legal(match, Attack), refusal(match, Cast(1, "b1"))) == (set(), [Attack("e1")], "impassable")
    assert unit(play(match, Cast(1, "c1")), "a1").at == "c1"


@both_seats
def test_each_hex_of_fire_and_poison_on_the_way_hurts_past_armor(own, foe):
    match = corridor(own("a1", armor=50), foe("i1"), fire="b1", poison="c1")
    hits = told(match, Move("d1"), only=Hit)
    assert [(it.cause, it.damage_type, it.life_lost, it.unit) for it in hits] == [
        ("ground", "fire", 20, None),
        ("ground", "poison", 15, None),
    ]
    assert (unit(match, "a1").life, unit(match, "a1").armor) == (165, 50)


@pytest.mark.parametrize(("resist", "life"), [(50, 190), (-50, 170), (100, 200)])
def test_resistance_counts_against_the_ground(resist, life):
    assert lives(play(corridor(blue("a1", resist={"fire": resist}), red("i1"), fire="b1"), Move("c1")))["a1"] == life


@pytest.mark.parametrize(
    ("stats", "path"),
    [({}, "a1 a2 b2 c1"), ({"speed": 2}, "a1 b1 c1"), ({"resist": {"fire": 100}}, "a1 b1 c1")],
)
def test_a_walk_goes_round_fire_if_its_speed_allows_and_the_fire_would_hurt(stats, path):
    match = battle(blue("a1", **stats), red("k9"), terrain=drawn(fire="b1"))
    assert told(match, Move("c1"), only=Moved)[0].path == tuple(path.split())


def test_a_hex_beyond_the_detour_is_still_reached_through_the_fire():
    match = battle(blue("a1"), red("k9"), terrain=drawn(fire="b1"))
    assert told(match, Move("d1"), only=Moved)[0].path == ("a1", "b1", "c1", "d1")


def test_fire_hurts_again_as_a_turn_starts_in_it_but_not_after_a_wait():
    match = skip_to(play(corridor(blue("a1"), red("i1"), fire="b1"), Move("b1")), "a1")
    assert lives(match)["a1"] == 160
    assert lives(play(match, Wait(), Skip()))["a1"] == 160


def test_a_unit_that_the_ground_kills_falls_there_and_never_strikes():
    match = corridor(blue("a1", **hurt(20)), blue("i1"), red("e1"), fire="b1")
    events = told(match, Attack("e1", "d1"), only=Moved | Died)
    assert events == [Moved("a1", ("a1", "b1"), "walk"), Died("a1", "b1", None)]
    assert (lives(match), match.view("all").active) == ({"i1": 200, "e1": 200}, "i1")


def test_a_shield_carries_a_unit_through_a_fire_that_would_have_killed_it():
    match = corridor(blue("a1", **hurt(20), statuses=[Status("shielded", 2, 5)]), red("i1"), fire="b1")
    assert (unit(play(match, Move("d1")), "a1").at, lives(match)["a1"]) == ("d1", 5)


def test_a_unit_that_the_fire_leaves_too_weak_to_pay_keeps_its_action():
    match = corridor(blue("a1", at_enemy(Harm(100), range=1, life_cost=20), **hurt(40)), red("d1"), fire="b1")
    assert (lives(play(match, Cast(1, "d1", "c1"))), unit(match, "a1").acted) == ({"a1": 20, "d1": 200}, False)


@pytest.mark.parametrize(
    ("trick", "to", "name", "life"),
    [
        (at_enemy(Push(2)), "c1", "c1", 160),
        (at_enemy(Push(pull=True)), "c1", "c1", 180),
        (ability(Dash(), target="hex", range=4), "e1", "a1", 180),
        (ability(Summon("hound"), target="hex"), "b1", "hound#1", 40),
    ],
)
def test_whoever_is_pushed_pulled_leaps_or_is_summoned_into_fire_is_hurt(trick, to, name, life):
    assert lives(play(corridor(blue("a1", trick), red("c1"), fire="b1 d1 e1"), Cast(1, to)))[name] == life


def test_the_enemy_hears_nothing_of_a_hidden_unit_that_walks_through_fire():
    assert told(corridor(blue("a1", statuses=[HIDDEN]), red("i1"), fire="b1"), Move("c1"), viewer="red") == []


def arson(advanced=True, **tiles):
    torch = ability(Leave("fire", rounds=1), target="area", range=9, radius=1)
    match = battle(blue("a1", torch), red("e1"), size=(9, 1), terrain=drawn((9, 1), **tiles), advanced=advanced)
    return play(match, Cast(1, "e1"))


def test_an_ability_leaves_a_patch_entity_on_each_hex_of_its_area_that_can_be_stood_on():
    match = arson(water="f1")
    assert [(it.at, it.tile.id, it.rounds, it.source) for it in match.view("red").patches] == [
        ("d1", "fire", 1, "a1"),
        ("e1", "fire", 1, "a1"),
    ]
    assert sorted(patch.at for _, patch in esper.get_component(Patch)) == ["d1", "e1"]


def test_a_patch_hurts_for_its_rounds_and_then_fades():
    match = play(arson(), Defend())
    assert lives(match)["e1"] == 180
    assert lives(skip_to(match, "e1"))["e1"] == 160
    assert told(match, Skip(), only=PatchesFaded) == [PatchesFaded(("d1", "e1", "f1"))]
    assert (lives(play(match, Skip()))["e1"], match.view("all").patches, esper.get_component(Patch)) == (160, (), [])


def test_a_patch_hurts_in_place_of_the_poison_under_it_and_leaves_rough_ground_rough():
    match = play(arson(poison="f1", rough="g1 d1"), Defend())
    assert "b1" not in walks(match)
    assert [(it.damage_type, it.unit) for it in told(match, Move("f1"), only=Hit)] == [("fire", "a1")]


def test_under_the_classic_rules_an_ability_leaves_nothing():
    match = play(arson(advanced=False), Defend())
    assert (match.view("all").patches, lives(match)["e1"]) == ((), 200)
