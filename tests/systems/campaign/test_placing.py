"""Placing the squad before a battle, and what taps and marks mean in each phase. The field is 5 by 5."""

import pytest
from msgspec.structs import replace

from components.campaign.actions import Engage, Hire, Place, Proceed, Travel
from components.campaign.content import Field
from components.campaign.view import Focus
from components.hex_battle.actions import Move
from components.hex_battle.view import Aim
from components.selection import Reading, Tap
from tests.systems.campaign.runs import do
from tests.systems.campaign.small import FIELD, at, go_on, in_battle, muster, refusal, set_out, unit, win

STARTS = ("c2", "b2", "d2", "a2", "e2", "c1", "b1", "d1", "a1", "e1")
ANN, RAT = Focus(Aim(inspected="Ann"), "Ann"), Focus(Aim(inspected="rat_1"))


def posts(view):
    return [it.post for it in view.squad]


@pytest.mark.parametrize(
    ("size", "obstacles", "starts"),
    [
        ((5, 5), (), " ".join(STARTS)),
        ((4, 6), ("c2", "a1", "b3"), "b2 d2 a2 c1 b1 d1"),
        ((9, 7), (), "e2 d2 f2 c2 g2 b2 h2 e1 d1 f1 c1 g1 b1 h1"),
    ],
)
def test_the_squad_may_stand_on_the_middle_seven_files_of_the_first_two_ranks(size, obstacles, starts):
    view = at(vale={"fields": {"it": Field(title="It", size=size, obstacles=obstacles)}}).view("blue")
    terrain = view.battlefield.terrain
    assert view.starts == tuple(starts.split())
    assert (terrain.files, terrain.ranks, terrain.obstacles, terrain.ground) == (*size, obstacles, "forest")


def test_unless_told_otherwise_archers_stand_in_the_rear_and_a_blacksmith_nowhere():
    view = at("elite", kinds=("archer", "guard", "blacksmith", "guard", "archer")).view("blue")
    assert posts(view) == ["c1", "c2", None, "b2", "b1"]
    assert [(it.name, it.side, it.at) for it in view.battlefield.units] == [
        *[("Ann", "blue", "c1"), ("Bob", "blue", "c2"), ("Dot", "blue", "b2"), ("Eve", "blue", "b1")],
        *[("slinger_1", "red", "c5"), ("rat_2", "red", "c4")],
    ]


def test_an_archer_for_whom_the_rear_has_no_room_stands_in_front():
    assert posts(at(kinds=("archer",) * 6).view("blue")) == ["c1", "b1", "d1", "a1", "e1", "c2"]


def test_nobody_acts_on_the_field_while_it_is_being_set_up():
    for viewer in "blue", "red":
        view = at().view(viewer)
        field = view.battlefield
        assert (view.battle, field.side, field.active, field.to_act, field.slots) == (None, viewer, None, None, ())


def test_a_member_goes_to_any_starting_hex_and_whoever_stands_there_changes_places_with_it():
    match = at(kinds=("guard", "archer", "blacksmith"))
    listed = [it.to for it in match.seat("blue").legal() if isinstance(it, Place) and it.unit == "Ann"]
    assert listed == list(STARTS[1:])
    assert posts(do(match, Place("Ann", "E1"))) == ["e1", "c1", None]
    assert posts(do(match, Place("Bob", "e1"))) == ["c1", "e1", None]
    assert refusal(match, Place("Bob", "e1")) == "placed_already: it stands there already"
    assert refusal(match, Place("Bob", "c3")) == "not_a_start: that is not a starting hex"
    assert refusal(match, Place("Cid", "a1")).startswith("does_not_fight")
    assert do(match, Engage()).gold == 500
    assert (unit(match, "Ann").at, unit(match, "Bob").at) == ("c1", "e1")


def test_the_places_are_remembered_where_the_next_field_allows_and_a_recruit_takes_a_free_one():
    match = at("battle", "camp")
    do(match, Place("Ann", "a1"), Place("Bob", "c2"), Engage(), Move("a2"))
    win(match)
    do(match, Proceed())
    recruit = next(it.member for it in go_on(match).view("blue").here.recruits if it.member.kind == "guard")
    do(match, Hire(recruit.name))
    assert posts(go_on(match).view("blue")) == ["a1", "c2", "b2"]


