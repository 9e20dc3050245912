"""What a side sees, and what it remembers."""

import pytest

from components.duel.pieces import Ghost, Unit
from tests.systems.duel.positions import army, cells, turn


def block(files, ranks):
    return {file + rank for file in files for rank in ranks}


def enemies(match):
    return [unit for unit in match.view("blue").units if unit.side == "red"]


CORNER = block("abc", "123")
"""What the command sees from a1."""


@pytest.mark.parametrize(
    ("blue", "visible"),
    [
        ("", CORNER),
        ("Ce5", block("cdefg", "34567")),
        ("Ve5", CORNER | block("def", "456")),
        ("We5", CORNER | block("cdefg", "34567")),
        ("Le5", CORNER | block("def", "456")),
        ("Li1 Va9", CORNER | block("hi", "12") | block("ab", "89")),
    ],
)
def test_you_see_what_your_units_see(start, blue, visible):
    assert sorted(start(blue).view("blue").visible) == sorted(visible)


@pytest.mark.parametrize(("kind", "last", "beyond"), ["Ccd", "Vbc", "Wcd", "Lbc", "Sef"])
def test_an_enemy_shows_at_the_edge_of_sight_and_not_beyond(start, kind, last, beyond):
    assert army(start(f"{kind}a5", f"L{last}5 W{beyond}5"), "red", "blue") == f"L{last}5"


def test_from_the_middle_a_scout_sees_all_but_the_shadows_of_the_ridges(start):
    hidden = block("abcdefghi", "123456789") - set(start("Cd5 Se5").view("blue").visible)
    assert hidden == cells("c9 g9 c8 d8 f8 g8 a6 i6 a4 i4 c2 d2 f2 g2 c1 g1")


@pytest.mark.parametrize(
    ("watcher", "enemy", "seen"),
    [
        pytest.param("Wf2", "Lf4", False, id="behind a ridge on a file"),
        pytest.param("Wg4", "Li4", False, id="on a rank"),
        pytest.param("Wg2", "Le4", False, id="on a diagonal"),
        pytest.param("Wf2", "Lf3", True, id="on the ridge itself"),
        pytest.param("Wf3", "Lf5", True, id="from a ridge"),
        pytest.param("Wf2", "Lg4", True, id="past the edge of a ridge"),
        pytest.param("Wf2", "Le4", True, id="past its other edge"),
        pytest.param("We4 We5", "Le6", True, id="units block nothing"),
    ],
)
def test_ridges_block_sight(start, watcher, enemy, seen):
    assert army(start(watcher, enemy), "red", "blue") == (enemy if seen else "")


def test_sight_follows_a_unit_that_moves_and_ends_with_one_that_dies(start):
    match = turn(start("Le4", "We7"), "e4-e6")
    assert (set(match.view("blue").visible), army(match, "red", "blue")) == (CORNER | block("def", "567"), "We7")
    turn(match, "", "e7xe6")
    assert (set(match.view("blue").visible), army(match, "red", "blue")) == (CORNER, "")


def test_a_recruit_sees_as_soon_as_it_arrives(start):
    assert enemies(turn(start("", "Lf2", supply=(2, 0)))) == [Unit("red-seen-1", "red", "lancer", "f2")]


def test_an_enemy_that_leaves_sight_leaves_a_ghost_stamped_with_the_turn_in_which_it_was_last_seen(start):
    match = turn(turn(start("Le4", "We6"), "", "e6-e5"), "", "e5-d5")
    assert (enemies(match), match.view("blue").ghosts) == ([Unit("red-seen-1", "red", "warden", "d5")], ())
    for red_orders in "d5-d7", "d7-b7":
        turn(match, "", red_orders)
        assert (enemies(match), match.view("blue").ghosts) == ([], (Ghost("red-seen-1", "red", "warden", "d5", 2),))


def test_an_enemy_that_is_left_behind_leaves_a_ghost_too(start):
    assert turn(start("Le4", "We5"), "e4-e2").view("blue").ghosts == (Ghost("red-seen-1", "red", "warden", "e5", 0),)


def test_an_enemy_first_seen_in_a_later_turn_is_stamped_with_that_turn(start):
    match = turn(turn(start("Le4", "We7"), "", "e7-e5"), "", "e5-e7")
    assert match.view("blue").ghosts == (Ghost("red-seen-1", "red", "warden", "e5", 1),)


def test_a_ghost_goes_when_its_unit_is_seen_again_under_the_same_id(start):
    match = turn(turn(start("Le4", "We5"), "", "e5-e7"), "e4-e6")
    assert (enemies(match), match.view("blue").ghosts) == ([Unit("red-seen-1", "red", "warden", "e7")], ())


def test_the_dead_leave_no_ghost(start):
    assert turn(start("Le4", "Ve5"), "e4xe5").view("blue").ghosts == ()


def test_an_enemy_that_was_never_in_sight_at_the_end_of_a_turn_leaves_no_ghost(start):
    assert turn(start("Le5", "Lc5"), "", "c5-e7").view("blue").ghosts == ()


@pytest.mark.parametrize("red", ["Wd5 Lf5 Ve7", "Ve7 Lf5 Wd5"])
def test_enemies_are_numbered_as_they_are_first_seen_so_that_an_id_does_not_tell_their_age(start, red):
    match = turn(start("Le4", red), "", "e7-e5 d5-d4")
    assert match.view("blue").units == (
        Unit("blue-1", "blue", "command", "a1"),
        Unit("blue-2", "blue", "lancer", "e4"),
        Unit("red-seen-1", "red", "warden", "d4"),
        Unit("red-seen-2", "red", "lancer", "f5"),
        Unit("red-seen-3", "red", "vanguard", "e5"),
    )


def test_the_number_of_a_dead_enemy_is_not_given_again(start):
    match = turn(turn(start("Le4", "Ve5 Wd7"), "e4xe5"), "", "d7-d5")
    assert enemies(match) == [Unit("red-seen-2", "red", "warden", "d5")]


def test_each_side_has_its_own_sight_and_its_own_ghosts(start):
    match = turn(start("We3", "Le5"), "", "e5-e7")
    assert (len(match.view("blue").ghosts), match.view("red").ghosts, army(match, "blue", "red")) == (1, (), "")


def test_an_onlooker_sees_every_cell_and_every_unit_under_its_true_id(start):
    view = turn(start("We3", "Le5"), "", "e5-e7").view("all")
    assert (view.side, sorted(view.visible), view.ghosts) == ("all", sorted(block("abcdefghi", "123456789")), ())
    assert {it.id: it.at for it in view.units} == {"blue-1": "a1", "blue-2": "e3", "red-1": "i9", "red-2": "e7"}
