import pytest

from components.core import Seats
from components.skirmish.messages import EndTurn, Move
from systems.enemy_ai import EnemyAI, decision_seed
from systems.victory import declare
from tests.systems.skirmish.positions import world


@pytest.mark.parametrize(
    ("blue", "to_act", "thinking"),
    [
        ("human", ("blue",), ()),
        ("human", ("red",), ("red",)),
        ("human", ("blue", "red"), ("red",)),
        ("random", ("blue", "red"), ("blue", "red")),
    ],
)
def test_it_asks_the_ai_seats_that_are_to_act(blue, to_act, thinking):
    game = world("a1", "h8", {"blue": blue, "red": "random"})
    EnemyAI(lambda: to_act).process()
    assert game.seats.thinking == thinking


def test_it_asks_nobody_once_the_game_has_ended():
    game = world("a1", "h8", {"blue": "random", "red": "random"})
    declare("red", "resigned")
    EnemyAI(lambda: ("blue",)).process()
    assert game.seats.thinking == ()


def test_a_decision_gives_its_own_side_a_new_seed_and_leaves_the_others():
    game = world("a1", "h8")
    blue, red = decision_seed(game.seats, "blue"), decision_seed(game.seats, "red")
    EnemyAI(tuple).accept("blue")
    assert decision_seed(game.seats, "blue") not in (blue, red)
    assert decision_seed(game.seats, "red") == red


def test_seeds_differ_by_game_and_by_side():
    assert len({decision_seed(Seats({}, seed), side) for seed in range(50) for side in ("blue", "red")}) == 100


def test_a_seed_fixes_each_decisions_seed():
    game = world("a1", "h8")
    for side, action in ("blue", Move("a1", "a2")), ("blue", EndTurn()), ("red", EndTurn()):
        game.act(side, action)
    assert game.seats.decisions == {"blue": 2, "red": 1}
    assert [decision_seed(game.seats, side) for side in ("blue", "red")] == [3248582621695078246, 3962983454312299437]
