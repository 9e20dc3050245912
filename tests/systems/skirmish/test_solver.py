"""The solver, held against a plain search on the real rules, and what a puzzle's aids make of it."""

import random

import pytest

from components.skirmish.messages import Attack, EndTurn, Move
from systems.opponent import Budget
from systems.skirmish.ai.allowance import Allowance
from systems.skirmish.ai.puzzle import classic_reply
from systems.skirmish.ai.solver import Solver
from systems.skirmish.board import CELLS
from systems.skirmish.rules import Skirmish
from tests.game.content.test_puzzles import winning_line
from tests.systems.skirmish.positions import match, units

CLASSIC = {"red": "classic"}
CORNER = [cell for cell in CELLS if cell[0] <= "d" and cell[1] <= "4"]


def is_lost(game, positions=200_000):
    return Skirmish().is_lost(game.view("blue"), Budget(positions))


def scattered(seed, blue, red, rounds):
    cells = iter(random.Random(seed).sample(CORNER, len(blue) + len(red)))
    return match(*(" ".join(f"{next(cells)}:{hp}" for hp in side) for side in (blue, red)), CLASSIC, win_within=rounds)


def test_it_agrees_with_a_search_of_every_legal_action():
    games = [scattered(seed, (2, 1), (2, 1), 2) for seed in range(25)]
    verdicts = [is_lost(game) for game in games]
    assert verdicts == [winning_line(game, 2, set()) is None for game in games]
    assert 3 < sum(verdicts) < 22


@pytest.mark.parametrize(
    ("blue", "red", "first_turn"),
    [
        pytest.param({"f4": 2, "d4": 1}, {"b4": 1, "c6": 1}, (("d4", "d5"), ("f4", "d4")), id="a friend's"),
        pytest.param({"f5": 2, "d4": 3}, {"b5": 1, "d5": 1, "e4": 1}, (("d4", "d5"), ("f5", "d5")), id="a dead foe's"),
    ],
)
def test_a_unit_may_take_a_cell_that_one_later_in_the_roster_frees(blue, red, first_turn):
    lines = Solver(Allowance(Budget(10_000), 10_000)).wins(blue, red, 1)
    assert [line[0].steps for line in lines] == [first_turn]


def test_a_puzzle_is_lost_by_the_very_move_that_spoils_it():
    game = match("c3 e3:1", "b4 f5", CLASSIC, win_within=3)
    assert not is_lost(game)
    game.act("blue", Move("c3", "c5"))
    assert not is_lost(game)
    game.act("blue", Move("e3", "e4"))
    assert is_lost(game)
    assert not is_lost(game, positions=0), "nothing is proved"


@pytest.mark.parametrize(("seats", "rounds"), [(CLASSIC, None), ({"red": "recruit"}, 1), ({"red": "human"}, 1)])
def test_only_a_puzzle_against_classic_is_ever_called_lost(seats, rounds):
    assert is_lost(match("a1:1", "h8:9", CLASSIC, win_within=1))
    assert not is_lost(match("a1:1", "h8:9", seats, win_within=rounds))


def test_classics_reply_is_what_it_then_plays():
    for seed in range(30):
        game = scattered(seed, (1, 2, 3), (1, 1, 2, 2), 3)
        foreseen, played = classic_reply(game.view("blue")), []
        game.act("blue", EndTurn())
        while request := game.request():
            played.append(action := request.decide())
            game.act("red", action)
        assert foreseen == [action for action in played if action != EndTurn()], units(game)


def test_classic_has_no_reply_in_the_last_round():
    assert classic_reply(match("d4", "d5", CLASSIC, win_within=2).view("blue")) == [Attack("d5", "d4")]
    assert classic_reply(match("d4", "d5", CLASSIC, win_within=1).view("blue")) == []
