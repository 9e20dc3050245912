"""Passes what the window has heard on to the pointer and the keyboard. A finger arrives as a mouse."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Any

from panda3d.core import KeyboardButton, ModifierButtons

from game.hud.rect import Point
from game.scene.window import Window
from game.shell.gestures import Dropped, Gesture, Inspected, Recogniser, Tapped
from game.shell.hover import Hover
from game.shell.inspecting import DescribeControl
from game.shell.keyboard import ARROWS, Keyboard
from game.shell.pointer import Pointer
from game.shell.shell import Shell

_DIGITS = "1234567890"
_MOUSE = ("mouse", "wheel")


class Input:
    def __init__(self, app: Any, window: Window, shell: Shell, describe: DescribeControl) -> None:
        self._app, self._window, self._shell = app, window, shell
        self._hover, self._recogniser = Hover(shell), Recogniser()
        self._pointer, self._keyboard = Pointer(shell, self._hover, describe), Keyboard(shell, self._hover)
        self._waiting: list[tuple[str, bool]] = []
        self._place: Point | None = None
        app.buttonThrowers[0].node().set_modifier_buttons(ModifierButtons())
        app.accept("buttonDown", self._note, [True])
        app.accept("buttonUp", self._note, [False])
        app.accept("buttonHold", self._repeat)
        for digit in _DIGITS:
            # By position, because the top row of a Czech keyboard types letters.
            app.accept(f"raw-{digit}", self._waiting.append, [(digit, True)])

    @property
    def gliding(self) -> bool:
        """Whether a list is still moving from a swipe."""
        return self._pointer.gliding

    def process(self, seconds: float) -> bool:
        """Pass on all that has come in since the last frame. Returns whether the player did anything."""
        self._shell.input.pass_frame(seconds)
        self._recogniser.scale = self._shell.hud.plan.scale
        waiting, self._waiting[:] = self._waiting[:], []
        stirred = self._follow_pointer() or bool(waiting)
        # Panda3D knows only where the pointer is by now, which after a slow frame is not where each tap was made.
        trail = list(self._window.trail())
        places = iter(self._window.places_of([(key, down) for key, down in waiting if key.startswith(_MOUSE)]))
        for key, down in waiting:
            if key.startswith(_MOUSE):
                trail = self._click(key, down, next(places), trail)
            elif down:
                self._press(key)
            else:
                self._shell.top.key(key, down)
        self._move_along(trail)
        self._answer(self._recogniser.pass_frame(seconds))
        return self._pointer.pass_frame(seconds) or stirred

    def _note(self, down: bool, key: str) -> None:
        if key not in _DIGITS:
            self._waiting.append((key, down))

    def _repeat(self, key: str) -> None:
        if key in ARROWS:
            self._note(True, key)

    def _click(self, key: str, down: bool, place: Point | None, trail: list[Point]) -> list[Point]:
        """Returns what is left of the trail after this click."""
        if key == "mouse1" and down:
            # Only what surely came after the press may make a drag of it.
            trail = list(takewhile(lambda it: it != place, reversed(trail)))[::-1] if place in trail else []
        elif key == "mouse1" and place in trail:
            self._move_along(trail[: trail.index(place)])
            trail = trail[trail.index(place) :]
        # A release at an unknown place stays where the finger was, lest the next tap's place make a drag of it.
        place = place or (self._place and not down and self._recogniser.resting_at) or self._pointer_now()
        self._shell.input.count += down and key != "mouse1"
        self._answer(self._recogniser.button(key, down, place), counted=key != "mouse1")
        return trail

    def _move_along(self, trail: Iterable[Point]) -> None:
        for place in trail:
            self._answer(self._recogniser.move(place))

    def _answer(self, gestures: Iterable[Gesture], counted: bool = False) -> None:
        for gesture in gestures:
            self._shell.input.count += not counted and isinstance(gesture, Tapped | Dropped | Inspected)
            self._pointer.answer(gesture)

    def _press(self, key: str) -> None:
        shell, dragging = self._shell, self._pointer.dragging
        shell.input.count += 1
        if dragging or self._pointer.gliding:
            self._pointer.let_go()
        if not ((shell.notices.close_tip() or dragging) and key == "escape"):
            self._keyboard.press(key, self._app.mouseWatcherNode.is_button_down(KeyboardButton.shift()))
        shell.refresh()
        shell.redraw()  # the next key of this frame must meet what this one has changed

    def _follow_pointer(self) -> bool:
        place = self._pointer_now() if self._app.mouseWatcherNode.has_mouse() else None
        if place == self._place:
            return False
        self._place = place
        if not self._pointer.dragging:
            self._hover.over(place)
        return True

    def _pointer_now(self) -> Point:
        watcher = self._app.mouseWatcherNode
        if watcher.has_mouse():
            (x, y), (width, height) = watcher.get_mouse(), self._shell.size
            return (x + 1) / 2 * width, (1 - y) / 2 * height
        pointer = self._app.win.get_pointer(0)
        return pointer.x, pointer.y
