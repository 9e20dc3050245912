"""The rules that a scenario can switch on. Each test runs from both seats."""

import pytest
from msgspec.structs import replace

from components.duel.rules import DuelRules
from game.content.duel import onslaught_maps
from game.match.match import Match
from tests.systems.duel.positions import army, report, turn

OVERWHELM, RETREAT = DuelRules(overwhelm=True), DuelRules(retreat=True)


def reasons(match):
    return sorted(exchange.reason for exchange in report(match).exchanges)


@pytest.mark.parametrize(
    ("blue", "red", "left", "why"),
    [
        ("Ld4 Lf4", "We5", "Ld4 Lf4", ["overwhelmed"] * 2),
        ("Wd4 Wf4", "We5", "Wd4 Wf4", ["overwhelmed"] * 2),
        ("Vd4 Lf4", "We5", "Lf4 Vd4", ["overwhelmed"] * 2),
        ("Ld4 Lf4", "Se5", "Ld4 Lf4", ["scout_met"] * 2),
    ],
)
def test_two_strikes_kill_any_bracer_and_both_strikers_live(start, blue, red, left, why):
    match = turn(start(blue, red, rules=OVERWHELM), "d4xe5 f4xe5")
    assert (army(match, "blue"), army(match, "red"), reasons(match)) == (left, "", why)


def test_by_the_classic_rules_both_are_repelled(start):
    match = turn(start("Ld4 Lf4", "We5"), "d4xe5 f4xe5")
    assert (army(match, "blue"), army(match, "red")) == ("", "We5")


def test_one_strike_is_repelled_even_while_a_friend_strikes_another_bracer(start):
    match = turn(start("Ld4 Lf4", "We5 Wg5", rules=OVERWHELM), "d4xe5 f4xg5")
    assert (army(match, "blue"), army(match, "red")) == ("", "We5 Wg5")


def test_a_scouts_strike_does_not_count(start):
    match = turn(start("Ld4 Sf4", "We5", rules=OVERWHELM), "d4xe5 f4xe5")
    assert (army(match, "blue"), army(match, "red")) == ("", "We5")


def test_a_striker_is_not_overwhelmed(start):
    match = turn(start("Ld4 Lf4", "We5", rules=OVERWHELM), "d4xe5 f4xe5", "e5xe6")
    assert (army(match, "blue"), army(match, "red"), reasons(match)) == ("", "We5", ["broken"] * 2)


def test_an_overwhelmed_command_loses_the_game(start):
    match = turn(start("Ld4 Vf4", "Ce5", rules=OVERWHELM), "d4xe5 f4xe5")
    assert (match.result.winner, match.result.reason) == ("blue", "command")


def test_an_overwhelmed_garrison_does_not_renew_its_node(start):
    match = turn(start("Ld4 Lf4", "We5", nodes=("", "e5:1"), rules=OVERWHELM), "d4xe5 f4xe5")
    assert [(it.owner, it.left) for it in match.view("all").nodes if it.at == "e5"] == [("red", 0)]


@pytest.mark.parametrize(
    ("order", "left"),
    [("e5-e6", "We6"), ("e5-g7", "Wg7"), ("e5-c5", "Wc5"), ("e5-d5", ""), ("e5-f4", ""), ("e5", ""), ("e5xe4", "")],
)
def test_a_unit_gets_away_from_its_breaker_only_by_ending_out_of_its_reach(start, order, left):
    match = turn(start("Ve4", "We5", rules=RETREAT), "e4xe5", order)
    assert (army(match, "red"), reasons(match) == ["escaped"]) == (left, bool(left))


def test_an_escape_is_told_to_both_sides_but_not_where_it_ended_in_the_fog(start):
    match = turn(start("Ve4", "We5", rules=RETREAT), "e4xe5", "e5-e7")
    for side, end in ("blue", None), ("red", "e7"):
        [it] = report(match, side).exchanges
        assert (it.at, it.reason, it.striker.died, it.met.died, it.met.at) == ("e5", "escaped", False, False, end)


def test_two_strikes_at_a_retreat_overwhelm_nobody(start):
    match = turn(start("Ld4 Lf4", "We5", rules=DuelRules(overwhelm=True, retreat=True)), "d4xe5 f4xe5", "e5-e7")
    assert (army(match, "red"), reasons(match)) == ("We7", ["escaped"] * 2)


def test_by_the_classic_rules_nobody_gets_away(start):
    assert army(turn(start("Ve4", "We5"), "e4xe5", "e5-e7"), "red") == ""


def test_a_retreat_that_is_halted_is_caught(start):
    match = turn(start("Ve4 Ld7", "We5", rules=RETREAT), "e4xe5 d7-e6", "e5-e6")
    assert (army(match, "red"), reasons(match)) == ("", ["caught"])


def test_a_strike_on_the_way_out_still_catches(start):
    assert army(turn(start("Ve4", "We5", rules=RETREAT), "e4xd5", "e5-c5"), "red") == ""


def test_a_retreat_must_shake_off_each_striker(start):
    match = turn(start("Ve4 Ld6", "We5", rules=RETREAT), "e4xe5 d6xe5", "e5-e7")
    assert [(it.striker.kind, it.reason) for it in report(match).exchanges] == [("lancer", "caught")]


@pytest.mark.parametrize("name", onslaught_maps())
def test_on_each_map_all_are_fed_and_the_side_that_is_losing_recruits_first(name):
    stock = onslaught_maps()[name]
    fewer = tuple(it for it in stock.units if it.side == "red" or it.kind != "warden")
    nodes = tuple(replace(it, owner="red") for it in stock.nodes)
    assert report(turn(Match.new("duel", stock))).starved == ()
    match = turn(Match.new("duel", replace(stock, units=fewer, nodes=nodes)), times=2)
    view = match.view("all")
    assert (view.income, view.supply) == ({"blue": 3, "red": 3}, {"blue": 1, "red": 0})
    assert [it.side for it in report(match).recruited] == ["blue"]
    assert (turn(match, times=2).result, view.hold_to_win) == (None, 6)
