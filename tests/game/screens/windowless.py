"""The real shell, lobby and screens, with a stage that draws nothing and a HUD that only lays out."""

import itertools
from unittest.mock import MagicMock

from game.app.router import Router
from game.hud.room import fitted
from game.scene.timeline import Timeline
from game.shell import shell as shell_module
from game.storage.settings import SettingsFile


class Windowless:
    def __init__(self, monkeypatch, size, language):
        for name in "Stage", "Hud", "Sound", "engine":
            monkeypatch.setattr(shell_module, name, MagicMock())
        self.shell = shell_module.Shell(None, SettingsFile(), {"language": language})
        self.shell.size, self.shell.stage.timeline = size, Timeline()
        self.shell.stage.pieces.__getitem__.return_value.look.rig = None
        self.lobby = Router(self.shell)

    @property
    def plan(self):
        return fitted(self.shell.top.compose, self.shell.size, 1)

    @property
    def notices(self):
        return [" ".join(text.lines) for text in self._plan_of_notices.texts if not text.in_control]

    @property
    def _plan_of_notices(self):
        return fitted(lambda room: self.shell.notices.compose(room, self.plan), self.shell.size, 1)

    def tap(self, *ids):
        for id in ids:
            controls = *self.plan.controls, *self._plan_of_notices.controls
            [control] = [it for it in controls if it.id == id and it.enabled]
            self.shell.notices.clear_remarks()
            control.on_tap()

    def faults(self):
        """What does not fit, leaves the window, overlaps, or is too small for a finger."""
        plan, (width, height) = self.plan, self.shell.size
        things = [*plan.controls, *(text for text in plan.texts if not text.in_control)]
        found = ["it does not fit"] * plan.overflows
        for it in things:
            if min(it.rect[:2]) < 0 or it.rect.right > width or it.rect.bottom > height:
                found.append(f"{it.id} is cut")
        found += [f"{a.id} overlaps {b.id}" for a, b in itertools.combinations(things, 2) if _overlap(a.rect, b.rect)]
        return found + [f"{it.id} is small" for it in plan.controls if min(it.rect[2:]) < 40]


def _overlap(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom
