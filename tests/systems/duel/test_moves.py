"""Moves go a cell at a time, all together."""

import pytest

from tests.systems.duel.positions import report, turn


def case(name, blue, red, blue_orders, red_orders, ends):
    return pytest.param(blue, red, blue_orders, red_orders, ends, id=name)


def assert_ends(match, blue_orders, red_orders, ends):
    """`ends` are the cells on which the advancers stop, in the sequence of their orders. Nobody else stirs."""
    starts = [word[:2] for word in f"{blue_orders} {red_orders}".split() if "-" in word]
    moved = dict(zip(starts, ends.split(), strict=True))
    expected = {unit.id: moved.get(unit.at, unit.at) for unit in match.view("all").units}
    turn(match, blue_orders, red_orders)
    assert {unit.id: unit.at for unit in match.view("all").units} == expected
    assert {move.path[0]: move.path[-1] for move in report(match).moves} == moved


TABLE = ("blue", "red", "blue_orders", "red_orders", "ends")


@pytest.mark.parametrize(
    TABLE,
    [
        case("each kind", "Ve2 Wc3 Lg5 Sh2", "", "a1-b2 e2-e5 c3-a5 g5-g7 h2-f2", "", "b2 e5 a5 g7 f2"),
        case("over a ridge and onto one", "Ld2 Lf2", "", "d2-d4 f2-f3", "", "d4 f3"),
        case("across another's diagonal", "Ld4", "Le4", "d4-e5", "e4-d5", "e5 d5"),
        case("through a cell a step after another", "Ve3", "Ld5", "e3-e6", "d5-f5", "e6 f5"),
        case("onto a cell that another has crossed", "Le3", "Ld5", "e3-e5", "d5-f5", "e5 f5"),
        case("behind a friend", "Ve2 Ve3", "", "e2-e5 e3-e6", "", "e5 e6"),
        case("behind an enemy", "Le4", "We5", "e4-e6", "e5-e7", "e6 e7"),
        case("round a ring", "Ld4 Le4", "Le5 Ld5", "d4-e4 e4-e5", "e5-d5 d5-d4", "e4 e5 d5 d4"),
    ],
)
def test_a_unit_that_meets_nobody_arrives(start, blue, red, blue_orders, red_orders, ends):
    assert_ends(start(blue, red), blue_orders, red_orders, ends)


@pytest.mark.parametrize(
    TABLE,
    [
        case("in the first step", "Le4", "Le6", "e4-e5", "e6-e5", "e4 e6"),
        case("in the second", "Le3", "Le7", "e3-e5", "e7-e5", "e4 e6"),
        case("in the third", "Ve2", "Ve8", "e2-e5", "e8-e5", "e4 e6"),
        case("friends", "Le4 Wd4", "", "e4-e5 d4-e5", "", "e4 d4"),
        case("three", "Le4 Wd4", "Le6", "e4-e5 d4-e5", "e6-e5", "e4 d4 e6"),
        case("both only passing", "Le4", "Ld5", "e4-e6", "d5-f5", "e4 d5"),
        case("both passing one brace", "Le4 Ld5", "Ve5", "e4-e6 d5-f5", "", "e4 d5"),
        case("and a third crosses it later", "Le4 Vc5", "Le6", "e4-e5 c5-f5", "e6-e5", "e4 f5 e6"),
        case("and the others go on", "Le4 Vb2", "Le6", "e4-e5 b2-b5", "e6-e5", "e4 b5 e6"),
    ],
)
def test_units_that_would_enter_one_cell_halt(start, blue, red, blue_orders, red_orders, ends):
    assert_ends(start(blue, red), blue_orders, red_orders, ends)


@pytest.mark.parametrize(
    TABLE,
    [
        case("at once", "Le4", "Le5", "e4-e6", "e5-e3", "e4 e5"),
        case("on the way", "Ve2", "Ve5", "e2-e5", "e5-e2", "e3 e4"),
        case("in the last step", "Ve2", "Ve7", "e2-e5", "e7-e4", "e4 e5"),
        case("friends", "Ld4 We5", "", "d4-e5 e5-d4", "", "d4 e5"),
    ],
)
def test_units_that_would_trade_cells_halt(start, blue, red, blue_orders, red_orders, ends):
    assert_ends(start(blue, red), blue_orders, red_orders, ends)


@pytest.mark.parametrize(
    TABLE,
    [
        case("a bracing friend", "Ve2 Le4", "", "e2-e5", "", "e3"),
        case("a friend who was told to brace", "Ve2 Le4", "", "e2-e5 e4", "", "e3"),
        case("a striking friend", "Ve2 Le4", "", "e2-e5 e4xd5", "", "e3"),
        case("a striking enemy", "Ve2", "Le4", "e2-e5", "e4xd5", "e3"),
        case("a bracing warden", "Ve2", "We4", "e2-e5", "", "e3"),
        case("an enemy who has arrived", "Ve2", "Ld4", "e2-e5", "d4-e4", "e3 e4"),
        case("an enemy who arrived two steps ago", "Ve2", "Ld5", "e2-e5", "d5-e5", "e4 e5"),
        case("an enemy who was halted", "Ve2", "Le4 Wd4", "e2-e5", "e4-d4", "e3 e4"),
        case("a queue behind a halted friend", "Le2 Le3 Le4", "We5", "e2-e3 e3-e4 e4-e5", "", "e2 e3 e4"),
        case("a queue behind a collision", "Le3 Le4", "Le6", "e3-e4 e4-e5", "e6-e5", "e3 e4 e6"),
        case("a queue behind a trade", "Le3 Le4", "Le5", "e3-e4 e4-e5", "e5-e4", "e3 e4 e5"),
    ],
)
def test_a_unit_that_meets_a_standing_one_halts(start, blue, red, blue_orders, red_orders, ends):
    assert_ends(start(blue, red), blue_orders, red_orders, ends)


@pytest.mark.parametrize(
    TABLE,
    [
        *(case(f"through {kind}", "Le3", f"{kind}e4", "e3-e5", "", "e5") for kind in "CVLS"),
        case("one who was told to brace", "Le3", "Ve4", "e3-e5", "e4", "e5"),
        case("a warden passes too", "We3", "Ve4", "e3-e5", "", "e5"),
        case("two in a row", "Ve2", "Le3 Se4", "e2-e5", "", "e5"),
        case("but does not end there", "Le3", "Ve5", "e3-e5", "", "e4"),
        case("and leaves the cell to a later passer", "Le4 Vc5", "Ve5", "e4-e5 c5-f5", "", "e4 f5"),
        case("falls back when halted on it", "Ve2", "Le4 We5", "e2-e5", "", "e3"),
        case("falls back past two", "Ve2", "Le3 Le4 We5", "e2-e5", "", "e2"),
        case("falls back from a collision", "Le3", "Ve4 Le7", "e3-e5", "e7-e5", "e3 e6"),
        case("falls back and halts its follower", "Le2 Le3", "Ve4 We5", "e2-e3 e3-e5", "", "e2 e3"),
        case("falls back and halts a passer", "Le3 Vc3", "Ve4 We5", "e3-e5 c3-f3", "", "e3 d3"),
    ],
)
def test_a_bracing_enemy_other_than_a_warden_is_passed_through(start, blue, red, blue_orders, red_orders, ends):
    assert_ends(start(blue, red), blue_orders, red_orders, ends)
