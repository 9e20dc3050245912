"""The numbers, the map and the starting state that a scenario can set."""

import pytest

from components.duel.rules import CLASSIC, DuelRules, Ranges, Sights
from game.content.errors import ContentError
from game.match.match import Match
from game.match.scenarios import scenario_from, try_out
from game.storage import saves
from systems.refusal import Refused
from tests.systems.duel.positions import army, duel, report, turn

COMMANDS = [{"side": "blue", "kind": "command", "at": "a1"}, {"side": "red", "kind": "command", "at": "i9"}]


def written(**keys):
    return scenario_from({"mode": "duel", "units": COMMANDS, **keys}, "test.toml")


def node(match, cell):
    return next((it.owner, it.left) for it in match.view("all").nodes if it.at == cell)


def test_the_clock_runs_for_as_long_as_the_rules_say(start):
    match = turn(start("We5 Wc4 Wg4", rules=DuelRules(hold_to_win=6)), times=5)
    assert (match.result, match.view("blue").hold_to_win) == (None, 6)
    assert turn(match).result.winner == "blue"


def test_the_clock_needs_as_many_nodes_as_the_rules_say(start):
    rules = DuelRules(nodes_to_hold=4)
    assert turn(start("We5 Wc4 Wg4", rules=rules)).view("all").hold["blue"] == 0
    assert turn(start("We5 Wc4 Wg4 Wc6", rules=rules)).view("all").hold["blue"] == 1


def test_a_node_keeps_for_as_long_as_the_rules_say(start):
    match = turn(start("We5", rules=DuelRules(keeps_for=2)))
    assert node(match, "e5") == ("blue", 2)
    assert node(turn(turn(match, "e5-e4")), "e5") == ("blue", 0)
    assert node(turn(match), "e5") == (None, None)


def test_the_turn_limit(start):
    match = turn(start("We5", rules=DuelRules(turn_limit=2)))
    assert (match.result, match.view("blue").turn_limit) == (None, 2)
    assert (turn(match).result.winner, match.result.reason) == ("blue", "limit")


def test_income_upkeep_and_the_price_of_a_recruit(start):
    rules = DuelRules(base_income=2, node_income=3, fed_free=1, recruit_cost=7, full_army=3)
    match = turn(start("We5", rules=rules))
    view = match.view("blue")
    assert (view.income["blue"], view.upkeep["blue"], view.supply["blue"], army(match, "blue")) == (5, 1, 4, "We5")
    assert (turn(match).view("blue").supply["blue"], army(match, "blue")) == (1, "Ve1 We5")
    assert (turn(match, times=2).view("blue").supply["blue"], army(match, "blue")) == (7, "Ve1 We5")


def test_how_far_each_kind_moves_and_sees(start):
    match = start("Ve1 Lc1", rules=DuelRules(moves=Ranges(vanguard=4, lancer=1), sight=Sights(vanguard=3)))
    with pytest.raises(Refused, match="it moves up to 1 in a straight line"):
        turn(match, "c1-c3")
    assert army(turn(match, "e1-e5"), "blue") == "Lc1 Ve5"
    assert ("e8" in match.view("blue").visible, "e9" in match.view("blue").visible) == (True, False)


def test_the_maps_ridges_block_sight_and_the_classic_ones_are_gone():
    assert "a3" in Match.new("duel", written()).view("blue").visible
    assert "a3" not in Match.new("duel", written(ridges=["A2"])).view("blue").visible
    assert army(duel("Sd2", "Wd5"), "red", "blue") == ""
    assert army(duel("Sd2", "Wd5", ridges=()), "red", "blue") == "Wd5"


def test_a_scenario_sets_the_nodes_their_owners_the_clock_and_the_supply():
    nodes = [{"at": "a1"}, {"at": "H2", "owner": "red", "left": 1}, {"at": "b7", "owner": "red"}]
    match = Match.new("duel", written(nodes=nodes, rules={"nodes_to_hold": 2}, hold={"red": 2}, supply={"blue": 1}))
    view = match.view("blue")
    assert [(it.at, it.owner, it.left) for it in view.nodes] == [("a1", None, None), ("h2", "red", 1), ("b7", "red", 4)]
    assert (view.hold, view.supply) == ({"blue": 0, "red": 2}, {"blue": 1, "red": 0})
    assert [it.at for it in report(turn(match)).claimed] == ["a1"]
    assert (match.view("blue").hold["red"], army(match, "blue")) == (3, "Ve1")
    assert turn(match).view("blue").hold["red"] == 0


def test_the_rules_and_the_map_are_saved_with_the_game(tmp_path):
    rules = DuelRules(overwhelm=True, hold_to_win=9, moves=Ranges(scout=4))
    saves.save(turn(duel("Ld4 Lf4", "We5", rules=rules, ridges=("a2",))), tmp_path / "game.json")
    match = saves.load(tmp_path / "game.json")
    assert (match.view("red").rules, match.view("red").ridges) == (rules, ("a2",))
    assert [it.reason for it in report(turn(match, "d4xe5 f4xe5")).exchanges] == ["overwhelmed"] * 2


def test_a_scenario_that_asks_for_nothing_is_classic():
    assert Match.new("duel", written()).view("blue").rules == CLASSIC


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"nodes": []}, "nodes: a duel has from 1 to 9 nodes; this one has 0"),
        ({"nodes": [{"at": "e5"}, {"at": "E5"}, {"at": "a1"}]}, "e5 is listed twice"),
        ({"nodes": [{"at": "j5"}]}, "'j5' is not a cell of this board"),
        ({"nodes": [{"at": "e5"}]}, "rules.nodes_to_hold must be from 1 to 1"),
        ({"rules": {"nodes_to_hold": 2}}, "rules.nodes_to_hold must be from 3 to 5"),
        ({"nodes": [{"at": "e5", "left": 1}], "rules": {"nodes_to_hold": 1}}, "has no owner"),
        ({"nodes": [{"at": "e5", "owner": "red", "left": 5}], "rules": {"nodes_to_hold": 1}}, "keeps for 4 turns"),
        ({"ridges": ["a0"]}, "'a0' is not a cell of this board"),
        ({"hold": {"red": 4}}, "hold.red: it must be under 4"),
        ({"hold": {"red": 1}}, "red must own 3 nodes"),
        ({"supply": {"red": -1}}, "supply"),
        ({"rules": {"overwelm": True}}, "did you mean 'overwhelm'"),
        ({"rules": {"moves": {"lancer": 5}}}, "rules.moves.lancer"),
        ({"rules": {"fed_free": 0}}, "rules.fed_free"),
    ],
)
def test_a_faulty_setting_is_refused_with_its_cause(keys, cause):
    with pytest.raises(ContentError) as refusal:
        try_out(written(**keys), None, "test.toml")
    assert cause in str(refusal.value)
