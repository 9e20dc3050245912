"""A finger on a windowless game: the real input, stage and picking, with a HUD that only lays out."""

from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from game import locale
from game.hud import hud, theme
from game.hud.plan import Plan
from game.screens.base.control_notes import describe_control
from game.shell.input import Input
from tests.game.screens.reading import WIDE, Reader
from tests.game.screens.real_stage import real_stage

FRAME = 0.05


class _Layer:
    def __init__(self, *_):
        self.root = MagicMock()
        self.show(Plan(1))

    def show(self, plan):
        self.plan = plan
        self.buttons = [
            SimpleNamespace(control=it, disabled=not it.enabled, on_click=it.on_tap) for it in plan.controls
        ]

    def show_controls(self, *_):
        pass


class Finger(Reader):
    """A target is a cell, a control's id or a pixel."""

    def __init__(self, monkeypatch):
        super().__init__(monkeypatch, WIDE, "en")
        for name, stand_in in ("Layer", _Layer), ("node", MagicMock()), ("camera", MagicMock()):
            monkeypatch.setattr(hud, name, stand_in)
        self.shell.stage, self.shell.hud = real_stage(monkeypatch), hud.Hud()
        self.shell.quality, self._heard = MagicMock(), {}
        self._trail, self._places = [], []
        app = MagicMock(accept=lambda event, call, arguments=(): self._heard.update({event: (call, arguments)}))
        app.mouseWatcherNode.has_mouse.return_value = False
        self._input = Input(app, self, self.shell, describe_control)

    def trail(self):
        return self._trail

    def places_of(self, clicks):
        places, self._trail, self._places = self._places, [], []
        return places

    def frame(self):
        self.shell.redraw()
        self._input.process(FRAME)
        self.shell.stage.timeline.finish()
        self.shell.top.update(FRAME)
        self.shell.redraw()

    def rest(self, frames=2):
        for _ in range(frames):
            self.frame()
        while self._input.gliding or self.shell.input.held:
            self.frame()

    def point_of(self, target):
        if not isinstance(target, str):
            return target
        self.shell.redraw()
        button = self.shell.hud.button_named(target)
        return button.control.rect.centre if button else self.shell.stage.tap_point(target)

    def button(self, name, down, target=None):
        if target:
            self._trail.append(self.point_of(target))
            self._places.append(self._trail[-1])
        call, arguments = self._heard["buttonDown" if down else "buttonUp"]
        call(*arguments, name)

    def hold(self, start, *way):
        """Press, move along this way a frame at a time, and stay down."""
        start, *way = map(self.point_of, (start, *way))
        self.button("mouse1", True, start)
        for point in way:
            self.frame()
            self._trail.append(point)
        self.frame()

    def let_go(self, target):
        self.button("mouse1", False, target)
        self.rest()

    def drag(self, *way):
        way = [*map(self.point_of, way)]
        self.hold(*way)
        self.let_go(way[-1])

    def touch(self, *targets):
        for target in targets:
            self.drag(target)

    def click(self, name, target):
        for down in True, False:
            self.button(name, down, target)
        self.rest()

    @property
    def tip(self):
        return " ".join(self.notices)


@pytest.fixture
def finger(monkeypatch):
    monkeypatch.setattr(locale, "_language", "en")  # so that they are put back
    monkeypatch.setattr(theme, "_palette", theme._palette)
    finger = Finger(monkeypatch)
    yield finger
    finger.lobby.leave_game()
