"""Which orders there are, which are refused, and how they wait for the other side's."""

import pytest

from components.duel.messages import Orders
from components.duel.pieces import Order
from game.match.match import Match
from systems.refusal import Refused
from tests.systems.duel.positions import army, cells, duel, orders, report, turn

AROUND_E5 = "d4 d5 d6 e4 e6 f4 f5 f6"
TWO_FROM_E5 = f"{AROUND_E5} c3 c5 c7 e3 e7 g3 g5 g7"


def bound_for(match, cell, stance):
    return sorted(it.to for it in match.seat("blue").legal() if (it.at, it.stance) == (cell, stance))


@pytest.mark.parametrize(
    ("unit", "reach"),
    [
        ("Ce5", AROUND_E5),
        ("Ve5", "b5 c5 d5 f5 g5 h5 e2 e3 e4 e6 e7 e8"),
        ("We5", TWO_FROM_E5),
        ("Le5", TWO_FROM_E5),
        ("Se5", TWO_FROM_E5),
        ("Va9", "b9 c9 d9 a8 a7 a6"),
        ("Li1", "h1 g1 i2 i3 h2 g3"),
    ],
)
def test_a_unit_advances_in_a_straight_line_as_far_as_its_kind_and_the_board_allow(start, unit, reach):
    assert bound_for(start(unit), unit[1:], "advance") == sorted(reach.split())


@pytest.mark.parametrize(
    ("unit", "reach"),
    [("Ve5", AROUND_E5), ("We5", AROUND_E5), ("Le5", AROUND_E5), ("Se5", AROUND_E5), ("La9", "a8 b8 b9"), ("Ce5", "")],
)
def test_every_kind_but_the_command_strikes_one_of_the_eight_cells_around(start, unit, reach):
    assert bound_for(start(unit), unit[1:], "strike") == sorted(reach.split())


def test_a_side_orders_its_own_units_only_and_each_may_brace(start):
    legal = start("Le5", "We6").seat("blue").legal()
    assert {it.at for it in legal} == cells("a1 e5")
    assert [it for it in legal if it.stance == "brace"] == [Order("a1", "brace"), Order("e5", "brace")]


def test_where_others_stand_does_not_shorten_the_legal_orders(start):
    assert bound_for(start("Le5 Wd5", "We6"), "e5", "advance") == sorted(TWO_FROM_E5.split())


def test_the_legal_orders_come_in_a_fixed_sequence_so_that_a_seed_fixes_a_game():
    assert duel("Ce5").seat("blue").legal() == list(orders("e5 e5-e6 e5-f5 e5-e4 e5-d5 e5-f6 e5-f4 e5-d4 e5-d6").orders)


@pytest.mark.parametrize(
    ("action", "code", "message"),
    [
        (
            orders("e4-f5"),
            "out_of_reach",
            "the vanguard on e4 cannot advance to f5: it moves up to 3 along a file or a rank",
        ),
        (
            orders("e4-e8"),
            "out_of_reach",
            "the vanguard on e4 cannot advance to e8: it moves up to 3 along a file or a rank",
        ),
        (orders("c2-c5"), "out_of_reach", "the lancer on c2 cannot advance to c5: it moves up to 2 in a straight line"),
        (orders("c2-d4"), "out_of_reach", "the lancer on c2 cannot advance to d4: it moves up to 2 in a straight line"),
        (orders("c2-c2"), "out_of_reach", "the lancer on c2 cannot advance to c2: it moves up to 2 in a straight line"),
        (
            orders("a1-a3"),
            "out_of_reach",
            "the command on a1 cannot advance to a3: it moves up to 1 in a straight line",
        ),
        (orders("a1xa2"), "cannot_strike", "the command on a1 cannot strike"),
        (orders("e4xe6"), "not_adjacent", "the vanguard on e4 cannot strike e6, which is not next to it"),
        (orders("e4xe4"), "not_adjacent", "the vanguard on e4 cannot strike e4, which is not next to it"),
        (orders("e4-"), "bad_order", "the vanguard on e4 needs a cell `to` advance"),
        (orders("e4x"), "bad_order", "the vanguard on e4 needs a cell `to` strike"),
        (
            Orders((Order("e4", "brace", "e5"),)),
            "bad_order",
            "the vanguard on e4 braces where it stands, so its order takes no `to`",
        ),
        (orders("e4-e5 e4xe5"), "two_orders", "the unit on e4 has two orders"),
        (orders("e4 E4"), "two_orders", "the unit on e4 has two orders"),
        (orders("d5-d6"), "no_unit", "blue has no unit on d5"),
        (orders("c2-c3 H8-h7"), "no_unit", "blue has no unit on h8"),
        (orders("j1-i1"), "off_board", "'j1' is not a cell of this board (a1 to i9)"),
        (orders("e4-e10"), "off_board", "'e10' is not a cell of this board (a1 to i9)"),
        (orders("", "command"), "bad_recruit", "a command cannot be recruited; try vanguard, warden, lancer, scout"),
    ],
)
def test_one_bad_order_refuses_the_action_and_its_forecast_and_says_why(action, code, message):
    match = duel("Ve4 Lc2", "Lh8")
    before = match.view("blue")
    for attempt in match.seat("blue").act, match.seat("blue").forecast:
        with pytest.raises(Refused) as refusal:
            attempt(action)
        assert (refusal.value.code, str(refusal.value)) == (code, message)
    assert match.view("blue") == before


