import pytest

from systems.opponent import Budget, Opponent, at_random


def test_a_budget_allows_exactly_its_positions():
    budget = Budget(4)
    assert [budget.spend(), budget.spend(2), budget.spend(), budget.spend()] == [True, True, True, False]


def test_a_cancelled_budget_allows_nothing():
    assert not Budget(100, cancelled=True).spend()


def test_an_opponent_plays_either_side_reads_events_and_has_no_budget_unless_it_says_so():
    opponent = Opponent(print)
    assert (opponent.sides, opponent.reads_events, opponent.positions) == (("blue", "red"), True, 0)


@pytest.mark.parametrize(("seed", "action"), [(0, "a"), (1, "b"), (2, "c"), (3, "a"), (302, "c")])
def test_the_random_opponent_picks_among_the_views_legal_actions_by_its_seed(seed, action):
    assert at_random(str.split).decide("a b c", [], seed, Budget(0)) == action
