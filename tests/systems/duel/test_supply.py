"""Income, upkeep, hunger and recruits."""

import pytest

from components.duel.messages import Starved
from components.duel.pieces import Unit
from tests.systems.duel.positions import army, duel, orders, report, turn

NODES = ["c4", "g4", "e5", "c6", "g6"]


def wardens(units):
    """With the command, an army of this many units."""
    return " ".join(f"W{file}2" for file in "abcdefghi"[: units - 1])


def held(nodes):
    return " ".join(NODES[:nodes]), ""


def size(match):
    return 1 + len(army(match, "blue").split())


@pytest.mark.parametrize(("nodes", "income"), [(0, 1), (1, 2), (2, 3), (3, 4), (5, 6)])
def test_income_is_1_plus_1_for_each_node_and_is_public(start, nodes, income):
    match = start(nodes=held(nodes))
    assert [match.view(viewer).income for viewer in ("blue", "red", "all")] == [{"blue": income, "red": 1}] * 3


@pytest.mark.parametrize(("units", "upkeep"), [(1, 0), (3, 0), (4, 0), (5, 1), (6, 2), (7, 3), (9, 5)])
def test_each_unit_past_the_fourth_costs_1_upkeep_and_a_side_is_told_only_its_own(start, units, upkeep):
    match = start(wardens(units))
    told = [match.view(viewer).upkeep for viewer in ("blue", "red", "all")]
    assert told == [{"blue": upkeep}, {"red": 0}, {"blue": upkeep, "red": 0}]


@pytest.mark.parametrize(
    ("units", "nodes", "saved", "units_after", "saved_after"),
    [
        pytest.param(1, 0, 0, 1, 1, id="what is left over is saved"),
        pytest.param(4, 0, 1, 4, 2, id="2 supply buys nothing"),
        pytest.param(4, 0, 2, 5, 0, id="3 supply buys a recruit"),
        pytest.param(1, 1, 9, 2, 8, id="one recruit a turn"),
        pytest.param(5, 2, 0, 5, 2, id="upkeep is paid first"),
        pytest.param(5, 0, 2, 5, 2, id="upkeep equal to income starves nobody"),
        pytest.param(6, 0, 9, 5, 9, id="upkeep above income starves one whatever is saved"),
        pytest.param(7, 2, 0, 7, 0, id="two nodes feed seven"),
        pytest.param(7, 1, 0, 6, 0, id="one node does not"),
        pytest.param(9, 0, 0, 8, 0, id="only one starves and supply never falls below 0"),
        pytest.param(8, 0, 5, 7, 3, id="the upkeep of the rest comes out of savings"),
        pytest.param(5, 0, 9, 5, 9, id="no recruit that could not be fed"),
        pytest.param(5, 1, 9, 6, 7, id="a recruit that can just be fed"),
        pytest.param(6, 2, 9, 7, 7, id="a seventh unit is recruited"),
        pytest.param(7, 5, 9, 7, 12, id="an eighth is not"),
    ],
)
def test_the_accounts_of_a_turn(start, units, nodes, saved, units_after, saved_after):
    match = turn(start(wardens(units), nodes=held(nodes), supply=(saved, 0)))
    assert size(match) == units_after
    assert [match.view(side).supply for side in ("blue", "red")] == [{"blue": saved_after, "red": 1}] * 2


@pytest.mark.parametrize(
    ("blue", "starves"),
    [
        ("Wa2 Vb2 Lc2 Sd2 We2", Starved("blue-5", "blue", "scout", "d2")),
        ("Wa2 Vb2 Lc2 Vd2 We2", Starved("blue-4", "blue", "lancer", "c2")),
        ("Wa2 Wb2 Wc2 Vd2 We2", Starved("blue-5", "blue", "vanguard", "d2")),
        ("Wc2 Wb2 Wa2 Wd2 We2", Starved("blue-2", "blue", "warden", "c2")),
    ],
)
def test_a_scout_starves_first_then_a_lancer_a_vanguard_a_warden_and_the_oldest_of_its_kind(start, blue, starves):
    match = turn(start(blue))
    assert report(match).starved == report(match, "blue").starved == (starves,)
    assert army(match, "blue") == " ".join(sorted(word for word in blue.split() if word[1:] != starves.at))


