"""A puzzle's rule, its opponent and its solver."""

from itertools import product

import msgspec
import pytest

from components.core import Outcome
from components.duel.messages import Orders, Site
from components.duel.rules import DuelRules, Sights
from game.match.match import Match
from game.storage import saves
from systems.duel import solver
from systems.duel.orders import options, own_units
from systems.opponent import Budget
from systems.refusal import BadScenario, Refused
from tests.systems.duel.positions import army, duel, orders, report

ONSLAUGHT = DuelRules(overwhelm=True, retreat=True)
SOLUTION, BOTH_STRIKE = "d9xe9 d8xe9 g8xf9", "d9xe9 d8xe9"


def puzzle(blue="Cf8 Wd9 Ld8 Vg8", red="Ce9 Lg7", **setting):
    return duel(blue, red, **{"win_within": 1, "rules": ONSLAUGHT, **setting})


def played(match, text):
    match.act("blue", orders(text))
    match.play_ais()
    return match


def test_a_turn_that_decides_nothing_loses():
    assert played(puzzle(), "").result == Outcome("red", "refuted")


def test_a_draw_loses():
    match = played(puzzle("Ce5 Vi8 Lh8 Wh9", "Ci9 Ld4 Vf5"), "i8xi9 h8xi9 h9xi9")
    assert [unit.kind for unit in match.view("all").units].count("command") == 0
    assert match.result == Outcome("red", "refuted")


def test_red_sees_the_orders_and_plays_the_shortest_answer():
    match = puzzle()
    assert (match.to_act, match.view("red").open_orders) == (("blue",), {})
    with pytest.raises(Refused, match="not to act"):
        match.act("red", orders(""))
    assert played(match, BOTH_STRIKE).view("blue").open_orders["red"] == orders("e9-f9")
    assert played(puzzle(), "d9xe9 d8xe9 g8xf8 f8-f9").view("blue").open_orders["red"] == orders("e9-f9 g7xf8")


@pytest.mark.parametrize("red", ["human", "random", "novice"])
def test_no_seating_gets_a_weaker_red(red):
    asked = Match.new("duel", puzzle().scenario, {"red": red})
    assert asked.players == {"blue": "human", "red": "master"}
    for match in asked.again(seed=5), asked.fork(0, {"red": red}), asked:
        assert played(match, BOTH_STRIKE).view("blue").open_orders["red"] == orders("e9-f9")


def test_other_games_keep_their_secrets_and_their_keys():
    match = duel("Wd4", "Ld5")
    before = match.view("red")
    match.act("blue", orders("d4xd5"))
    assert match.view("red") == before
    assert not {"win_within", "open_orders"} & msgspec.to_builtins(before).keys()
    assert match.players["red"] == "human"


def test_there_is_no_fog_and_no_supply():
    match = puzzle("Cf8 Wd9 Ld8 Vg8 Sa1 Sb1 Sc1", "Ce9 Lg7 Si1", nodes=(Site("a5"), Site("b5"), Site("c5")))
    assert [len(match.view(side).visible) for side in ("blue", "red")] == [81, 81]
    assert army(match, "red", "blue") == "Lg7 Si1"
    assert report(played(match, "")).starved == ()
    rich = msgspec.structs.replace(ONSLAUGHT, base_income=9)
    assert report(played(puzzle(rules=rich), "")).recruited == ()


def test_a_puzzle_saved_between_the_orders_and_the_answer_goes_on(tmp_path):
    match = puzzle()
    match.act("blue", orders(BOTH_STRIKE))
    saves.save(match, tmp_path / "game.json")
    loaded = saves.load(tmp_path / "game.json", every_step=True)
    assert loaded.events("blue") == match.events("blue")
    loaded.play_ais()
    assert loaded.view("blue").open_orders["red"] == orders("e9-f9")


@pytest.mark.parametrize(("text", "lost"), [(SOLUTION, False), (BOTH_STRIKE, True)])
def test_it_is_lost_once_wrong_orders_are_committed(text, lost):
    match = puzzle()
    is_lost = match.mode.rules.is_lost
    assert not is_lost(match.view("blue"), Budget(0))
    match.act("blue", orders(text))
    assert is_lost(match.view("blue"), Budget(0)) == lost
    match.play_ais()
    assert is_lost(match.view("blue"), Budget(0)) == lost


@pytest.mark.parametrize(
    ("setting", "place", "words"),
    [
        ({"win_within": 2}, ("win_within",), "one turn, so it must be 1"),
        ({"win_within": 0}, ("win_within",), "one turn, so it must be 1"),
        ({"red": "Ce9 Lg7 Sa1 Sb1"}, ("units", 7), "3 red units at most, counting the command; this one has 4"),
        ({"blue": "Cf8 Sa1 Sb1 Sc1 Sd1 Se1 Sf1 Sg1"}, ("units", 7), "7 blue units at most"),
        ({"ridges": ("a5",)}, ("ridges",), "no fog"),
        ({"rules": DuelRules(sight=Sights(scout=1))}, ("rules", "sight"), "no fog"),
        ({"supply": {"blue": 3}}, ("supply",), "no recruits"),
        ({"blue": "Cf8 Wd9 Ld8"}, ("win_within",), "no orders win against every reply"),
    ],
)
def test_a_bad_puzzle_is_refused_with_its_cause(setting, place, words):
    with pytest.raises(BadScenario, match=words) as fault:
        puzzle(**setting)
    assert fault.value.place == place


def test_a_puzzle_too_large_to_prove_is_refused_as_that(monkeypatch):
    monkeypatch.setattr(solver, "POSITIONS", 100)
    with pytest.raises(BadScenario, match="no winning orders were found in 100 positions"):
        puzzle()


@pytest.mark.parametrize(
    "start",
    [
        lambda: puzzle("Ce7 Lf9 Wd8", "Ce9 Ve8"),
        lambda: puzzle("Cg7 Vh9 Lh8", "Ci9"),
        lambda: puzzle("Cc4 Ld5 Sf6", "Ci9 Se5", nodes=(Site("e5", "blue"),), rules=DuelRules(1, hold_to_win=1)),
    ],
)
def test_the_solvers_short_cuts_miss_nothing(start):
    view = start().view("blue")
    choices = [options(view.rules, unit.kind, unit.at) for unit in own_units(view)]
    every = (Orders(tuple(it for it in plan if it.stance != "brace")) for plan in product(*choices))
    board = {unit.at: unit for unit in view.units}
    replies = solver._replies(view)
    winning = {it for it in every if solver._beats_all(view, board, solver.by_cell(it.orders), replies, Budget(10**6))}
    assert set(solver.winning_sets(view, Budget(10**7))) == winning != set()
