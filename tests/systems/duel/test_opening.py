"""How a duel starts, from the stock deployment or from a scenario."""

import pytest

from components.duel.messages import DuelScenario, Placement
from components.duel.pieces import Node
from game.match.match import Match
from systems.refusal import BadScenario
from tests.systems.duel.positions import BY_INITIAL, duel


def listed(units):
    return " ".join(unit.kind[0].upper() + unit.at for unit in units)


def test_the_stock_armies_mirror_each_other_and_begin_out_of_sight():
    match = Match.new("duel")
    blue, red = "Ce1 Wd1 Wf1 Sb1 Vc2 Le2 Vg2", "Ce9 Wf9 Wd9 Sh9 Vg8 Le8 Vc8"
    assert [listed(match.view(viewer).units) for viewer in ("blue", "red", "all")] == [blue, red, f"{blue} {red}"]


@pytest.mark.parametrize("viewer", ["blue", "red", "all"])
def test_each_side_begins_with_its_two_near_nodes_and_no_supply(viewer):
    view = Match.new("duel").view(viewer)
    assert view.nodes == (
        Node("e5"),
        Node("c4", "blue", 4),
        Node("g4", "blue", 4),
        Node("c6", "red", 4),
        Node("g6", "red", 4),
    )
    assert (view.supply, view.hold, view.income) == (
        {"blue": 0, "red": 0},
        {"blue": 0, "red": 0},
        {"blue": 3, "red": 3},
    )
    assert (view.side, view.result, view.committed, view.ghosts) == (viewer, None, None, ())
    assert (view.turn, view.turn_limit, view.hold_to_win) == (0, 60, 4)
    assert view.ridges == ("b4", "d3", "f3", "h4", "b6", "d7", "f7", "h6")


def test_the_visible_cells_are_listed_rank_by_rank():
    assert duel().view("blue").visible == ("a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3")


def scenario(text):
    """`bCa1` is blue's command on a1."""
    sides = {"b": "blue", "r": "red"}
    return DuelScenario(units=tuple(Placement(sides[it[0]], BY_INITIAL[it[1]], it[2:]) for it in text.split()))


def test_a_scenarios_units_are_numbered_by_side_oldest_first_and_their_cells_read_in_either_case():
    units = Match.new("duel", scenario("rLE5 bWI1 rCi9 bCa9")).view("all").units
    assert [(it.id, it.at) for it in units] == [("blue-1", "i1"), ("blue-2", "a9"), ("red-1", "e5"), ("red-2", "i9")]


@pytest.mark.parametrize(
    ("units", "place", "message"),
    [
        ("bCa1", ("units",), "red has no units"),
        ("bLa1 rCi9", ("units",), "blue must have one command, not 0"),
        ("bCa1 rLi9", ("units",), "red must have one command, not 0"),
        ("bCa1 rCi9 bLa2 bCa3", ("units", 3), "blue must have one command, not 2"),
        ("bCa1 rCi9 rCi8 rCi7", ("units", 2), "red must have one command, not 3"),
        ("bCa1 rCi9 rLa1", ("units", 2, "at"), "units 'command 1' and 'lancer 3' share the cell a1"),
        (
            "bCa1 rCj9",
            ("units", 1, "at"),
            "unit 'command 2' stands off the board: 'j9' is not a cell of this board (a1 to i9)",
        ),
    ],
)
def test_a_bad_scenario_is_refused_with_the_place_of_its_fault(units, place, message):
    with pytest.raises(BadScenario) as refusal:
        Match.new("duel", scenario(units))
    assert (refusal.value.place, str(refusal.value)) == (place, message)
