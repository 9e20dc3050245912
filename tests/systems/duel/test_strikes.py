"""Whom a strike meets, and who dies of it."""

import pytest

from components.duel.pieces import Verdict
from tests.systems.duel.positions import army, cells, duel, orders, report, turn

CAUGHT, BREAKS = Verdict(False, True, "caught"), Verdict(False, True, "broken")
REPELLED, BROKEN = Verdict(True, False, "repelled"), Verdict(True, False, "broken")
TRADED = Verdict(True, True, "traded")
SCOUT_MET, SCOUT_STRUCK = Verdict(False, True, "scout_met"), Verdict(True, False, "scout_struck")


@pytest.mark.parametrize(
    ("striker", "target", "advancing", "bracing", "striking"),
    [
        ("V", "C", CAUGHT, REPELLED, None),
        ("V", "V", CAUGHT, REPELLED, TRADED),
        ("V", "W", CAUGHT, BREAKS, BREAKS),
        ("V", "L", CAUGHT, REPELLED, BROKEN),
        ("V", "S", SCOUT_MET, SCOUT_MET, SCOUT_MET),
        ("W", "C", CAUGHT, REPELLED, None),
        ("W", "V", CAUGHT, REPELLED, BROKEN),
        ("W", "W", CAUGHT, REPELLED, TRADED),
        ("W", "L", CAUGHT, BREAKS, BREAKS),
        ("W", "S", SCOUT_MET, SCOUT_MET, SCOUT_MET),
        ("L", "C", CAUGHT, REPELLED, None),
        ("L", "V", CAUGHT, BREAKS, BREAKS),
        ("L", "W", CAUGHT, REPELLED, BROKEN),
        ("L", "L", CAUGHT, REPELLED, TRADED),
        ("L", "S", SCOUT_MET, SCOUT_MET, SCOUT_MET),
        ("S", "C", SCOUT_STRUCK, SCOUT_STRUCK, None),
        ("S", "V", SCOUT_STRUCK, SCOUT_STRUCK, SCOUT_STRUCK),
        ("S", "W", SCOUT_STRUCK, SCOUT_STRUCK, SCOUT_STRUCK),
        ("S", "L", SCOUT_STRUCK, SCOUT_STRUCK, SCOUT_STRUCK),
    ],
)
def test_a_strike_ends_by_the_two_triangles_and_is_forecast_so(start, striker, target, advancing, bracing, striking):
    stances = {"advance": advancing, "brace": bracing} | ({"strike": striking} if striking else {})
    for stance, verdict in stances.items():
        match = start(f"{striker}d5", f"{target}e5")
        assert match.seat("blue").forecast(orders("d5xe5")).strikes[0].verdicts == stances
        turn(match, "d5xe5", {"advance": "e5-e6", "brace": "", "strike": "e5xf6"}[stance])
        standing = {unit.at for unit in match.view("all").units}
        [exchange] = report(match).exchanges
        assert Verdict("d5" not in standing, standing.isdisjoint(cells("e5 e6")), exchange.reason) == verdict
        assert Verdict(exchange.striker.died, exchange.met.died, exchange.reason) == verdict
        assert (exchange.striker.stance, exchange.met.stance) == ("strike", stance)


@pytest.mark.parametrize(
    ("red", "red_orders", "left"),
    [
        pytest.param("Ve5", "e5-e8", "", id="began on it"),
        pytest.param("Ve7", "e7-e4", "", id="crossed it"),
        pytest.param("Ve8", "e8-e5", "", id="ended on it"),
        pytest.param("Ve5 We6", "e5-e8", "We6", id="was halted on it"),
        pytest.param("Ve5 Ve6 Vh5", "e5-e2 e6-e3 h5-e5", "", id="all three at once"),
        pytest.param("Ve8 We6", "e8-e5", "Ve7 We6", id="not one halted short of it"),
        pytest.param("Ve8", "e8-e6", "Ve6", id="not one that stopped beside it"),
        pytest.param("Vd6", "", "Vd6", id="not a neighbour on another cell"),
    ],
)
def test_a_strike_hits_every_enemy_that_began_on_crossed_or_ended_on_the_cell(start, red, red_orders, left):
    match = turn(start("Wd5", red), "d5xe5", red_orders)
    assert (army(match, "blue"), army(match, "red")) == ("Wd5", left)


@pytest.mark.parametrize("friend", ["", "e5-e7", "e5xe6"])
def test_a_strike_spares_a_friend_in_any_stance(start, friend):
    match = turn(start("Ld5 Ve5"), f"d5xe5 {friend}")
    assert (len(army(match, "blue").split()), report(match).exchanges) == (2, ())


def test_a_strike_at_a_friends_cell_hits_the_enemy_who_passes_through_it(start):
    match = turn(start("Wd5 Ve5", "Le6"), "d5xe5", "e6-e4")
    assert (army(match, "blue"), army(match, "red")) == ("Ve5 Wd5", "")


def test_a_unit_that_was_told_to_brace_repels_like_one_without_an_order(start):
    match = turn(start("Ld5", "Le5"), "d5xe5", "e5")
    assert (army(match, "blue"), army(match, "red")) == ("", "Le5")


@pytest.mark.parametrize(
    ("blue", "red", "blue_orders", "red_orders", "after"),
    [
        pytest.param("Ld5", "Ve5 Wc5", "d5xe5", "c5xd5", ("", "Wc5"), id="broken from behind"),
        pytest.param("Ld5", "Le5", "d5xe5", "e5xd5", ("", ""), id="two of a kind strike each other"),
        pytest.param("Ld5", "Ve5", "d5xe5", "e5xd5", ("Ld5", ""), id="the counter wins when they strike each other"),
        pytest.param("Sd5", "Se5", "d5xe5", "e5xd5", ("", ""), id="two scouts strike each other"),
        pytest.param("Ld5 Wf5", "Le5", "d5xe5 f5xe5", "", ("Wf5", ""), id="a broken brace still repels"),
        pytest.param("Ld5 Ld4", "Le5", "d5xe5 d4xe5", "", ("", "Le5"), id="a brace repels any number"),
        pytest.param("Ld5 Lb3", "Vd6", "b3-b5 d5xd6", "", ("Lb5 Ld5", ""), id="after a friend's advance"),
    ],
)
def test_all_die_together_so_a_dying_unit_still_lands_its_blow(start, blue, red, blue_orders, red_orders, after):
    match = turn(start(blue, red), blue_orders, red_orders)
    assert (army(match, "blue"), army(match, "red")) == after


def test_the_dead_stay_dead_and_their_cell_is_free_in_the_next_turn(start):
    match = turn(turn(start("Ld5", "Ve5"), "d5xe5"), "d5-e5")
    assert (army(match, "blue"), army(match, "red")) == ("Le5", "")


def test_the_dead_leave_the_saved_world():
    match = turn(duel("Ld5", "Ve5"), "d5xe5")
    assert sorted(match.history.snapshots[-1]["units"]) == ["blue-1", "blue-2", "blue-3", "red-1", "red-3"]
