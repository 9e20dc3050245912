"""The event of a turn: the whole truth for an onlooker, and for each side what it may know."""

import pytest

from components.duel.messages import Began, Exchange, Fighter, Move, Resolved, Starved
from components.duel.pieces import Order, Unit
from components.messages import Ended
from game.match.match import Match
from tests.systems.duel.positions import duel, report, turn

HUNGRY = "Wa8 Wb8 Wc8 Wd8"
"""With a command and one unit more, red has more than it can feed without a node."""


@pytest.mark.parametrize("viewer", ["blue", "red", "all"])
def test_a_viewer_gets_one_event_at_the_start_and_one_a_turn_each_with_its_view_of_that_moment(viewer):
    match = duel("We1", "We9")
    opening = match.view(viewer)
    first = turn(match).view(viewer)
    began, one, two = turn(match).events(viewer)
    assert (began, one.view, two.view) == (Began(opening), first, match.view(viewer))


def test_a_view_does_not_change_with_the_game():
    match = duel("Le5")
    view = match.view("blue")
    turn(match)
    assert (view.supply, view.hold) == ({"blue": 0, "red": 0}, {"blue": 0, "red": 0})


def test_a_quiet_turn_reports_nothing(start):
    match = turn(start("Le4", "Wd5"), "e4", "d5")
    for viewer in "blue", "red", "all":
        assert report(match, viewer) == Resolved((), (), (), (), (), (), (), match.view(viewer))


@pytest.mark.parametrize(
    ("red", "path", "short_of"),
    [("", ("e2", "e3", "e4", "e5"), None), ("We5", ("e2", "e3", "e4"), "e5"), ("We3", ("e2",), "e5")],
)
def test_your_own_move_is_told_cell_by_cell_with_where_it_was_bound_if_it_halted(start, red, path, short_of):
    match = turn(start("Ve2", red), "e2-e5")
    assert report(match, "blue").moves == report(match).moves == (Move("blue-2", "blue", "vanguard", path, short_of),)


@pytest.mark.parametrize(
    ("red", "order", "path"),
    [
        pytest.param("Vd6", "d6-f6", ("d6", "e6", "f6"), id="in sight throughout"),
        pytest.param("Ve8", "e8-e6", (None, None, "e6"), id="coming into sight"),
        pytest.param("Vd6", "d6-g6", ("d6", "e6", "f6", None), id="leaving it"),
        pytest.param("Ve6", "e6-e7", ("e6", None), id="one step into the fog"),
        pytest.param("Ve6", "e6-e8", ("e6", None), id="two look the same"),
        pytest.param("Ve6", "e6-e9", ("e6", None), id="and so do three"),
        pytest.param("Vd3", "d3-d4", (None, "d4"), id="one step out of it"),
        pytest.param("Vd6 Wf6", "d6-g6", ("d6", "e6"), id="halted, with no word of its goal"),
    ],
)
def test_an_enemys_move_is_told_only_as_far_as_it_was_seen(start, red, order, path):
    assert report(turn(start("Le5", red), "", order), "blue").moves == (Move("red-seen-1", "red", "vanguard", path),)


@pytest.mark.parametrize(("red", "order"), [("Ve8", "e8-b8"), ("Ve6 We7", "e6-e9")], ids=["unseen", "halted at once"])
def test_an_enemy_that_was_not_seen_to_move_is_not_reported(start, red, order):
    assert report(turn(start("Le5", red), "", order), "blue").moves == ()


def test_an_enemy_glimpsed_in_passing_has_no_id_even_if_it_has_a_ghost(start):
    glimpse = Move(None, "red", "lancer", (None, "d6", None))
    assert report(turn(start("Le5", "Lc5"), "", "c5-e7"), "blue").moves == (glimpse,)
    assert report(turn(turn(start("Le5", "Ld5"), "", "d5-c5"), "", "c5-e7"), "blue").moves == (glimpse,)


def test_an_enemy_first_seen_in_the_last_turn_keeps_its_id_as_it_leaves(start):
    match = turn(turn(start("Le5", "Lc5"), "", "c5-d5"), "", "d5-c5")
    assert report(match, "blue").moves == (Move("red-seen-1", "red", "lancer", ("d5", None)),)


@pytest.mark.parametrize(
    ("order", "path"), [("d2-b4", ("d2", "c3", None)), ("d6-d8", ("d6", "d7", None))], ids=["before", "after"]
)
def test_a_side_witnesses_the_cells_that_it_saw_before_or_after_its_own_moves(start, order, path):
    match = turn(start("Ve3", f"L{order[:2]}"), "e3-e6", order)
    assert [move.path for move in report(match, "blue").moves] == [("e3", "e4", "e5", "e6"), path]


