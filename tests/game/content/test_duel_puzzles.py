"""Each stock duel puzzle is proved against every reply, and tried in a real match."""

from functools import cache
from itertools import islice, product
from random import Random

import pytest
from msgspec.structs import replace

from components.duel.messages import Orders
from game.match.library import STOCK_FOLDER, load_library, load_scenario
from game.match.match import Match
from game.match.modes import mode_named
from systems.duel.orders import options
from systems.duel.solver import POSITIONS, winning_sets
from systems.duel.turn import by_cell, imagine
from systems.opponent import Budget
from tests.systems.duel.positions import orders

PATHS = {path.stem[3:]: path for path in sorted((STOCK_FOLDER / "duel" / "puzzles").glob("*.toml"))}
KEYS = {
    "honour-among-thieves": ("e4xd5 e5xf5", "e4xf5 e5xd5"),
    "the-deserted-post": ("f4xe5", "d4xe5"),
    "the-last-bell": ("d5xc5 f4xe5", "d5xc5"),
    "dogs-on-a-bear": ("d5xe5 f4xe5", "d5xe5"),
    "no-door-unwatched": ("d9xe9 d8xe9 g8xf9", "d9xe9 d8xe9"),
    "a-body-in-the-doorway": ("g9xf8 f7xf8 d8-e9", "g9xf8 f7xf8 d8xe9"),
    "two-graves": ("e7-f6 f9xe9 d8xe9", "f9xe9 d8xe9"),
    "one-knife-two-throats": ("e5xf5", "e5xd5"),
    "the-loyal-servant": ("e7xf8 g8xf8 e8-e9", "e7xf8 g8xf8"),
    "the-usurpers-choice": ("e5xf6 g5xf6", "e5xd5"),
    "the-kings-cloak": ("c7-b8 e8xd8 c9xd8 d7-c7 / c7-b8 e8xd8 c9xd8 d7-b7", "c7-b8 e8xd8 c9xd8"),
}
"""Every set that wins, and the obvious one that does not."""
each_puzzle = pytest.mark.parametrize("name", PATHS)


@cache
def opening(name):
    return Match.new("duel", load_scenario(PATHS[name]).scenario)


def solutions(name):
    return [orders(text) for text in KEYS[name][0].split("/")]


def winner(name, blue, red=None):
    match = opening(name).fork(0)
    match.act("blue", blue)
    match.act("red", red or match.request().decide())
    return match.result.winner


def count_wins(view, most):
    return len(list(islice(winning_sets(view, Budget(POSITIONS)), most)))


@each_puzzle
def test_the_solution_beats_every_reply(name):
    view, solution = opening(name).view("blue"), solutions(name)[0]
    board = {unit.at: unit for unit in view.units}
    replies = list(product(*(options(view.rules, it.kind, it.at) for it in view.units if it.side == "red")))
    assert {imagine(view, board, by_cell([*solution.orders, *it])).outcome.winner for it in replies} == {"blue"}
    assert {winner(name, solution, Orders(it)) for it in Random(1).sample(replies, 12)} == {"blue"}


@each_puzzle
def test_only_those_sets_win_and_the_hint_is_one(name):
    budget = Budget(POSITIONS)
    assert list(winning_sets(opening(name).view("blue"), budget)) == solutions(name)
    assert budget.positions > 0
    assert opening(name).seat("blue").hint() in solutions(name)


@each_puzzle
def test_bracing_and_the_obvious_orders_are_refuted(name):
    assert [winner(name, orders(text)) for text in ("", KEYS[name][1])] == ["red", "red"]


@each_puzzle
def test_no_fighter_is_idle(name):
    """Without one of blue's nothing wins, and without one of red's more does."""
    view, usual = opening(name).view("blue"), len(solutions(name))
    for unit in (it for it in view.units if it.kind != "command"):
        wins = count_wins(replace(view, units=tuple(it for it in view.units if it != unit)), usual + 1)
        assert wins == (0 if unit.side == "blue" else usual + 1), unit


def test_they_are_puzzles_of_the_library_and_no_maps():
    found = [it for it in load_library().scenarios if it.mode == "duel"]
    assert [it.path for it in found if it.puzzle] == list(PATHS.values())
    assert list(PATHS) == list(KEYS)
    assert not {it.title for it in found} & {it.title for it in mode_named("duel").stock()}
