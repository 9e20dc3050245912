"""Mouse, finger and keyboard. A finger arrives as a mouse that never hovers, so both are treated alike."""

import math
from typing import Any

from panda3d.core import KeyboardButton, ModifierButtons

from components.core import Cell
from game.hud.entities import HudButton
from game.hud.plan import Control
from game.hud.rect import Point
from game.scene.window import Window
from game.shell.screen import Screen
from game.shell.shell import Shell

_ARROWS = {"arrow_left": (-1, 0), "arrow_right": (1, 0), "arrow_up": (0, -1), "arrow_down": (0, 1)}
_DIGITS = "1234567890"
_MOUSE = ("mouse", "wheel")
_SLIP = 16
"""How many points beside a button a release still counts, since a finger rolls as it lifts."""


class Input:
    def __init__(self, app: Any, window: Window, shell: Shell) -> None:
        self._app, self._window, self._shell, self._state = app, window, shell, shell.input
        self._waiting: list[tuple[str, bool]] = []
        self._pointer: Point | None = None
        self._hovered_control: Control | None = None
        self._hovered_cell: Cell | None = None
        self._pressed: tuple[Screen, str] | None = None
        """The screen and the id of the button that is held down."""
        app.buttonThrowers[0].node().set_modifier_buttons(ModifierButtons())
        app.accept("buttonDown", self._note, [True])
        app.accept("buttonUp", self._note, [False])
        app.accept("buttonHold", self._repeat)
        for digit in _DIGITS:
            # By position, because the top row of a Czech keyboard types letters.
            app.accept(f"raw-{digit}", self._waiting.append, [(digit, True)])

    def process(self, seconds: float) -> bool:
        """Pass on all that has come in since the last frame. Returns whether the player did anything."""
        self._state.pass_frame(seconds)
        stirred = self._follow_pointer() or bool(self._waiting)
        for key, down, point in self._take_waiting():
            if key == "mouse1" and down:
                self._pointer_down(point)
            elif key == "mouse1" and self._pressed:
                self._pointer_up(point, *self._pressed)
            elif down:
                self._state.count += 1
                self._press(key)
            else:
                self._shell.top.key(key, down)
                continue
            if not (key == "mouse1" and self._pressed):
                self._shell.refresh()
                # The next tap of this frame must meet what this one has changed.
                self._shell.redraw()
        return stirred

    def _note(self, down: bool, key: str) -> None:
        if key not in _DIGITS:
            self._waiting.append((key, down))

    def _take_waiting(self) -> list[tuple[str, bool, Point]]:
        """Panda3D knows only where the pointer is by now, which after a slow frame is not where each tap was made."""
        waiting, self._waiting[:] = self._waiting[:], []
        places = iter(self._window.places_of([(key, down) for key, down in waiting if key.startswith(_MOUSE)]))
        return [
            (key, down, (next(places) or self._pointer_now()) if key.startswith(_MOUSE) else (0, 0))
            for key, down in waiting
        ]

    def _repeat(self, key: str) -> None:
        if key in _ARROWS:
            self._note(True, key)

    def _pointer_now(self) -> Point:
        watcher = self._app.mouseWatcherNode
        if watcher.has_mouse():
            (x, y), (width, height) = watcher.get_mouse(), self._shell.size
            return (x + 1) / 2 * width, (1 - y) / 2 * height
        pointer = self._app.win.get_pointer(0)
        return pointer.x, pointer.y

    def _follow_pointer(self) -> bool:
        point = self._pointer_now() if self._app.mouseWatcherNode.has_mouse() else None
        if point == self._pointer:
            return False
        self._pointer, shell = point, self._shell
        button = shell.hud.button_at(point) if point else None
        control = button.control if button else None
        before, self._hovered_control = self._hovered_control, control
        if (before and before.id) != (control and control.id):
            shell.hud.hovered = control.id if control else None
            shell.hud.highlight()
            for changed, entered in (before, False), (control, True):
                if changed and changed.on_hover:
                    changed.on_hover(entered)
                    shell.refresh()
        self._hover(shell.stage.cell_at(point) if point and not shell.hud.covers(point) else None)
        return True

    def _hover(self, cell: Cell | None) -> None:
        if cell != self._hovered_cell:
            self._hovered_cell = cell
            self._shell.top.hover(cell)

    def _pointer_down(self, point: Point) -> None:
        """A button is only picked here, and its tap is counted at the release. Any other tap is made at once."""
        hud, button = self._shell.hud, self._shell.hud.button_at(point)
        hud.focused = self._state.cursor = self._pressed = None
        if self._shell.notices.takes_tap(hud.plan, point):
            self._state.count += 1
            return
        if button and self._is_live(button):
            self._pressed = self._shell.top, button.control.id
            return
        self._state.count += 1
        if not hud.covers(point):
            self._tap_cell(self._shell.stage.cell_at(point))

    def _pointer_up(self, point: Point, screen: Screen, id: str) -> None:
        """Sliding off the button before the release cancels the tap."""
        self._pressed, hud = None, self._shell.hud
        self._state.count += 1
        button = hud.button_named(id) if screen is self._shell.top else None
        if button and button.control.rect.inset(-hud.plan.px(_SLIP)).holds(point):
            self._use(button)

    def _is_live(self, button: HudButton) -> bool:
        return not button.disabled and (not self._state.held or button.control.id in self._shell.top.never_held)

    def _use(self, button: HudButton) -> None:
        if self._is_live(button) and self._admit(button.control.id):
            button.on_click()

    def _tap_cell(self, cell: Cell | None) -> None:
        if not self._state.held and self._admit(cell or ""):
            self._shell.top.tap(cell)

    def _admit(self, target: str) -> bool:
        self._shell.notices.clear_remarks()
        return self._shell.top.admit(target)

    def _press(self, key: str) -> None:
        shell, hud = self._shell, self._shell.hud
        focused = hud.button_named(hud.focused)
        if shell.top.key(key, True):
            return
        if key == "f11":
            shell.change_settings(fullscreen=not shell.settings.fullscreen)
        elif key == "tab":
            self._focus_next(-1 if self._app.mouseWatcherNode.is_button_down(KeyboardButton.shift()) else 1)
        elif key in _ARROWS:
            self._steer(_ARROWS[key], focused.control if focused else None)
        elif key in ("enter", "space") and focused:
            self._use(focused)
        elif key in ("enter", "space") and self._state.cursor and not shell.dialogs:
            self._tap_cell(self._state.cursor)
        elif button := next((button for button in hud.buttons if button.control.key == key), None):
            self._use(button)

    def _focus_next(self, by: int) -> None:
        hud = self._shell.hud
        if ids := [button.control.id for button in hud.buttons if not button.disabled]:
            hud.focused = ids[(ids.index(hud.focused) + by) % len(ids) if hud.focused in ids else min(by, 0)]

    def _steer(self, direction: Point, focused: Control | None) -> None:
        """Arrows move a cursor over the board, or the focus where there is no board to play on."""
        hud, board = self._shell.hud, self._shell.stage.board
        if board and not self._shell.dialogs:
            hud.focused = None
            places = {cell: (x, -z) for cell, (x, z) in board.centres.items()}
            if self._state.cursor in places:
                self._state.cursor = _next_toward(places, self._state.cursor, direction)
            else:
                self._state.cursor = min(places, key=lambda cell: math.dist(places[cell], (-0.1, 2.4)))
            self._hover(self._state.cursor)
        elif focused:
            places = {it.control.id: it.control.rect.centre for it in hud.buttons if not it.disabled}
            hud.focused = _next_toward({**places, focused.id: focused.rect.centre}, focused.id, direction)
        else:
            self._focus_next(1)


def _next_toward(places: dict[str, Point], start: str, direction: Point) -> str:
    """The nearest place that lies in this direction, preferring those straight ahead."""
    costs = {start: math.inf}
    for name, (x, y) in places.items():
        across, down = x - places[start][0], y - places[start][1]
        ahead, aside = across * direction[0] + down * direction[1], abs(across * direction[1] - down * direction[0])
        if ahead > 0.01 and aside <= 3 * ahead:
            costs[name] = ahead + 2 * aside
    return min(costs, key=costs.__getitem__)
