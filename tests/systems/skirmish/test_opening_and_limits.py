"""How a Skirmish starts, and how it ends when the rounds run out."""

import pytest

from components.core import Outcome
from components.messages import Ended
from components.skirmish.messages import Attack, EndTurn, Recruit, SkirmishScenario, SkirmishView, TurnBegan, Unit
from game.match.library import STOCK_FOLDER
from game.match.match import Match
from systems.refusal import BadScenario
from tests.systems.skirmish.positions import match, pass_rounds


@pytest.mark.parametrize("viewer", ["blue", "red", "all"])
def test_blue_begins_against_classic_and_a_guardian_has_3_hit_points_and_a_soldier_2(viewer):
    game = Match.new("skirmish")
    assert (game.players, game.to_act) == ({"blue": "human", "red": "classic"}, ("blue",))
    assert game.view(viewer) == SkirmishView(
        side=viewer,
        result=None,
        round=1,
        to_act="blue",
        units=(
            Unit("Blue_Aegis", "blue", "guardian", "b2", 3, 3, False),
            Unit("Blue_Vigil", "blue", "soldier", "d1", 2, 2, False),
            Unit("Blue_Scribe", "blue", "soldier", "f2", 2, 2, False),
            Unit("Red_Reaver", "red", "soldier", "c7", 2, 2, False),
            Unit("Red_Herald", "red", "guardian", "e8", 3, 3, False),
            Unit("Red_Marauder", "red", "soldier", "g7", 2, 2, False),
        ),
        draw_in=None,
        win_within=None,
    )


def test_a_restored_world_keeps_the_roster_order():
    assert [unit.name for unit in match("h1 a1", "h8 a8").sandbox().view("all").units] == ["h1", "a1", "h8", "a8"]


@pytest.mark.parametrize(("kind", "hp", "most"), [("soldier", 1, 2), ("guardian", 2, 3), ("guardian", 9, 9)])
def test_a_scenario_may_wound_a_piece_or_make_it_stronger(kind, hp, most):
    scenario = SkirmishScenario(units=(Recruit("A", "blue", kind, "A1", hp), Recruit("B", "red", "soldier", "h8")))
    assert Match.new("skirmish", scenario).view("all").units[0] == Unit("A", "blue", kind, "a1", hp, most, False)


@pytest.mark.parametrize("cell", ["i8", "h9"])
def test_the_board_is_eight_by_eight(cell):
    with pytest.raises(BadScenario) as refusal:
        match("a1", cell)
    assert refusal.value.place == ("units", 1, "at")


@pytest.mark.parametrize(
    ("blue", "red", "draw_in"),
    [
        ("human", "human", 20),
        ("human", "recruit", 20),
        ("human", "veteran", 20),
        ("human", "master", 20),
        ("random", "human", 20),
        ("human", "classic", None),
        ("random", "classic", 200),
    ],
)
def test_the_draw_is_counted_down_against_all_but_classic(blue, red, draw_in):
    game = match("a1", "h8", {"blue": blue, "red": red})
    assert game.view("blue").draw_in == draw_in
    pass_rounds(game, 1)
    assert game.view("red").draw_in == (draw_in and draw_in - 1)


def test_red_has_its_turn_in_the_last_round_and_a_hit_then_saves_the_game():
    game = match("d4", "d5")
    pass_rounds(game, 19)
    game.act("blue", EndTurn())
    assert (game.to_act, game.view("red").draw_in) == (("red",), 1)
    game.act("red", Attack("d5", "d4"))
    game.act("red", EndTurn())
    assert (game.result, game.view("blue").round, game.view("blue").draw_in) == (None, 21, 20)


def test_a_draw_begins_no_new_turn():
    game = match("a1", "h8")
    pass_rounds(game, 20)
    assert game.events("all")[-2:] == [TurnBegan("red", 20), Ended(None, "limit")]


def test_a_long_quiet_game_that_is_taken_over_from_classic_has_one_round_left():
    game = match("a1", "h8", {"red": "classic"})
    pass_rounds(game, 22)
    taken_over = game.fork(44, {"red": "human"})
    assert taken_over.view("blue").draw_in == 1
    pass_rounds(taken_over, 1)
    assert taken_over.result == Outcome(None, "limit")


def test_a_puzzle_can_be_won_in_its_last_round():
    game = match("d4", "d5:1", win_within=2)
    pass_rounds(game, 1)
    assert (game.view("blue").win_within, game.result) == (2, None)
    game.act("blue", Attack("d4", "d5"))
    assert game.result == Outcome("blue", "elimination")


def test_there_are_eight_puzzles():
    assert len(list((STOCK_FOLDER / "skirmish").glob("*.toml"))) == 8
