"""The frame loop. It draws only while there is something new to see, and dozes when the player is away."""

import gc
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.app.layout_file import LayoutFile
from game.hud.still import Still
from game.scene.window import Window
from game.screens.base.control_notes import describe_control
from game.screens.lobby.lobby import Lobby
from game.shell.input import Input
from game.shell.typist import Typist

DOZE_AFTER_SECONDS, DOZING_OFF_SECONDS = 18.5, 1.5
_PLAYING_FRAME, _SWAYING_FRAME, _DOZING_FRAME = 1 / 60, 1 / 30, 1 / 20
_LONGEST_STEP = 0.1
_BEFORE_DRAWING = 40
"""Panda3D's task order: after it has read the input, before it draws."""


class Loop:
    def __init__(
        self, app: Any, window: Window, lobby: Lobby, layout_path: Path | None, on_error: Callable[[Exception], None]
    ) -> None:
        self._app, self._lobby, self._shell, self._on_error = app, lobby, lobby.shell, on_error
        self._window, self._input = window, Input(app, window, lobby.shell, describe_control)
        self._layout_file = LayoutFile(layout_path) if layout_path else None
        self._still, self._screen = Still(app), lobby.shell.screen
        self._last_frame = self._updated_at = time.perf_counter()  # Windows' monotonic clock ticks only once a frame
        self._drawing_seconds: float | None = None
        self._idle_seconds = 0.0
        self._frames_owed = 0
        self._frame_seconds = _PLAYING_FRAME
        self._unpublished = True
        self._minimised = False
        self._typed: list[str] = []
        app.taskMgr.add(self._guarded_update, "hexfall", sort=_BEFORE_DRAWING)
        app.accept("window-event", self._window_changed)
        app.accept("keystroke", self._typed.append)

    def run(self) -> None:
        try:
            while self._shell.running:
                self.frame()
                time.sleep(max(0, self._last_frame + self._frame_seconds - time.perf_counter()))
        finally:
            self._lobby.close()
            self._shell.screen.close()
            self._window.close()

    def frame(self) -> None:
        self._app.step()
        self._drawing_seconds = time.perf_counter() - self._updated_at if self._app.win.is_active() else None
        shell = self._shell
        if self._screen is not shell.screen:  # collections are rare, and the last game's worlds and meshes are garbage
            self._screen = shell.screen
            gc.collect()
        if self._layout_file and self._unpublished and not (self._playing or shell.input.held or self._frames_owed):
            stage = None if shell.dialogs else shell.stage
            more = {"screen": type(shell.top).__name__, "pointer": shell.top.pointer}
            self._unpublished = not self._layout_file.publish(shell.size, shell.hud, stage, shell.input.count, **more)

    @property
    def _playing(self) -> bool:
        return self._shell.stage.moving or self._shell.top.busy or self._input.gliding

    def _guarded_update(self, task: Any) -> Any:
        try:
            self._update()
        except Exception as error:
            self._on_error(error)
        self._updated_at = time.perf_counter()
        return task.cont

    def _update(self) -> None:
        shell, now = self._shell, time.perf_counter()
        seconds, self._last_frame = now - self._last_frame, now
        step = min(seconds, _LONGEST_STEP)
        width, height = self._app.win.get_size()
        if (width, height) != shell.size and width and height:
            shell.size = width, height
            shell.refresh()
        changed = shell.redraw()
        inputs = shell.input.count
        changed |= self._pass_on_typing()
        stirred = self._input.process(step)
        self._window.follow(shell.settings.fullscreen)
        if self._drawing_seconds is not None and shell.quality.after_drawing(self._drawing_seconds):
            shell.refresh()
        if shell.notices.age(seconds):
            shell.refresh()
        self._lobby.update()
        shell.top.update(step)
        changed |= shell.redraw() or shell.input.count != inputs or shell.stage.moving
        self._idle_seconds = 0 if stirred or self._playing else self._idle_seconds + seconds
        liveliness = min(1.0, max(0.0, 1 - (self._idle_seconds - DOZE_AFTER_SECONDS) / DOZING_OFF_SECONDS))
        shell.stage.update(step, liveliness)
        self._unpublished |= changed
        self._pace(changed or stirred, swaying=liveliness > 0 and not shell.stage.calm)

    def _pass_on_typing(self) -> bool:
        typed, self._typed[:] = self._typed[:], []
        if not (typed and isinstance(top := self._shell.top, Typist)):
            return False
        for letter in typed:
            top.type_in(letter)
        self._shell.refresh()
        return True

    def _pace(self, changed: bool, swaying: bool) -> None:
        drawing = (changed or swaying or self._frames_owed > 0) and not self._minimised
        self._frames_owed = max(0, self._frames_owed - 1)
        self._app.win.set_active(drawing)
        self._still.update(self._shell.hud.version, wanted=drawing and self._shell.stage.lighting.look == "low")
        self._shell.stage.lighting.set_active(drawing)
        if self._minimised or self._idle_seconds > DOZE_AFTER_SECONDS + DOZING_OFF_SECONDS:
            self._frame_seconds = _DOZING_FRAME
        else:
            self._frame_seconds = _PLAYING_FRAME if self._idle_seconds < 1 else _SWAYING_FRAME

    def _window_changed(self, window: Any) -> None:
        properties = self._app.win.get_properties()
        self._minimised = properties.minimized
        # A resized or uncovered window needs its picture again, and its buffers take a frame to follow.
        self._frames_owed = 2
        if not properties.open:
            self._shell.quit()
