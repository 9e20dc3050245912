"""`classic` never changes: the puzzles depend on each of these choices."""

import pytest

from components.core import Outcome
from components.skirmish.messages import EndTurn
from game.match.match import Match
from systems.refusal import Refused
from tests.systems.skirmish.positions import match, units


def after_reds_turn(blue, red):
    game = match(blue, red, {"red": "classic"})
    game.act("blue", EndTurn())
    game.play_ais()
    return game


@pytest.mark.parametrize(
    ("blue", "red", "cells"),
    [
        pytest.param("a1", "d4", "c4", id="along the rank first"),
        pytest.param("d1", "d4", "d3", id="along the file once it is there"),
        pytest.param("a4 f4", "d4", "e4", id="toward the nearest"),
        pytest.param("b4 f4", "d4", "c4", id="toward the first of equals"),
        pytest.param("f4 b4", "d4", "e4", id="first in the roster, not on the board"),
        pytest.param("a1", "d4 c4", "d3 b4", id="along the file when the rank is blocked"),
        pytest.param("a1", "c4 d4", "b4 c4", id="into the cell that the one before it left"),
        pytest.param("a4", "d4 c4", "d4 b4", id="nowhere when blocked, even if the way clears later"),
    ],
)
def test_it_steps(blue, red, cells):
    now = units(after_reds_turn(blue, red))
    assert [now[name][0] for name in red.split()] == cells.split()


def test_it_hits_the_first_neighbour_rather_than_the_weakest():
    assert units(after_reds_turn("c4 e4:1", "d4")) == {"c4": ("c4", 1), "e4": ("e4", 1), "d4": ("d4", 2)}


def test_a_later_unit_does_not_strike_at_the_dead():
    assert units(after_reds_turn("d4:1 h5", "c4 d5"))["d5"] == ("e5", 2)


def test_the_battle_ends_in_the_middle_of_its_turn():
    game = after_reds_turn("d4:1", "d5 h8")
    assert (game.result, game.view("all").round, units(game)["h8"]) == (Outcome("red", "elimination"), 1, ("h8", 2))


def test_it_plays_red_only():
    with pytest.raises(Refused, match="blue cannot be played by 'classic'"):
        Match.new("skirmish", seats={"blue": "classic"})
