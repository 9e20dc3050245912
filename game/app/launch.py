"""From the command line to the first screen, and what happens when something unexpected goes wrong."""

import gc
import locale
import os
import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.app.loop import Loop
from game.app.router import Router
from game.app.warm_up import importing, warm_up
from game.locale import _
from game.scene import engine
from game.scene.window import PortableWindow, Window
from game.screens.lobby.lobby import Lobby
from game.screens.menus.failure import FailureScreen
from game.shell.shell import Shell
from game.storage.crashes import log_error
from game.storage.settings import SettingsFile

_RELAPSE_SECONDS = 1.0
_OBJECTS_A_COLLECTION = 20_000
"""A tap makes thousands that are soon freed. At Python's 700 the collector would go through them many times."""


def open_window(
    first_screen: Callable[[Lobby], None],
    size: tuple[int, int] | None,
    overrides: dict[str, Any],
    layout: Path | None,
    mode: str | None = None,
) -> Loop:
    """`mode` is that of the first screen, unless that is the last game's."""
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    app = engine.start(size)
    settings_file = SettingsFile()
    with importing(mode or settings_file.settings.last_shelf):
        shell = Shell(app, settings_file, overrides)
        warm_up(app, shell)
    shell.language_beacon = settings_file.is_new and "language" not in overrides and not _system_speaks_czech()
    if settings_file.set_aside_as:
        shell.notices.warn(
            _("The settings were damaged and were set aside as {file}.").format(file=settings_file.set_aside_as.name)
        )
    if settings_file.is_new:
        shell.change_settings()
    lobby = Router(shell)
    recovery = _Recovery(lobby)
    try:
        first_screen(lobby)
    except Exception as error:
        recovery(error)
    return Loop(app, _window_of(app, maximised=size is None), lobby, layout, recovery)


def _window_of(app: Any, maximised: bool) -> Window:
    if sys.platform == "win32":
        from game.scene.win32 import Win32Window

        return Win32Window(app, maximised)
    return PortableWindow(app)


class _Recovery:
    """Logs an error and offers a way on. If even that screen fails, the error ends the program."""

    def __init__(self, lobby: Lobby) -> None:
        self._lobby, self._shell = lobby, lobby.shell
        self._last = -_RELAPSE_SECONDS

    def __call__(self, error: Exception) -> None:
        if isinstance(self._shell.screen, FailureScreen) and time.perf_counter() < self._last + _RELAPSE_SECONDS:
            raise error
        self._last, log = time.perf_counter(), log_error(error)
        if log:
            print(f"hexfall: an unexpected error was logged to {log}", file=sys.stderr)
        else:
            traceback.print_exception(error)
        self._lobby.games.rewind()
        if remote := self._lobby.last_remote:  # what its server sent may be the cause
            remote.forget_seen()
        self._lobby.last_remote = None
        self._lobby.show(FailureScreen(self._shell, log))


def _system_speaks_czech() -> bool:
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    try:
        spoken = next((name for name in names if name), None) or locale.getlocale()[0] or ""
    except ValueError:
        return False
    return spoken.lower().startswith(("cs", "czech"))
