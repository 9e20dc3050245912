"""Walking, and the leaps, pushes and pulls of abilities."""

from itertools import permutations

import pytest

from components.hex_battle.actions import Attack, Cast, Move
from components.hex_battle.content import Dash, Harm, Push
from components.hex_battle.events import Moved
from systems.grids.cells import all_cells
from systems.grids.hexes import distance
from systems.hex_battle.field import Field
from systems.hex_battle.movement import shove
from tests.systems.hex_battle.positions import (
    ability,
    at_enemy,
    battle,
    blue,
    both_seats,
    legal,
    play,
    red,
    refusal,
    side_of,
    told,
    unit,
)


def walks(match):
    return {move.to for move in legal(match, Move)}


@pytest.mark.parametrize(("speed", "hexes"), [(1, 6), (2, 18), (3, 36)])
def test_a_unit_walks_as_far_as_its_speed(speed, hexes):
    assert len(walks(battle(blue("e5", speed=speed), red("k9")))) == hexes


@pytest.mark.parametrize(("at", "beside"), [("e5", "d4 e4 d5 f5 d6 e6"), ("e4", "e3 f3 d4 f4 e5 f5"), ("a1", "b1 a2")])
def test_even_ranks_sit_half_a_hex_to_the_right(at, beside):
    assert walks(battle(blue(at, speed=1), red("k9"))) == set(beside.split())


def test_nobody_walks_off_the_board():
    assert walks(battle(blue("a1", speed=9), red("c2"), size=(3, 2))) == {"b1", "c1", "a2", "b2"}


@both_seats
def test_a_walk_takes_the_shortest_path_and_both_sides_see_it(own, foe):
    match = battle(own("a1"), foe("k9"))
    assert told(match, Move("d1"), viewer=side_of(foe)) == [Moved("a1", ("a1", "b1", "c1", "d1"), "walk")]
    walker = unit(match, "a1")
    assert (walker.at, walker.moved, walker.steps, walker.acted) == ("d1", True, 3, False)


@pytest.mark.parametrize(("others", "obstacles"), [((), ("b1",)), ((blue("b1"),), ()), ((red("b1"),), ())])
def test_obstacles_friends_and_enemies_block_walking(others, obstacles):
    match = battle(blue("a1"), red("k9"), *others, obstacles=obstacles)
    assert [refusal(match, Move(cell)) for cell in ("b1", "d1")] == ["not_empty", "too_far"]
    assert told(match, Move("c1")) == [Moved("a1", ("a1", "a2", "b2", "c1"), "walk")]


@pytest.mark.parametrize("action", [Attack("d1", via="c1"), Cast(1, "d1", via="c1")])
def test_an_attack_or_ability_from_another_hex_walks_there_first(action):
    match = battle(blue("a1", at_enemy(Harm(100), range=1)), red("d1"))
    assert told(match, action)[0] == Moved("a1", ("a1", "b1", "c1"), "walk")
    assert (unit(match, "d1").life, match.view("all").active) == (150, "d1")


@pytest.mark.parametrize(
    ("target", "effect", "path"),
    [
        ("f5", Push(), "f5 g5"),
        ("f5", Push(3), "f5 g5 h5 i5"),
        ("d5", Push(2), "d5 c5 b5"),
        ("e6", Push(2), "e6 f7 f8"),
        ("d4", Push(2), "d4 d3 c2"),
        ("j5", Push(3), "j5 k5"),
        ("e8", Push(3), "e8 f9"),
        ("i5", Push(2, pull=True), "i5 h5 g5"),
        ("h5", Push(9, pull=True), "h5 g5 f5"),
        ("f6", Push(2, pull=True), "f6 e6"),
    ],
)
def test_a_push_or_pull_goes_straight_and_stops_at_the_edge_or_the_user(target, effect, path):
    match, cells = battle(blue("e5", at_enemy(effect)), red(target)), tuple(path.split())
    assert told(match, Cast(1, target), viewer="red")[1:] == [Moved(target, cells, "push")]
    assert (unit(match, target).at, unit(match, target).life, unit(match, target).moved) == (cells[-1], 200, False)


@pytest.mark.parametrize(
    ("user", "target", "effect", "path"),
    [
        ("a1", "a3", Push(2, pull=True), "a3 a2"),
        ("a1", "a4", Push(2, pull=True), "a4 a3 a2"),
        ("k4", "k2", Push(2, pull=True), "k2 k3"),
        ("k2", "k8", Push(9, pull=True), "k8 k7 j6 j5 j4 k3"),
        ("e1", "e5", Push(3, pull=True), "e5 d4 d3 d2"),
        ("k2", "k4", Push(2), "k4 k5 k6"),
        ("a5", "a3", Push(1), "a3 a2"),
        ("k3", "k4", Push(1), "k4"),
    ],
)
def test_a_tie_goes_to_the_hex_on_the_board_and_a_pull_bends_toward_the_user(user, target, effect, path):
    moves = told(battle(blue(user, at_enemy(effect)), red(target)), Cast(1, target), only=Moved)
    assert " ".join(moves[0].path if moves else [target]) == path


