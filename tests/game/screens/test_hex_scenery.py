"""The battlefield as a solid: what is raised, what is joined, and what a tap picks."""

import random
from types import SimpleNamespace
from typing import get_args

import pytest

from components.hex_battle.content import Ground, Tile, TileLook
from components.hex_battle.terrain import Terrain
from game.hud.rect import Rect
from game.scene.board import FLOOR
from game.scene.flats import draped, ground_canvas
from game.scene.stage import Stage
from game.scene.viewpoint import Viewpoint
from game.scene.zoom import Zoom
from game.screens.hex_battle.scenery.plot import Plot
from game.screens.hex_battle.scenery.relief import RISES
from game.screens.hex_battle.scenery.roads import ways_out
from game.screens.hex_battle.scenery.survey import crossing, looks_of, spot_of
from game.screens.hex_battle.stage.board import hex_board

RISE = RISES[0]
LETTERS = {"h": "high", "w": "water", "o": "pit", "b": "bridge"}


def terrain(*rows, letters=LETTERS, ground="ruins"):
    legend = tuple(Tile(id=look, title=look, letter=letter, look=look) for letter, look in letters.items())
    return Terrain(len(rows[0]), len(rows), (), ground, rows, legend)


def test_high_ground_is_raised_and_a_line_on_the_ground_climbs_it_at_its_edge():
    board, canvas = hex_board(terrain("...", ".h.", "..."), False), ground_canvas()
    assert [board.place(cell)[1] for cell in ("a2", "b2")] == [0, RISE]
    canvas.line(board.route(("a2", "c2")), 0.05, (1, 1, 1, 1))
    numbers, middle = draped(canvas, board.height_at).numbers, board.centres["b2"][0]
    corners = [(abs(x - middle), height) for x, height in zip(numbers[0::7], numbers[2::7], strict=True)]
    assert 0.5 <= max(away for away, height in corners if height == pytest.approx(RISE)) < 0.6
    assert 0.5 <= min(away for away, height in corners if height == 0) < 0.6


def test_a_higher_kind_of_high_ground_stands_higher():
    legend = tuple(Tile(title="Hill", letter=it, look="high", height=height) for it, height in (("t", 50), ("h", 25)))
    board = hex_board(Terrain(3, 1, rows=(".ht",), legend=legend), False)
    assert 0 == board.place("a1")[1] < board.place("b1")[1] < board.place("c1")[1]


@pytest.mark.parametrize("size", [(1280, 720), (720, 1280)])
def test_a_tap_picks_the_hex_whose_top_is_seen_there(size):
    board = hex_board(terrain(*(["." * 13, ".h.hh..w.o.hh"] * 7)[:13]), False)
    viewpoint = Viewpoint()
    stage = SimpleNamespace(board=board, pieces={}, viewpoint=viewpoint, view=Zoom(viewpoint))
    stage.viewpoint.fit(board, size, Rect(0, 0, *size), [])
    for cell in board.centres:
        x, y, z = board.place(cell)
        far_end = z + 0.5 if y else z
        assert Stage.cell_at(stage, stage.viewpoint.pixel_of((x, y, far_end))) == cell


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ((".....", "wwbww", "....."), ("water", 90)),
        (("..oo.", "..b..", "..oo."), ("pit", 0)),
        ((".....", "obbbo", "....."), ("pit", 90)),
        ((".....", "..b..", "....."), ("water", 90)),
    ],
)
def test_a_bridge_is_laid_across_what_lies_beside_it(rows, expected):
    assert crossing(looks_of(terrain(*rows)), spot_of("c2")) == expected


@pytest.mark.parametrize(
    ("around", "expected"),
    [
        ("open road rough open open road", [60, 300]),
        ("open bridge bridge open road open", [240, 60, 120]),
        ("open margin margin open open road", [300, 120]),
        ("open open open open open open", [0, 180]),
    ],
)
def test_a_road_leads_on_to_roads_and_bridges_or_else_straight_across_its_hex(around, expected):
    assert ways_out(Plot(random.Random(0), FLOOR, around.split())) == expected


def test_a_river_runs_on_to_the_rail_and_does_not_spill_along_it():
    looks = looks_of(terrain("...", "www", "..."))
    assert {up for (_, up), look in looks.items() if look == "water"} == {1}
    assert sorted(across for (across, _), look in looks.items() if look == "water") == [-1, 1, 3, 5, 7]


@pytest.mark.parametrize("ground", get_args(Ground))
def test_each_look_has_a_solid_of_its_own(ground):
    def solid(letters):
        return bytes(hex_board(terrain("x", letters=letters, ground=ground), False).mesh._solid)

    looks = get_args(TileLook)
    assert len({solid({}), *(solid({"x": look}) for look in looks)}) == len(looks) + 1
