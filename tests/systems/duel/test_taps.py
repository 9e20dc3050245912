"""Writing orders by taps, and the cells that light up meanwhile."""

import pytest

from components.duel.choice import Draft
from components.selection import Reading
from systems.duel.taps import shown_orders
from tests.systems.duel.positions import army, orders, tapped


@pytest.fixture
def match(start):
    return start("Le3 We4 Vh2", "Ld4")


@pytest.fixture
def seat(match):
    return match.seat("blue")


def draft(written="", recruit="vanguard", **picked):
    return Draft(orders=orders(written).orders, recruit=recruit, **picked)


@pytest.mark.parametrize(
    ("taps", "choice"),
    [
        pytest.param("e3", draft(selected="e3"), id="a tap selects"),
        pytest.param("e3 e3", draft(), id="a second one lets go"),
        pytest.param("e3 stance:strike e3", draft(), id="even while aiming"),
        pytest.param("e3 g5", draft("e3-g5"), id="a unit and then a lit cell advances"),
        pytest.param("e3 d4", draft("e3-d4"), id="an enemy's cell too"),
        pytest.param("e3 stance:brace", draft("e3"), id="brace needs no cell"),
        pytest.param("e3 stance:strike", draft(selected="e3", stance="strike", aiming=True), id="strike waits for one"),
        pytest.param("e3 stance:strike d4", draft("e3xd4"), id="and strikes it"),
        pytest.param("e3 stance:strike e4", draft("e3xe4"), id="a friend's cell too"),
        pytest.param("e3 stance:strike stance:advance e2", draft("e3-e2"), id="the stance can be changed"),
        pytest.param("a1 stance:advance a2", draft("a1-a2"), id="the command may advance"),
        pytest.param("a1 stance:brace", draft("a1"), id="and brace"),
        pytest.param("e3 stance:strike h2", draft(selected="h2"), id="a friend out of reach is selected afresh"),
        pytest.param("e3 h2", draft(selected="h2"), id="and cannot be followed"),
        pytest.param("e3 e4", draft(selected="e4", follower="e3"), id="a friend in reach is selected"),
        pytest.param("e3 e4 follow", draft("e3-e4", selected="e4"), id="follow keeps it selected"),
        pytest.param("e3 e4 follow e5", draft("e3-e4 e4-e5"), id="to be sent on"),
        pytest.param("e3 e4 e5", draft("e4-e5"), id="without follow only the friend goes"),
        pytest.param("e3 stance:advance e4", draft("e3-e4"), id="the advance button follows too"),
        pytest.param("e3 e4 stance:advance", draft(selected="e4", aiming=True), id="a stance ends the offer to follow"),
        pytest.param("e4 e5 e3 e4", draft("e4-e5 e3-e4", follower="e3"), id="a friend that leaves needs no button"),
        pytest.param("e4 e5 e3 e4 e4", draft("e4-e5 e3-e4", selected="e4"), id="and the next tap selects it"),
        pytest.param("e4 e5 e3 e4 follow", draft("e4-e5 e3-e4", selected="e4"), id="follow does as it always did"),
        pytest.param("e4 e5 e3 e4 e3 e4", draft("e4-e5 e3-e4", selected="e4", follower="e3"), id="it is followed once"),
        pytest.param("e4 e2 e3 e4", draft("e4-e2", selected="e4", follower="e3"), id="but not head on"),
        pytest.param("e4 stance:strike d4 e3 e4", draft("e4xd4", selected="e4", follower="e3"), id="nor a striker"),
        pytest.param("d4", draft(inspected="d4"), id="an enemy is inspected"),
        pytest.param("h2 d4", draft(inspected="d4"), id="also if it is out of the picked unit's reach"),
        pytest.param("d4 d4", draft(), id="until it is tapped again"),
        pytest.param("d4 a9", draft(), id="or an empty cell"),
        pytest.param("d4 e3", draft(selected="e3"), id="or an own unit"),
        pytest.param("e3 e2 h2 h5 e3 f2", draft("h2-h5 e3-f2"), id="a new order takes the place of the unit's last"),
        pytest.param("e3 e2 e3 stance:brace", draft("e3"), id="and so does a brace"),
        pytest.param("e3 e2 h2 h5 e3 e4 follow", draft("h2-h5 e3-e4", selected="e4"), id="and following"),
        pytest.param("h2 h5 e3 recruit:scout", draft("h2-h5", "scout", selected="e3"), id="a recruit is chosen"),
        pytest.param("recruit:warden e3 e2 e4 e4", draft("e3-e2", "warden"), id="and kept"),
        pytest.param("recruit:lancer e3 e2 e4 clear", draft("", "lancer"), id="clear drops all but the recruit"),
        pytest.param("recruit:lancer recruit:vanguard", draft(), id="which can be changed back"),
    ],
)
def test_what_taps_write(seat, taps, choice):
    assert tapped(seat, taps) == Reading(choice)