def test_a_long_pull_on_an_empty_field_always_ends_beside_the_user():
    field = Field.of(battle(blue("a1"), red("b1"), size=(4, 7)).view("all"))
    for home, start in permutations(all_cells(4, 7), 2):
        field.change("a1", at=home)
        field.change("b1", at=start)
        shove(field, "b1", field.units["a1"], Push(distance(home, start) - 1, pull=True))
        assert distance(home, field.units["b1"].at) == 1, (home, start)


@pytest.mark.parametrize(("others", "obstacles"), [((), ("h5",)), ((blue("h5"),), ()), ((red("h5"),), ())])
def test_a_push_stops_before_an_obstacle_or_a_unit(others, obstacles):
    match = battle(blue("e5", at_enemy(Push(4))), red("f5"), *others, obstacles=obstacles)
    assert told(match, Cast(1, "f5"))[1:] == [Moved("f5", ("f5", "g5"), "push")]


@pytest.mark.parametrize(("target", "effect"), [("k5", Push()), ("f5", Push(pull=True))])
def test_a_unit_with_nowhere_to_go_is_not_told_to_have_moved(target, effect):
    assert told(battle(blue("e5", at_enemy(effect)), red(target)), Cast(1, target))[1:] == []


def test_an_area_pushes_away_from_the_user_and_never_the_user_itself():
    match = battle(blue("e5", ability(Push(), target="area", radius=1)), red("f5"), red("d5"))
    assert [it.at for it in play(match, Cast(1, "e5")).view("all").units] == ["e5", "g5", "c5"]


@pytest.mark.parametrize("to", ["f5", "h5"])
def test_a_leap_to_a_hex_is_the_action_and_leaves_the_move(to):
    match = battle(blue("e5", ability(Dash(), target="hex", range=3)), red("k9"))
    assert told(match, Cast(1, to), viewer="red")[1:] == [Moved("e5", ("e5", to), "dash")]
    assert (unit(match, "e5").at, unit(match, "e5").moved) == (to, False)


def test_a_leap_clears_obstacles_and_units():
    match = battle(blue("a1", ability(Dash(), target="hex", range=3)), red("b1"), obstacles=("a2",))
    assert unit(play(match, Cast(1, "d1")), "a1").at == "d1"


@pytest.mark.parametrize(
    ("target", "obstacles", "lands"),
    [
        ("h5", (), "g5"),
        ("g5", (), "f5"),
        ("b5", (), "c5"),
        ("h5", ("g5", "g6"), "g4"),
        ("h5", ("g5", "g6", "g4", "h6", "h4"), "i5"),
    ],
)
def test_a_leap_at_a_unit_lands_on_the_nearest_free_hex_beside_it(target, obstacles, lands):
    match = battle(blue("e5", at_enemy(Dash())), red(target), obstacles=obstacles)
    assert told(match, Cast(1, target))[1:] == [Moved("e5", ("e5", lands), "dash")]


def test_a_leap_at_a_neighbour_stays_where_it_is_even_with_no_room_around():
    for obstacles in (), ("a2",):
        match = battle(blue("b1", at_enemy(Dash())), red("a1"), obstacles=obstacles)
        assert told(match, Cast(1, "a1"))[1:] == []


@pytest.mark.parametrize(("effect", "code"), [(Dash(), "no_room"), (Harm(100), None)])
def test_only_a_leap_needs_room_beside_its_target(effect, code):
    match = battle(blue("c1", at_enemy(effect)), red("a1"), red("a2"), obstacles=("b1",))
    assert refusal(match, Cast(1, "a1")) == code


def test_a_leap_to_an_empty_hex_needs_no_room_beside_it():
    match = battle(blue("c1", ability(Dash(), target="hex", range=2)), red("a2"), obstacles=("b1",))
    assert unit(play(match, Cast(1, "a1")), "c1").at == "a1"


def test_a_push_after_a_leap_goes_away_from_where_the_user_landed():
    match = battle(blue("e5", at_enemy(Dash(), Push())), red("h5"), obstacles=("g5", "g6"))
    assert [it.at for it in play(match, Cast(1, "h5")).view("all").units] == ["g4", "h6"]