def test_a_place_that_the_next_field_lacks_is_given_up():
    match = at("battle", "last_battle", last_field=replace(FIELD, obstacles=("a1",)))
    do(match, Place("Ann", "a1"), Place("Bob", "c2"), Engage())
    win(match)
    do(match, Proceed())
    assert posts(go_on(match).view("blue")) == ["b2", "c2"]


def test_a_tap_shows_any_stop_however_far_and_a_second_travels_if_the_road_leads_there():
    seat = muster(squad="pair", difficulty="normal").seat("blue")
    assert seat.marks() == {"1a": "ahead", "1b": "ahead"}
    assert seat.tap(Tap("5b")) == seat.tap(Tap("5b")) == Reading(Focus(stop="5b"))
    assert seat.marks() == {"1a": "ahead", "1b": "ahead", "5b": "selected"}
    assert seat.tap(Tap("1a")) == Reading(Focus(stop="1a"))
    assert seat.tap(Tap("9z")) == Reading(Focus())
    assert [seat.tap(Tap(stop)) for stop in ("1a", "1b")] == [Reading(Focus(stop="1a")), Reading(Focus(stop="1b"))]
    assert seat.marks() == {"1a": "ahead", "1b": "selected"}
    assert (seat.tap(Tap("1b")), seat.view.path) == (Reading(Focus(), Travel("1b")), ("1b",))


@pytest.mark.parametrize(
    ("picked", "tap", "reading"),
    [
        (Focus(), Tap("c2"), Reading(ANN)),
        (Focus(), Tap(control="inspect:Ann"), Reading(ANN)),
        (Focus(), Tap("c4"), Reading(RAT)),
        (Focus(), Tap("a1"), Reading(Focus(), refusal="no_unit")),
        (Focus(), Tap("c3"), Reading(Focus())),
        (ANN, Tap("a1"), Reading(Focus(), Place("Ann", "a1"))),
        (ANN, Tap("c1"), Reading(Focus(), Place("Ann", "c1"))),
        (ANN, Tap(control="inspect:Bob"), Reading(Focus(Aim(inspected="Bob"), "Bob"))),
        (ANN, Tap("c2"), Reading(Focus())),
        (ANN, Tap("c3"), Reading(Focus(), refusal="not_a_start")),
        (ANN, Tap("c4"), Reading(RAT)),
        (ANN, Tap(control="cancel"), Reading(Focus())),
        (RAT, Tap("c4"), Reading(Focus())),
        (RAT, Tap("a1"), Reading(Focus(), refusal="no_unit")),
    ],
)
def test_before_a_battle_a_tap_picks_a_member_and_the_next_places_it(picked, tap, reading):
    seat = at().seat("blue")
    seat.choice = picked
    assert seat.tap(tap) == reading


def test_the_starting_hexes_are_lit_and_the_picked_member_is_marked():
    seat, lit = at(kinds=("guard", "archer", "blacksmith")).seat("blue"), dict.fromkeys(STARTS, "move")
    assert seat.marks() == lit
    seat.tap(Tap("c1"))
    assert seat.marks() == lit | {"c1": "selected"}


def test_in_a_battle_taps_and_marks_are_the_hex_battles():
    seat = in_battle().seat("blue")
    assert seat.tap(Tap("c3")) == Reading(Focus(Aim(action=Move("c3"))))
    assert (seat.marks()["c2"], seat.marks()["c3"]) == ("selected", "chosen")
    assert seat.tap(Tap("c3")) == Reading(Focus(), Move("c3"))
    assert seat.tap(Tap("a3")) == Reading(Focus(), refusal="moved")


def test_taps_do_nothing_at_a_report_or_after_the_end():
    reported, ended = in_battle(), set_out()
    win(reported)
    ended.resign("blue")
    for seat in reported.seat("blue"), ended.seat("blue"):
        assert (seat.tap(Tap("1b")), seat.tap(Tap("c2")), seat.marks()) == (Reading(Focus()), Reading(Focus()), {})
