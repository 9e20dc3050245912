"""A windowless screen with the real stage and camera, to tell at which pixels things end up."""

from unittest.mock import MagicMock

import pytest
from panda3d.core import load_prc_file_data

from game import locale
from game.hud.rect import Rect
from game.hud.room import fitted
from game.scene import stage as stage_module
from game.scene.mesh import Mesh
from game.screens.hex_battle.stage.board import HexBoard
from tests.game.screens.reading import Reader

# As Ursina's window sets them. Panda3D keeps the matrix of each turn, so they must hold for every test alike.
load_prc_file_data("", "coordinate-system y-up-left")


class OnStage(Reader):
    def __init__(self, monkeypatch, size, language):
        super().__init__(monkeypatch, size, language)
        for name in "Lighting", "camera":
            monkeypatch.setattr(stage_module, name, MagicMock())
        monkeypatch.setattr(HexBoard, "mesh", Mesh())  # the scenery is slow to build, and covers no badge
        self.stage = self.shell.stage = stage_module.Stage(MagicMock())
        self.shell.hud.show = lambda size, zoom, compose, _: setattr(
            self.shell.hud, "plan", fitted(compose, size, zoom)
        )

    def draw(self):
        self.shell.refresh()
        self.shell.redraw()
        self.stage.update(0, 0)

    def pixel_of(self, node, point):
        return self.stage.viewpoint.pixel_of(tuple(self.stage.props.get_relative_point(node, tuple(point))))

    def box_of(self, badge):
        """Round all the shapes that it draws, as the camera sees them."""
        numbers = badge.plan.below.numbers
        xs, ys = numbers[0::7], numbers[1::7]
        inked = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(0.5)  # less its soft edge
        (x, y), (right, bottom) = (self.pixel_of(badge.root, (*inked.at(it, it), 0)) for it in (0, 1))
        return Rect(x, y, right - x, bottom - y)


@pytest.fixture
def on_stage(monkeypatch):
    monkeypatch.setattr(locale, "_language", "en")  # so that it is put back
    opened = []

    def open_window(size, language="en"):
        opened.append(OnStage(monkeypatch, size, language))
        return opened[-1]

    yield open_window
    for window in opened:
        window.lobby.leave_game()
        window.stage.set_board(None)
