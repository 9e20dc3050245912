"""The game's window inside this very process, drawn one frame at a time: for pictures that need exact moments."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image, ImageGrab

from tests.window.driver import Display


class Easel:
    def __init__(self, size: tuple[int, int], first_screen: Callable[[Any], object], settings: dict[str, Any]) -> None:
        from game.app.launch import open_window

        def begin(lobby: Any) -> None:
            self.lobby, self.shell = lobby, lobby.shell
            first_screen(lobby)

        self.size = size
        self.loop = open_window(begin, size, {"language": "en", "quality": "full", "volume": 0} | settings, None)
        self.loop.frame()

    def picture(self) -> Image.Image:
        """The window as it is now. Animations stand still; `shell.stage.timeline.advance` moves them on."""
        from direct.showbase.ShowBaseGlobal import base

        self.shell.redraw()
        self.shell.stage.update(0, 0)
        base.win.set_active(True)
        self.shell.stage.lighting.set_active(True)
        for _ in range(2):
            base.graphicsEngine.render_frame()
        base.graphicsEngine.sync_frame()
        x, y = base.win.get_properties().origin
        return ImageGrab.grab((x, y, x + self.size[0], y + self.size[1]), xdisplay=os.environ["DISPLAY"])


@contextmanager
def open_easel(
    size: tuple[int, int] = (1280, 720), first_screen: Callable[[Any], object] = lambda lobby: None, **settings: Any
) -> Iterator[Easel]:
    """Once a process, and before anything imports Ursina. `first_screen` is given the lobby."""
    with Display() as display, TemporaryDirectory() as home:
        os.environ |= {"DISPLAY": display.name, "HEXFALL_HOME": home}
        easel = Easel(size, first_screen, settings)
        try:
            yield easel
        finally:
            easel.lobby.close()
            easel.loop._app.graphicsEngine.remove_all_windows()