def test_red_cannot_order_a_blue_unit():
    with pytest.raises(Refused, match=r"^red has no unit on e4$"):
        duel("Ve4").act("red", orders("e4-e5"))


def test_orders_may_come_in_either_case_and_any_sequence_and_are_kept_sorted_in_lower_case():
    match = duel("Ve4 Lc2")
    match.act("blue", orders("E4-E7 c2xC3 A1", "scout"))
    assert match.view("blue").committed == orders("a1 c2xc3 e4-e7", "scout")


def test_both_sides_are_to_act_at_the_start_of_every_turn():
    match = duel()
    assert match.to_act == turn(match).to_act == ("blue", "red")


def test_orders_are_secret_and_nothing_happens_until_both_sides_have_committed(start):
    match = start("Le4", "We6")
    before = [(match.view(viewer), match.events(viewer)) for viewer in ("red", "all")]
    match.act("blue", orders("e4-e5"))
    assert [(match.view(viewer), match.events(viewer)) for viewer in ("red", "all")] == before
    assert (match.to_act, match.view("blue").committed) == (("red",), orders("e4-e5"))

    match.act("red", orders("e6-e7"))
    assert (army(match, "blue"), army(match, "red")) == ("Le5", "We7")
    assert [(match.view(side).turn, match.view(side).committed) for side in ("blue", "red")] == [(1, None), (1, None)]


def test_an_order_lasts_for_one_turn(start):
    assert report(turn(turn(start("Le4"), "e4-e5"))).moves == ()


def test_committed_orders_cannot_be_changed_or_taken_back(start):
    match = start("Le4")
    match.act("blue", orders("e4-e5"))
    assert (match.seat("blue").legal(), match.can_undo("blue")) == ([], False)
    with pytest.raises(Refused) as refusal:
        match.act("blue", orders("e4-e3"))
    assert refusal.value.code == "not_your_turn"
    match.act("red", orders(""))
    assert (army(match, "blue"), match.can_undo("red")) == ("Le5", False)


def test_committed_orders_outlive_a_restored_world():
    match = duel("Le4")
    match.act("blue", orders("e4-e6", "scout"))
    copy = match.sandbox()
    copy.act("red", orders(""))
    assert army(copy, "blue") == "Le6 Se1"


def test_an_onlooker_has_no_orders_and_nor_has_anyone_after_the_end():
    match = duel()
    assert match.mode.rules.legal(match.view("all")) == []
    match.resign("red")
    assert match.seat("blue").legal() == match.seat("red").legal() == []


def test_two_people_play_unless_told_otherwise_and_the_protocol_lists_orders():
    match = Match.new("duel")
    assert (match.players, match.mode.rules.legal_key) == ({"blue": "human", "red": "human"}, "orders")