def test_the_tenth_unit_is_younger_than_the_second_in_a_restored_world_too():
    match = turn(duel(f"Sa3 {wardens(8)} Sh2").sandbox())
    assert [it.at for it in report(match).starved] == ["a3"]


def test_both_sides_may_starve_in_one_turn(start):
    match = turn(start(wardens(6), "Wa8 Wb8 Lc8 Wd8 We8"))
    assert {(it.side, it.at) for it in report(match).starved} == {("blue", "a2"), ("red", "c8")}


def test_a_unit_starves_where_its_move_ended(start):
    assert report(turn(start(f"Se4 {wardens(5)}"), "e4-e6")).starved == (Starved("blue-2", "blue", "scout", "e6"),)


@pytest.mark.parametrize(
    ("blue", "red", "blue_orders", "nodes", "units_after"),
    [
        pytest.param(f"Le5 {wardens(5)}", "", "", "", 6, id="a node claimed in this turn feeds"),
        pytest.param(wardens(6), "", "", "e5:0", 5, id="a node that rots in this turn does not"),
        pytest.param(wardens(6), "Le5", "", "e5", 5, id="nor does one that is lost"),
        pytest.param(f"Ld5 {wardens(5)}", "Ld6", "d5xd6", "", 5, id="the fallen need no food"),
    ],
)
def test_supply_comes_last(start, blue, red, blue_orders, nodes, units_after):
    assert size(turn(start(blue, red, nodes=(nodes, "")), blue_orders)) == units_after


@pytest.mark.parametrize("kind", ["vanguard", "warden", "lancer", "scout"])
def test_the_recruit_that_each_side_chose_arrives_on_its_home_rank(start, kind):
    match = start(supply=(2, 2))
    match.act("blue", orders("", kind))
    match.act("red", orders("", "warden"))
    assert set(report(match).recruited) == {Unit("blue-2", "blue", kind, "e1"), Unit("red-2", "red", "warden", "e9")}
    assert (army(match, "blue"), army(match, "red")) == (f"{kind[0].upper()}e1", "We9")


GATES = ["e1", "d1", "f1", "c1", "g1", "b1", "h1", "a1", "i1"]


def besieged(start, gates):
    """Red stands on the first of blue's gates, and has the nodes to stay there."""
    red = " ".join(f"W{cell}" for cell in GATES[:gates])
    return turn(start("Ca5", red, nodes=("", " ".join(NODES)), supply=(2, 0)))


@pytest.mark.parametrize("taken", range(9))
def test_a_recruit_takes_the_free_cell_nearest_the_middle_of_the_rank(start, taken):
    assert army(besieged(start, taken), "blue") == f"V{GATES[taken]}"


def test_with_the_home_rank_full_no_recruit_comes_and_nothing_is_paid(start):
    match = besieged(start, 9)
    assert (army(match, "blue"), match.view("blue").supply["blue"]) == ("", 3)


@pytest.mark.parametrize(
    ("blue", "red", "blue_orders", "gate"),
    [
        pytest.param("Le1", "", "e1-e2", "e1", id="left"),
        pytest.param("Le2", "", "e2-e1", "d1", id="entered"),
        pytest.param("Le2", "Ve1", "e2xe1", "e1", id="cleared"),
    ],
)
def test_a_gate_is_free_or_not_as_the_turn_has_left_it(start, blue, red, blue_orders, gate):
    assert [it.at for it in report(turn(start(blue, red, supply=(2, 0)), blue_orders)).recruited] == [gate]


def test_a_recruit_never_gets_the_id_of_the_dead_and_takes_orders_in_the_next_turn(start):
    match = turn(start("Ld5", "Ld6", supply=(2, 0)), "d5xd6")
    assert turn(match, "e1-e4").view("blue").units[1:] == (Unit("blue-3", "blue", "vanguard", "e4"),)