def test_own_moves_come_first_and_the_enemys_in_a_sequence_that_betrays_no_hidden_start(start):
    match = turn(start("Le5", "Lc5 Wf6 Lg5"), "a1-a2", "c5-e7 f6-e6 g5-e3")
    assert [move.id for move in report(match, "blue").moves] == ["blue-1", "red-seen-1", None, None]
    match = turn(start("Le5", "Lc5 Wf6"), "", "c5-e7 f6-e6")
    assert [move.id for move in report(match, "blue").moves] == ["red-seen-1", None]


def test_a_side_is_told_of_its_own_strikes_and_not_of_an_enemys_that_hit_nothing(start):
    match = turn(start("Le4", "We5"), "e4xd4 a1-a2", "e5xd5")
    mine, theirs = Order("e4", "strike", "d4"), Order("e5", "strike", "d5")
    assert (report(match, "blue").strikes, report(match, "red").strikes) == ((mine,), (theirs,))
    assert set(report(match).strikes) == {mine, theirs}


def test_an_exchange_in_plain_sight_names_both_parties_as_each_viewer_knows_them(start):
    match = turn(start("Ld5", "Ve5"), "d5xe5")
    for viewer, striker, met in (
        ("all", "blue-2", "red-2"),
        ("blue", "blue-2", "red-seen-1"),
        ("red", "blue-seen-1", "red-2"),
    ):
        assert report(match, viewer).exchanges == (
            Exchange(
                "e5",
                Fighter(striker, "blue", "lancer", "strike", "d5", False),
                Fighter(met, "red", "vanguard", "brace", "e5", True),
                "broken",
            ),
        )


def test_every_exchange_is_public_but_not_where_a_hidden_striker_stands(start):
    match = turn(start("Ve2", "Lf5"), "e2-e5", "f5xe4")
    assert report(match, "blue").exchanges == (
        Exchange(
            "e4",
            Fighter(None, "red", "lancer", "strike", None, False),
            Fighter("blue-2", "blue", "vanguard", "advance", "e5", True),
            "caught",
        ),
    )


def test_an_enemy_caught_as_it_fled_falls_somewhere_out_of_sight(start):
    match = turn(start("Le5", "Ve6"), "e5xe6", "e6-e9")
    assert report(match, "blue").exchanges[0].met == Fighter("red-seen-1", "red", "vanguard", "advance", None, True)
    assert report(match).exchanges[0].met == Fighter("red-2", "red", "vanguard", "advance", "e9", True)


def test_exchanges_come_in_the_sequence_of_their_cells_and_not_of_their_hidden_strikers():
    match = turn(duel("Ve2 Vd2", "Ld6 Le6"), "e2-e5 d2-d5", "d6xe5 e6xd5")
    assert [it.at for it in report(match, "blue").exchanges] == ["d5", "e5"]


@pytest.mark.parametrize(
    ("scout", "told"),
    [("Sd5", Starved("red-seen-1", "red", "scout", "d5")), ("Se7", Starved(None, "red", "scout", None))],
)
def test_an_enemy_that_starves_is_named_and_placed_only_if_it_was_in_sight(start, scout, told):
    assert report(turn(start("Le4", f"{scout} {HUNGRY}")), "blue").starved == (told,)


def test_the_ghost_of_an_enemy_that_starves_in_the_fog_is_named_and_goes(start):
    match = turn(start("Le4", f"Se5 {HUNGRY}", nodes=("", "c6:1")), "", "e5-e7")
    told = report(turn(match), "blue")
    assert (told.starved, told.view.ghosts) == ((Starved("red-seen-1", "red", "scout", None),), ())


@pytest.mark.parametrize(("blue", "theirs"), [("Le7", ()), ("Le8", (Unit("red-seen-1", "red", "vanguard", "e9"),))])
def test_an_enemy_recruit_is_reported_only_if_it_arrives_in_sight(start, blue, theirs):
    recruited = report(turn(start(blue, supply=(2, 2))), "blue").recruited
    assert sorted(recruited, key=lambda it: it.side) == [Unit("blue-3", "blue", "vanguard", "e1"), *theirs]


def test_an_unobserved_game_makes_events_only_for_those_who_read_them_but_tells_all_of_the_end():
    match = Match.new("duel", duel("Le5").scenario, {"red": "random"}, record=False, observed=False)
    turn(match, times=4)
    assert [type(event) for event in match.events("blue")] == [Began, *[Resolved] * 4, Ended]
    assert match.events("red") == match.events("all") == [Ended("blue", "nodes")]


def test_a_game_that_nobody_reads_is_played_all_the_same():
    match = Match.new("duel", duel("Le5").scenario, {"blue": "random", "red": "random"}, record=False, observed=False)
    assert turn(match, times=4).events("blue") == [Ended("blue", "nodes")]
