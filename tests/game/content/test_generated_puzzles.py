"""Generated Skirmish puzzles, played in real matches."""

from functools import cache

import pytest

from benchmarks.puzzles import OBVIOUS, is_won_by, pattern, rounds_to_win
from game.content.skirmish import all_stock
from game.content.skirmish_puzzles import GRADES, RECIPES, WORDING, generated_puzzle
from game.match.match import Match
from game.screens.base.puzzle import POSITIONS
from systems.opponent import Budget
from systems.refusal import Refused
from systems.skirmish.puzzles import generator
from systems.skirmish.puzzles.ideas import IDEAS
from tests.game.content.test_puzzles import winning_line

SAMPLE = [(seed, grade) for grade in GRADES for seed in (1, 2, 2**62)]
made = cache(generated_puzzle)


@pytest.mark.parametrize(("seed", "grade"), SAMPLE)
def test_each_solution_wins_in_the_last_round_and_obvious_play_does_not(seed, grade):
    scenario, puzzle = made(seed, grade), generator.generate(seed, RECIPES[grade])
    rounds = {"easy": 2, "medium": 3, "hard": 4}[grade]
    assert (scenario.grade, scenario.win_within) == (grade, rounds)
    assert (scenario.title, scenario.description) == WORDING[puzzle.idea]
    assert [rounds_to_win(scenario, line) for line in puzzle.solutions] in ([rounds], [rounds, rounds])
    assert winning_line(Match.new("skirmish", scenario), rounds - 1, set()) is None
    assert not any(is_won_by(player, scenario, whim) for player in OBVIOUS for whim in range(2))


def follow_hints(scenario):
    """At each step, the hint must keep the win, and the panel's budget must settle the position."""
    match = Match.new("skirmish", scenario)
    while not match.result:
        budget = Budget(POSITIONS)
        assert not match.mode.rules.is_lost(match.view("blue"), budget)
        assert budget.positions > 0
        match.act("blue", match.seat("blue").hint())
        match.play_ais()
    return match.result.winner


@pytest.mark.parametrize(("seed", "grade"), SAMPLE)
def test_hints_win_a_generated_puzzle(seed, grade):
    assert follow_hints(made(seed, grade)) == "blue"


@pytest.mark.parametrize("stock", all_stock()[1:], ids=lambda stock: stock.name)
def test_hints_win_a_stock_puzzle(stock):
    assert follow_hints(stock.scenario(None, 0)) == "blue"


def test_a_seed_gives_the_same_puzzle_everywhere():
    """Today's puzzle depends on it."""
    assert [" ".join(f"{unit.at}:{unit.hp}" for unit in made(1, grade).units) for grade in GRADES] == [
        "e1:1 c2:1 g2:1 h1:1",
        "c3:2 e3:1 b4:2 f5:2",
        "c1:2 e2:1 c3:1 e3:2 f2:1 b2:1",
    ]
    assert len({pattern(made(*case)) for case in SAMPLE}) == len(SAMPLE)


@pytest.mark.parametrize("grade", GRADES)
def test_the_sure_seeds_find_a_puzzle_at_once(grade):
    assert all(generator.search(seed, RECIPES[grade], most=4_000, choosy=0) for seed in RECIPES[grade].sure_seeds)


def test_a_seed_that_finds_nothing_still_gets_a_puzzle(monkeypatch):
    search, grade = generator.search, RECIPES["hard"]
    monkeypatch.setattr(generator, "search", lambda seed, *more, **how: search(seed, *more, **how) if seed else None)
    assert generator.generate(0, grade) in [search(seed, grade, choosy=0) for seed in grade.sure_seeds]


def test_every_idea_has_words():
    assert set(WORDING) == set(IDEAS)


def test_an_unknown_grade_is_refused_by_name():
    with pytest.raises(Refused, match="'fiendish': choose from easy, medium, hard"):
        generated_puzzle(1, "fiendish")
