"""Zooming and panning a hex field, and how large it is shown."""

import math
from types import SimpleNamespace

import pytest

from components.hex_battle.events import Moved
from components.hex_battle.terrain import Terrain
from game.app.layout_file import _cells
from game.hud.layout import Column, Stack
from game.hud.rect import Rect
from game.hud.room import fitted
from game.scene.board import square_board
from game.scene.timeline import Timeline
from game.scene.viewpoint import Viewpoint
from game.scene.zoom import Zoom
from game.screens.hex_battle.stage.board import hex_board, lies_turned
from game.screens.hex_battle.stage.following import look_at
from game.shell.zoom_controls import AREA, with_zoom

LANDSCAPE, PORTRAIT = (1280, 720), (720, 1280)


class Scene:
    """A board in a box as high as a battle's, with the zoom's buttons."""

    def __init__(self, files=11, ranks=11, size=LANDSCAPE, board=None):
        terrain, self.size, self.viewpoint = Terrain(files, ranks), size, Viewpoint()
        self.board = board or hex_board(terrain, lies_turned(terrain, size))
        self.view, self.rests = Zoom(self.viewpoint), []
        self.view.start(self.board)
        areas = self.plan.areas
        self.view.fit(size, areas["board"], [areas[AREA]] if AREA in areas else [])
        self.settle()
        self.view.on_rest = lambda: self.rests.append(self.view.factor)

    @property
    def plan(self):
        pad = (150, 80) if self.size == LANDSCAPE else (8, 266)
        return fitted(with_zoom(lambda room: Column([Stack(id="board", grow=1)], pad=pad), self.view), self.size, 1)

    def settle(self):
        while self.view.update(0.1, False) or self.view.moving:
            pass

    def tap(self, id):
        """Whether there was such a button to tap."""
        for control in self.plan.controls:
            if control.id == id and control.enabled:
                control.on_tap()
                self.settle()
                return True
        return False

    def pixel(self, cell):
        return self.viewpoint.pixel_of(self.board.place(cell))

    def listed(self):
        """The cells of the layout file."""
        controls = self.plan.controls
        stage = SimpleNamespace(board=self.board, view=self.view, pieces={}, marks={}, tap_point=self.pixel)
        return _cells(stage, SimpleNamespace(covers=lambda point: any(it.rect.holds(point) for it in controls)))


def largest(size=LANDSCAPE):
    """It opens whole, so that a program that reads the layout file finds every hex."""
    scene = Scene(26, 26, size)
    assert len(scene.listed()) == 26 * 26
    assert scene.tap("zoom_in")
    scene.rests.clear()
    return scene


def test_zooming_keeps_the_hex_under_the_pointer_and_panning_moves_it_with_the_pointer():
    scene = Scene()
    (x, y), width = scene.pixel("e5"), scene.viewpoint.pixels_per_cell
    assert scene.view.zoom(1.5, (x, y))
    assert (*scene.pixel("e5"), scene.viewpoint.pixels_per_cell) == pytest.approx((x, y, width * 1.5))
    assert scene.view.pan(-30, 20)
    assert scene.pixel("e5") == pytest.approx((x - 30, y + 20))


def test_a_square_board_does_not_zoom_and_a_whole_field_does_not_pan():
    square, field = Scene(board=square_board(8)), Scene()
    assert not any([square.view.zoom(2, (640, 360)), square.view.pan(9, 9), square.plan.controls])
    assert not any([field.view.pan(9, 9), field.view.zoom(0.5, (640, 360))])


@pytest.mark.parametrize("way", [(1, 1), (-1, 1), (1, -1), (-1, -1)])
def test_the_field_cannot_be_lost(way):
    scene = largest()
    scene.view.zoom(1000, (0, 0))
    scene.view.pan(way[0] * 1e6, way[1] * 1e6)
    assert not scene.view.pan(*way)
    assert 4 <= len(scene.listed()) < 60


@pytest.mark.parametrize("size", [LANDSCAPE, PORTRAIT])
def test_taps_alone_reach_every_hex_of_the_largest_field_at_44_pixels(size):
    scene, reached = largest(size), set()
    while scene.tap("look_up") or scene.tap("look_left"):
        pass
    for way in ["look_right", "look_left"] * 3:
        reached |= scene.listed().keys()
        while scene.tap(way):
            reached |= scene.listed().keys()
        scene.tap("look_down")
    assert reached == scene.board.centres.keys()
    assert min(math.dist(scene.pixel(a), scene.pixel(b)) for a, b in [("a26", "b26"), ("a1", "b1")]) >= 44
    assert all(scene.view.box.holds(it["xy"]) for it in scene.listed().values())
    assert scene.tap("zoom_fit")
    assert (len(scene.listed()), scene.tap("zoom_out"), scene.tap("look_up")) == (26 * 26, False, False)


def test_the_hud_is_laid_out_once_after_a_drag_and_not_during_it():
    scene = largest()
    for _ in range(30):
        scene.view.pan(3, 0)
        scene.view.update(0.02, False)
    assert scene.rests == []
    scene.settle()
    assert len(scene.rests) == 1


def test_the_view_follows_a_new_unit_to_act_and_lets_the_player_look_away_from_it():
    scene = largest()
    for cells, look_away, seen in (("a1",), 0, True), (("a1",), -900, False), (("b1",), 0, True):
        scene.view.pan(look_away, 0)
        scene.view.follow("turn", cells)
        scene.settle()
        assert (cells[0] in scene.listed()) == seen


def test_the_unit_to_act_is_shown_with_the_hexes_that_it_may_walk_to():
    scene = largest()
    scene.view.follow("turn", ("g10",))
    scene.settle()
    assert {"d10", "j10", "g7", "g13"} <= scene.listed().keys()


def test_what_happens_out_of_sight_is_brought_into_it():
    scene = largest()
    staged = SimpleNamespace(stage=SimpleNamespace(view=scene.view, timeline=Timeline()), units={})
    assert "z26" not in scene.listed()
    next(look_at(staged, Moved("ghoul", ("x26", "y26", "z26"), "walk")))
    scene.settle()
    assert {"x26", "z26"} <= scene.listed().keys()


def test_a_zoomed_view_keeps_its_hexes_when_the_box_changes():
    scene = largest()
    scene.view.pan(200, 100)
    box, width = scene.view.box, scene.viewpoint.pixels_per_cell
    middle = scene.viewpoint.under(box.centre, 0)
    scene.view.fit(LANDSCAPE, lower := Rect(*box[:3], box.height - 60), [])
    assert scene.viewpoint.pixels_per_cell == pytest.approx(width)
    assert scene.viewpoint.under(lower.centre, 0) == pytest.approx(middle, abs=0.01)


@pytest.mark.parametrize(("files", "ranks"), [(9, 7), (11, 11), (13, 11), (11, 12)])
def test_in_portrait_the_field_takes_half_of_the_height(files, ranks):
    scene = Scene(files, ranks, PORTRAIT)
    site = scene.board.site
    heights = [scene.viewpoint.pixel_of((x, 0, z))[1] for spot in site.margin for x, z in site.outline(spot)]
    assert min(max(heights), scene.view.box.bottom) - max(min(heights), scene.view.box.y) >= 640
    assert all(scene.view.box.holds(scene.pixel(cell)) for cell in scene.board.centres)
    far, near = (scene.viewpoint.pixel_of((0, 0, way * site.half_size[1]))[1] for way in (1, -1))
    assert near - far >= (640 if ranks < 12 else 590)  # the hexes alone
