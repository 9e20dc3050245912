"""Reads what a windowless screen says."""

import pytest

from game import locale
from game.hud import theme
from game.session.handle import GameHandle
from game.storage.stored_game import StoredGame
from tests.game.screens.windowless import Windowless

WIDE, UPRIGHT = (1280, 720), (720, 1280)


class Reader(Windowless):
    @property
    def labels(self):
        return {text.id: " ".join(text.lines) for text in self.plan.texts}

    @property
    def controls(self):
        return {control.id: control for control in self.plan.controls}

    def numbered(self, id):
        return [text for name, text in self.labels.items() if name.startswith(f"{id}:")]

    def play(self, match):
        self.lobby.play(GameHandle(StoredGame(match)))

    def watch(self, match):
        self.lobby.watch(GameHandle(StoredGame(match)))
        return self.shell.screen.playback

    def end_animation(self):
        self.shell.stage.timeline.cancel()
        self.shell.screen.update(0)


@pytest.fixture
def reader(monkeypatch):
    """Opens a window of a size and in a language."""
    monkeypatch.setattr(locale, "_language", "en")  # so that they are put back
    monkeypatch.setattr(theme, "_palette", theme._palette)
    opened = []

    def open_window(size=WIDE, language="en"):
        opened.append(Reader(monkeypatch, size, language))
        return opened[-1]

    yield open_window
    for window in opened:
        window.lobby.leave_game()