@pytest.mark.parametrize(
    ("before", "tap", "refusal"),
    [
        ("", "e6", "nothing_selected"),
        ("h2 stance:strike", "d4", "not_adjacent"),
        ("", "stance:brace", "nothing_selected"),
        ("", "stance:strike", "nothing_selected"),
        ("e3", "e6", "out_of_reach"),
        ("e3 stance:strike", "e5", "not_adjacent"),
        ("a1", "stance:strike", "cannot_strike"),
        ("e3", "follow", "no_follower"),
        ("e3 e4 follow", "follow", "no_follower"),
        ("e3", "recruit:command", "unknown_control"),
        ("e3", "dance", "unknown_control"),
    ],
)
def test_a_tap_that_means_nothing_says_why_and_keeps_the_draft(seat, before, tap, refusal):
    choice = tapped(seat, f"h2 h5 {before}").choice
    assert tapped(seat, tap) == Reading(choice, refusal=refusal)


def test_commit_plays_the_draft_and_leaves_nothing_written_or_selected(match, seat):
    reading = tapped(seat, "h2 h5 e3 stance:strike e2 recruit:scout e4 commit")
    assert (reading.action, reading.refusal) == (orders("h2-h5 e3xe2", "scout"), None)
    assert (reading.choice.orders, reading.choice.selected) == ((), None)
    match.act("red", orders(""))
    assert army(match, "blue") == "Le3 Vh5 We4"


def test_after_commit_taps_do_nothing(seat):
    tapped(seat, "commit")
    assert tapped(seat, "e3") == tapped(seat, "commit") == Reading(Draft(), refusal="committed")


def test_after_the_end_taps_do_nothing_and_nothing_is_lit(match, seat):
    tapped(seat, "e3")
    match.resign("red")
    assert (tapped(seat, "e2"), seat.marks()) == (Reading(draft(selected="e3"), refusal="game_over"), {})


@pytest.mark.parametrize(
    ("taps", "mark", "lit"),
    [
        ("a1", "move", "a2 b1 b2"),
        ("h2", "move", "h1 h3 h4 h5 i2 g2 f2 e2"),
        ("e3", "move", "e5 e2 e1 d3 c3 f3 g3 d4 c5 f4 g5 d2 c1 f2 g1"),
        ("e3 stance:advance", "move", "e4 e5 e2 e1 d3 c3 f3 g3 d4 c5 f4 g5 d2 c1 f2 g1"),
        ("e4 e5 e3", "move", "e4 e5 e2 e1 d3 c3 f3 g3 d4 c5 f4 g5 d2 c1 f2 g1"),
        ("e3 stance:strike", "attack", "d2 d3 d4 e2 e4 f2 f3 f4"),
    ],
)
def test_the_lit_cells_are_those_where_a_tap_would_write_an_order(seat, taps, mark, lit):
    tapped(seat, taps)
    assert seat.marks() == {seat.choice.selected: "selected", **dict.fromkeys(lit.split(), mark)}


def test_nothing_is_lit_while_nothing_is_selected(seat):
    tapped(seat, "e3 e2")
    assert seat.marks() == {}


def test_the_orders_drawn_are_the_drafted_or_the_committed_ones_and_a_brace_for_the_rest(seat):
    drawn = list(orders("a1 e3xd4 e4 h2-h5").orders)
    tapped(seat, "h2 h5 e3 stance:strike d4")
    assert shown_orders(seat.view, seat.choice) == drawn
    tapped(seat, "commit")
    assert shown_orders(seat.view, draft("e4-e5")) == drawn
