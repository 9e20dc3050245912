"""A few games of each rung, so that a broken opponent shows at once. `hexfall arena` gives the real figures."""

import pytest

from game.lab.modes import arena
from game.match.match import Match

pytestmark = pytest.mark.sweep


@pytest.mark.parametrize(
    ("mode", "stronger", "weaker", "games"),
    [
        ("skirmish", "recruit", "random", 10),
        ("skirmish", "veteran", "recruit", 10),
        ("duel", "recruit", "random", 10),
        ("duel", "veteran", "recruit", 10),
        ("duel", "master", "rush", 4),
        ("hex", "recruit", "random", 4),
        ("hex", "expert", "recruit", 10),
    ],
)
def test_the_stronger_wins(mode, stronger, weaker, games):
    [series] = arena(mode, stronger, weaker, games)
    assert series.run(0, range(series.samples)).share().value > 0.6


@pytest.mark.parametrize("plan", ["stand", "rush", "huddle"])
def test_the_skirmishs_master_beats_the_simple_plans_from_the_stock_position(plan):
    match = Match.new("skirmish", seats={"blue": plan, "red": "master"}, record=False)
    match.play_ais()
    assert match.result.winner == "red"


def test_the_duels_master_mixes_its_orders_and_a_seed_fixes_them():
    def orders(seed):
        match = Match.new("duel", seats={"blue": "rush", "red": "rush"})
        for _ in range(4):
            request = match.request()
            match.act(request.side, request.decide())
        request = match.ask("blue", "master")
        request.seed = seed
        return request.decide()

    assert orders(0) == orders(0)
    assert len({orders(seed) for seed in range(5)}) > 1
