import pytest

from components.duel.pieces import Order
from tests.systems.duel.positions import duel, orders, tapped, turn


def test_a_move_is_two_taps_and_can_be_changed_until_commit():
    seat = duel("Le3").seat("blue")
    assert tapped(seat, "e3 e5").choice.orders == (Order("e3", "advance", "e5"),)
    assert tapped(seat, "e3 stance:strike e4 recruit:scout commit").action == orders("e3xe4", "scout")


def test_a_tap_on_a_friend_selects_it_and_following_it_is_one_more():
    seat = duel("Le3 We4").seat("blue")
    assert (tapped(seat, "e3 e4").choice.selected, seat.choice.orders) == ("e4", ())
    assert tapped(seat, "follow e5 commit").action == orders("e3-e4 e4-e5")


@pytest.mark.parametrize(
    ("blue", "red", "written", "codes"),
    [
        ("Le3", "", "e3-e5", set()),
        ("Le3 We4", "", "e3-e5", {"bounces"}),
        ("Le3", "We4", "e3-e5", {"may_bounce"}),
        ("Le3 Wd3", "", "e3-e4 d3-e4", {"same_cell"}),
        ("Se3", "", "e3xe4", {"scout_strikes"}),
        ("Ce3", "Le5", "e3-e4", {"command_exposed"}),
    ],
)
def test_warnings_before_commit(blue, red, written, codes):
    assert {it.code for it in duel(blue, red).seat("blue").forecast(orders(written)).cautions} == codes


def test_rot_and_hunger_are_foretold_in_the_turn_before():
    match = turn(duel("Wa2 Lb2 Sc2 Ld2 Ve2 Vf2"), times=3)
    assert match.seat("blue").forecast(orders("")).cautions == []
    cautions = turn(match).seat("blue").forecast(orders("")).cautions
    assert [(it.code, it.at) for it in cautions] == [("node_rots", "c4"), ("node_rots", "g4"), ("unit_starves", "c2")]


def test_aiming_a_strike_shows_who_dies_for_each_stance():
    [preview] = duel("Le4", "Le5").seat("blue").forecast(orders("e4xe5")).strikes
    deaths = {stance: (it.striker_dies, it.met_dies) for stance, it in preview.verdicts.items()}
    assert deaths == {"advance": (False, True), "brace": (True, False), "strike": (True, True)}
