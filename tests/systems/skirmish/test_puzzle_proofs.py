"""What makes a position a puzzle, and which idea names it."""

import pytest

from components.skirmish.puzzles import Grade
from systems.opponent import Budget
from systems.skirmish.ai.allowance import Allowance
from systems.skirmish.puzzles.generator import prove
from systems.skirmish.puzzles.ideas import IDEAS
from systems.skirmish.puzzles.obvious import is_obvious


def army(words):
    return {word[:2]: int(word[3:]) for word in words.split()}


def plenty():
    return Allowance(Budget(100_000), 100_000)


def proved(blue, red, rounds, most_solutions=2, turns_with_moves=1):
    return prove(army(blue), army(red), Grade(rounds, (), most_solutions, turns_with_moves, ()), plenty())


EXAMPLES = {
    "sacrifice": ("d3:1 c4:1 e2:2", "e3:3 g4:1", 2),
    "dead_mans_place": ("d4:3 f5:2", "b5:1 d5:1 e4:1", 2),
    "relief": ("f4:2 d4:1", "b4:1 c6:1", 2),
    "held_blow": ("h4:3 h2:3 h1:1", "g2:1 g4:1 h5:2", 2),
    "jam": ("a1:1 a3:1", "d2:2 c3:2", 3),
    "bait": ("f1:1 e1:2", "h2:1 g3:1", 2),
    "giving_ground": ("d1:2 e1:1 d2:1", "c1:2 c2:2", 2),
    "gate": ("c4:2 b1:2 a2:2", "c3:1 b3:2 e1:1", 2),
    "letting_come": ("c3:2 e3:1", "b4:2 f5:2", 3),
}


@pytest.mark.parametrize("idea", IDEAS)
def test_an_idea_is_recognised(idea):
    assert proved(*EXAMPLES[idea]).idea == idea


def test_too_many_solutions_or_too_few_moves_make_no_puzzle():
    assert len(proved(*EXAMPLES["bait"]).solutions) == 2
    assert proved(*EXAMPLES["bait"], most_solutions=1) is None
    assert proved(*EXAMPLES["bait"], turns_with_moves=2) is None


def test_a_position_that_can_be_won_sooner_is_no_puzzle():
    assert proved("f4:2 d4:1", "b4:1 c6:1", 3, most_solutions=10_000) is None


def test_a_position_that_obvious_play_wins_is_no_puzzle():
    assert proved("b1:1 d1:2", "e2:2 d2:1", 2) is None


def test_a_position_with_an_idle_piece_is_no_puzzle():
    assert proved("f4:2 d4:1 h8:1", "b4:1 c6:1", 2, most_solutions=10_000) is None, "blue's never strikes"
    assert proved("f4:2 d4:1 h8:1", "b4:1 c6:1 h7:1", 2, most_solutions=10_000) is None, "red's is only there to fall"


@pytest.mark.parametrize(
    ("blue", "red", "rounds", "obvious"),
    [
        pytest.param("d4:1", "d6:1", 2, True, id="stand"),
        pytest.param("d1:2", "d6:1", 3, True, id="rush"),
        pytest.param("c3:2 e3:1", "b4:2 f5:2", 3, False, id="none"),
    ],
)
def test_obvious_play(blue, red, rounds, obvious):
    assert is_obvious(army(blue), army(red), rounds, plenty()) == obvious
