"""Who holds the nodes, and the three ways in which a duel ends."""

import pytest

from components.core import Outcome
from components.duel.messages import Resolved
from components.duel.pieces import Node
from components.messages import Ended
from tests.systems.duel.positions import report, turn


def node(match, cell):
    return next(it for it in match.view("all").nodes if it.at == cell)


@pytest.mark.parametrize("cell", ["e5", "c4", "g4", "c6", "g6"])
def test_a_brace_claims_the_node_underfoot_and_no_other(start, cell):
    match = turn(start(f"L{cell}"))
    assert [it for it in match.view("all").nodes if it != Node(it.at)] == [Node(cell, "blue", 4)]


@pytest.mark.parametrize("kind", "CVWLS")
def test_any_kind_claims_a_node(start, kind):
    assert node(turn(start(f"{kind}e5"), "e5"), "e5") == Node("e5", "blue", 4)


@pytest.mark.parametrize(
    ("blue", "red", "blue_orders", "red_orders", "owner"),
    [
        pytest.param("Le4", "", "e4-e5", "", None, id="arriving"),
        pytest.param("Le5", "", "e5-e6", "", None, id="leaving"),
        pytest.param("Le5", "We6", "e5-e6", "", None, id="halted on it"),
        pytest.param("Le5", "", "e5xe6", "", None, id="striking from it"),
        pytest.param("Le5", "We6", "", "e6xe5", None, id="bracing and dying"),
        pytest.param("Le5", "Le6", "", "e6xe5", "blue", id="bracing and repelling"),
        pytest.param("Le5", "Le6", "", "e6-e4", "blue", id="bracing and passed through"),
    ],
)
def test_a_node_goes_to_whoever_braced_on_it_and_lived(start, blue, red, blue_orders, red_orders, owner):
    assert node(turn(start(blue, red), blue_orders, red_orders), "e5").owner == owner


def test_the_chip_counts_down_and_the_node_rots_in_the_turn_after_it_shows_0(start):
    match = start(nodes=("e5", ""))
    chips = [(node(turn(match), "e5"), report(match).rotted) for _ in range(6)]
    assert chips == [
        (Node("e5", "blue", 3), ()),
        (Node("e5", "blue", 2), ()),
        (Node("e5", "blue", 1), ()),
        (Node("e5", "blue", 0), ()),
        (Node("e5"), (Node("e5", "blue", 0),)),
        (Node("e5"), ()),
    ]


@pytest.mark.parametrize(
    ("nodes", "claimed"),
    [(("e5:0", ""), False), (("e5:3", ""), False), (("", "e5"), True), (("", "e5:0"), True), (("", ""), True)],
)
def test_a_brace_sets_the_chip_to_4_and_everyone_is_told_if_the_owner_is_new(start, nodes, claimed):
    match = turn(start("Le5", nodes=nodes))
    for viewer in "blue", "red", "all":
        told = report(match, viewer)
        assert Node("e5", "blue", 4) in told.view.nodes
        assert (told.claimed, told.rotted) == ((Node("e5", "blue", 4),) * claimed, ())


def test_both_sides_are_told_of_a_node_that_rots(start):
    match = turn(start(nodes=("c4:0 g4:1", "")))
    for side in "blue", "red":
        assert (report(match, side).claimed, report(match, side).rotted) == ((), (Node("c4", "blue", 0),))


def test_three_nodes_held_for_four_turns_in_a_row_win(start):
    match = start("Le5 Lc4 Lg4", "Lc6 Lg6")
    for held in 1, 2, 3:
        assert (turn(match).result, match.view("red").hold) == (None, {"blue": held, "red": 0})
    assert (turn(match).result, match.view("red").hold) == (Outcome("blue", "nodes"), {"blue": 4, "red": 0})


def test_more_than_three_nodes_win_no_sooner(start):
    match = turn(start(nodes=("e5 c4 g4 c6 g6", "")), times=3)
    assert (match.result, turn(match).result) == (None, Outcome("blue", "nodes"))


def test_the_count_starts_again_after_a_turn_with_fewer_than_three(start):
    match = turn(start("Le4 Lc4 Lg4", nodes=("e5:3", "")), times=3)
    assert match.view("all").hold["blue"] == 3
    assert (turn(match, "e4-e5").result, match.view("all").hold["blue"]) == (None, 0)
    assert turn(match, times=3).result is None
    assert turn(match).result == Outcome("blue", "nodes")


def test_the_three_nodes_need_not_be_the_same_throughout(start):
    match = turn(start("Lc5", nodes=("e5:1 c4 g4", "")), "c5-c6")
    assert turn(match, times=3).result == Outcome("blue", "nodes")


@pytest.mark.parametrize(
    ("blue_orders", "red_orders", "result"),
    [
        ("g5xh5", "h5-h6", Outcome("blue", "command")),
        ("g5xh5 b5-b4", "h5-h6 c5xb5", Outcome(None, "command")),
        ("g5xh5", "", None),
        ("g5xg6", "h5-h6", None),
        ("g5-g6", "h5-h6", None),
    ],
)
def test_destroying_the_enemy_command_wins_and_both_at_once_is_a_draw(start, blue_orders, red_orders, result):
    assert turn(start("Cb5 Lg5", "Ch5 Lc5"), blue_orders, red_orders).result == result


def test_losing_every_other_unit_does_not_lose_the_game(start):
    assert turn(start("Ld5", "Ve5"), "d5xe5").result is None


def test_a_command_that_dies_in_the_fourth_turn_of_the_hold_still_loses(start):
    match = turn(start("Cb5", "Lc5", nodes=("e5 c4 g4", "")), times=3)
    assert turn(match, "b5-b4", "c5xb5").result == Outcome("red", "command")


@pytest.mark.parametrize(
    ("nodes", "winner"),
    [
        (("c4", ""), "blue"),
        (("c4 g4", "e5"), "blue"),
        (("c4 g4", "e5 c6 g6"), "red"),
        (("c4 g4", "c6 g6"), None),
        (("", ""), None),
        (("c4:1 g4:1", "e5"), "red"),
    ],
)
def test_after_turn_60_the_side_with_more_nodes_wins(start, nodes, winner):
    match = turn(start(nodes=nodes, turn=58))
    assert (match.view("blue").turn, match.result) == (59, None)
    assert turn(match).result == Outcome(winner, "limit")


def test_a_hold_completed_in_turn_60_is_a_win_by_nodes(start):
    assert turn(start(nodes=("e5 c4 g4", ""), turn=56), times=4).result == Outcome("blue", "nodes")


def test_everyone_is_told_of_the_last_turn_and_then_once_of_the_end(start):
    match = turn(start(nodes=("c4", ""), turn=59))
    for viewer in "blue", "red", "all":
        _, last_turn, end = match.events(viewer)
        assert (type(last_turn), end) == (Resolved, Ended("blue", "limit"))
        assert last_turn.view.result == match.view(viewer).result == Outcome("blue", "limit")
    assert match.to_act == ()
