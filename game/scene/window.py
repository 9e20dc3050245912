"""What the game needs of its window and Panda3D does not give: fullscreen and back, and where each click was made."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, Protocol

from panda3d.core import Filename

from game.hud.rect import Point
from game.scene import engine

Click = tuple[str, bool]
"""A mouse button's name, and whether it went down."""
_BEFORE_INPUT = -60
"""Panda3D's task order: before it takes the pointer's trail for itself."""


class Window(Protocol):
    def follow(self, fullscreen: bool) -> None:
        """Go fullscreen, stay so, or come back. Call it every frame."""

    def trail(self) -> Sequence[Point]:
        """Each pixel that the pointer has been at since `places_of` was last called."""

    def places_of(self, clicks: Sequence[Click]) -> Sequence[Point | None]:
        """The pixel of each click made since the last call, or `None` where it is not known."""

    def close(self) -> None:
        """The frame loop has ended."""


class PortableWindow(Window):
    """A window anywhere but on Windows. The window manager keeps a fullscreen one fitted to its monitor."""

    def __init__(self, app: Any) -> None:
        self._app = app
        self._windowed_size: tuple[int, int] | None = None
        """Set while it is fullscreen."""
        engine.request(app, icon_filename=Filename.from_os_specific(str(engine.ICON)))
        self._trail: list[Point | None] = [None]
        self._device = app.win.get_input_device(0)
        self._device.enable_pointer_events()
        app.taskMgr.add(self._extend_trail, "trail", sort=_BEFORE_INPUT)

    def follow(self, fullscreen: bool) -> None:
        if fullscreen and not self._windowed_size:
            self._windowed_size, pipe = tuple(self._app.win.get_size()), self._app.pipe
            # Panda3D reads this size as "the monitor as it is now", and switches no mode.
            engine.request(self._app, fullscreen=True, size=(pipe.get_display_width(), pipe.get_display_height()))
        elif self._windowed_size and not fullscreen:
            engine.request(self._app, fullscreen=False, size=self._windowed_size)
            self._windowed_size = None

    def trail(self) -> Sequence[Point]:
        return [place for place in self._trail if place]

    def places_of(self, clicks: Sequence[Click]) -> Sequence[Point | None]:
        trail, self._trail = self._trail, self._trail[-1:]
        return stops_of(trail, len(clicks))

    def close(self) -> None:
        self._device.disable_pointer_events()

    def _extend_trail(self, task: Any) -> Any:
        if self._device.has_pointer_event():
            events = self._device.get_pointer_events()
            self._trail += [
                (events.get_xpos(index), events.get_ypos(index)) if events.get_in_window(index) else None
                for index in range(events.get_num_events())
            ]
        return task.cont


def stops_of(trail: Sequence[Point | None], count: int) -> Sequence[Point | None]:
    """Where `count` presses and releases were made. Under X11 each of them repeats the pointer's place in its trail."""
    stops = [list(run)[1:] for place, run in groupby(trail) if place]
    surplus = sum(map(len, stops)) - count
    if surplus < 0:
        return [None] * count
    for _ in range(surplus):
        # A move to the very same place repeats it too. A whole click repeats it twice, so odd stops give way first.
        next((stop for stop in stops if len(stop) % 2), next(filter(None, stops))).pop()
    return [place for stop in stops for place in stop]
