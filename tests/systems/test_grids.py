"""Cell names, and distances on squares and on hexes."""

import pytest

from systems.grids import hexes
from systems.grids.cells import all_cells, cell_at, place_of, read_cell
from systems.grids.square import king_moves, manhattan
from systems.refusal import Refused


@pytest.mark.parametrize(("cell", "place"), [("a1", (0, 0)), ("c2", (2, 1)), ("b10", (1, 9)), ("z26", (25, 25))])
def test_a_cell_is_a_file_letter_and_a_rank_number(cell, place):
    assert (place_of(cell), cell_at(*place)) == (place, cell)


def test_cells_are_listed_rank_by_rank():
    assert all_cells(3, 2) == ("a1", "b1", "c1", "a2", "b2", "c2")


@pytest.mark.parametrize(("text", "cell"), [("a1", "a1"), ("E3", "e3"), (" c2\t", "c2")])
def test_a_cell_is_read_in_either_case_and_with_stray_spaces(text, cell):
    assert read_cell(text, 5, 3) == cell


@pytest.mark.parametrize("text", ["f1", "a4", "a0", "", "1a", "a01", "F9"])
def test_what_is_not_a_cell_of_the_board_is_refused(text):
    with pytest.raises(Refused) as refusal:
        read_cell(text, 5, 3)
    assert (refusal.value.code, str(refusal.value)) == ("off_board", f"'{text}' is not a cell of this board (a1 to e3)")


def test_a_refusal_quotes_40_characters_at_most():
    with pytest.raises(Refused, match=r"^'x{40}' is not"):
        read_cell("x" * 41, 5, 3)


@pytest.mark.parametrize(
    ("a", "b", "steps", "moves"),
    [("d4", "d4", 0, 0), ("d4", "e5", 2, 1), ("b2", "g4", 7, 5), ("b2", "c8", 7, 6), ("c7", "e3", 6, 4)],
)
def test_distances_on_squares(a, b, steps, moves):
    assert (manhattan(a, b), manhattan(b, a), king_moves(a, b), king_moves(b, a)) == (steps, steps, moves, moves)


@pytest.mark.parametrize(
    ("cell", "x", "y"), [("a1", 0, 0), ("c1", 2, 0), ("a2", 0.5, 0.8660), ("b3", 1, 1.7321), ("d4", 3.5, 2.5981)]
)
def test_even_ranks_sit_half_a_hex_to_the_right(cell, x, y):
    assert hexes.centre(cell) == pytest.approx((x, y), abs=1e-4)


@pytest.mark.parametrize(
    ("cell", "around"),
    [
        ("c3", "d3 b3 c4 b2 b4 c2"),
        ("c2", "d2 b2 d3 c1 c3 d1"),
        ("a1", "b1 a2"),
        ("a2", "b2 b3 a1 a3 b1"),
        ("e2", "d2 e1 e3"),
        ("e4", "d4 e3"),
    ],
)
def test_a_hex_has_six_neighbours_or_fewer_at_the_edge_always_in_one_sequence(cell, around):
    assert hexes.neighbours(cell, 5, 4) == tuple(around.split())


def test_distances_on_hexes():
    by_rank = "222345 112345 101234 112345 222345 333456"
    expected = dict(zip(all_cells(6, 6), map(int, by_rank.replace(" ", "")), strict=True))
    assert hexes.distances_from("b3", 6, 6) == expected
    assert {cell: hexes.distance(cell, "b3") for cell in expected} == expected
    assert {type(steps) for steps in hexes.distances_from("b3", 6, 6).values()} == {int}


@pytest.mark.parametrize(
    ("radius", "cells"), [(0, "a1"), (1, "a1 b1 a2"), (2, "a1 b1 c1 a2 b2"), (3, "a1 b1 c1 d1 a2 b2 c2")]
)
def test_the_hexes_within_a_radius_include_the_middle(radius, cells):
    assert hexes.within("a1", radius, 5, 2) == tuple(cells.split())


@pytest.mark.parametrize(
    ("end", "step"),
    [
        *zip(["f5", "d5", "e6", "d6", "e4", "d4"], ["d3", "b3", "c4", "b4", "c2", "b2"], strict=True),
        pytest.param("g6", "d3", id="nearer to east than to north-east"),
        pytest.param("g7", "c4", id="nearer to north-east"),
        pytest.param("c3", "b2", id="nearer to south-west"),
        pytest.param("f6", "d3", id="midway goes along the rank"),
        pytest.param("e7", "c4", id="due north goes right"),
    ],
)
def test_a_step_along_a_line_goes_to_the_neighbour_nearest_its_direction(end, step):
    assert hexes.step_along("c3", "e5", end, 9, 9) == step


@pytest.mark.parametrize(("cell", "start"), [("e3", "d3"), ("a3", "b3"), ("c1", "c2"), ("c4", "c3")])
def test_there_is_no_step_past_the_edge(cell, start):
    assert hexes.step_along(cell, start, cell, 5, 4) is None
