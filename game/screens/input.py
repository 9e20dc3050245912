"""Mouse, finger and keyboard. A finger arrives as a mouse that never hovers, so both are treated alike."""

import math
from typing import TYPE_CHECKING, Any

from panda3d.core import KeyboardButton, ModifierButtons

from components.core import Cell
from game.hud.plan import Control
from game.hud.rect import Point
from game.scene import marks

if TYPE_CHECKING:
    from game.screens.shell import Shell

_ARROWS = {"arrow_left": (-1, 0), "arrow_right": (1, 0), "arrow_up": (0, -1), "arrow_down": (0, 1)}
_DIGITS = "1234567890"
_LEAST_HELD_FRAMES = 3


class Input:
    def __init__(self, app: Any, shell: "Shell") -> None:
        self.count = 0
        """Taps and key presses so far, heeded or not."""
        self.cursor: Cell | None = None
        self._app, self._shell = app, shell
        self._waiting: list[tuple[str, bool, Point]] = []
        self._pointer: Point | None = None
        self._hovered_control: Control | None = None
        self._hovered_cell: Cell | None = None
        self._held_seconds, self._held_frames = 0.0, 0
        app.buttonThrowers[0].node().set_modifier_buttons(ModifierButtons())
        app.accept("buttonDown", self._note, [True])
        app.accept("buttonUp", self._note, [False])
        app.accept("buttonHold", self._repeat)
        for digit in _DIGITS:
            # By position, because the top row of a Czech keyboard types letters.
            app.accept(f"raw-{digit}", self._waiting.append, [(digit, True, (0, 0))])

    @property
    def held(self) -> bool:
        return self._held_seconds > 0 or self._held_frames > 0

    def hold(self, seconds: float = 0.5) -> None:
        """Ignore input for a moment, so that the second half of a double tap lands on nothing."""
        self._held_seconds, self._held_frames = max(seconds, self._held_seconds), _LEAST_HELD_FRAMES

    def process(self, seconds: float) -> bool:
        """Whether the player did anything."""
        self._held_seconds, self._held_frames = max(0, self._held_seconds - seconds), max(0, self._held_frames - 1)
        stirred = self._follow_pointer() or bool(self._waiting)
        while self._waiting:
            key, down, point = self._waiting.pop(0)
            if not down:
                self._shell.top.key(key, down)
                continue
            self.count += 1
            if key == "mouse1":
                self._tap(point)
            else:
                self._press(key)
            self._shell.refresh()
            # The next tap of this frame must meet what this one has changed.
            self._shell.redraw()
        return stirred

    def _note(self, down: bool, key: str) -> None:
        if key not in _DIGITS:
            self._waiting.append((key, down, self._pointer_now()))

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
        control = shell.hud.control_at(point) if point else None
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

    def _tap(self, point: Point) -> None:
        hud = self._shell.hud
        hud.focused = self.cursor = None
        if control := hud.control_at(point):
            self._use(control)
        elif not hud.covers(point):
            self._tap_cell(self._shell.stage.cell_at(point))

    def _use(self, control: Control) -> None:
        if control.enabled and (not self.held or control.id in self._shell.top.never_held) and self._admit(control.id):
            control.on_tap()

    def _tap_cell(self, cell: Cell | None) -> None:
        if not self.held and self._admit(cell or ""):
            self._shell.top.tap(cell)

    def _admit(self, target: str) -> bool:
        self._shell.notices.clear_remarks()
        return self._shell.top.admit(target)

    def _press(self, key: str) -> None:
        shell, hud = self._shell, self._shell.hud
        focused = next((control for control in hud.controls if control.id == hud.focused), None)
        if shell.top.key(key, True):
            return
        if key == "f11":
            shell.change_settings(fullscreen=not shell.settings.fullscreen)
        elif key == "tab":
            self._focus_next(-1 if self._app.mouseWatcherNode.is_button_down(KeyboardButton.shift()) else 1)
        elif key in _ARROWS:
            self._steer(_ARROWS[key], focused)
        elif key in ("enter", "space") and focused:
            self._use(focused)
        elif key in ("enter", "space") and self.cursor and not shell.dialogs:
            self._tap_cell(self.cursor)
        elif control := next((control for control in hud.controls if control.key == key), None):
            self._use(control)

    def _focus_next(self, by: int) -> None:
        hud = self._shell.hud
        if ids := [control.id for control in hud.controls if control.enabled]:
            hud.focused = ids[(ids.index(hud.focused) + by) % len(ids) if hud.focused in ids else min(by, 0)]

    def _steer(self, direction: Point, focused: Control | None) -> None:
        """Arrows move a cursor over the board, or the focus where there is no board to play on."""
        hud, board = self._shell.hud, self._shell.stage.board
        if board and not self._shell.dialogs:
            hud.focused = None
            places = {cell: (x, -z) for cell, (x, z) in board.centres.items()}
            if self.cursor in places:
                self.cursor = _next_toward(places, self.cursor, direction)
            else:
                self.cursor = min(places, key=lambda cell: math.dist(places[cell], (-0.1, 2.4)))
            self._hover(self.cursor)
        elif focused:
            places = {control.id: control.rect.centre for control in hud.controls if control.enabled}
            hud.focused = _next_toward({**places, focused.id: focused.rect.centre}, focused.id, direction)
        else:
            self._focus_next(1)

    def draw_cursor(self) -> None:
        stage = self._shell.stage
        shown = (
            {self.cursor: marks.cursor} if self.cursor and stage.board and self.cursor in stage.board.centres else {}
        )
        stage.mark_cells("cursor", shown, order=40)


def _next_toward(places: dict[str, Point], start: str, direction: Point) -> str:
    """The nearest place that lies in this direction, preferring those straight ahead."""
    costs = {start: math.inf}
    for name, (x, y) in places.items():
        across, down = x - places[start][0], y - places[start][1]
        ahead, aside = across * direction[0] + down * direction[1], abs(across * direction[1] - down * direction[0])
        if ahead > 0.01 and aside <= 3 * ahead:
            costs[name] = ahead + 2 * aside
    return min(costs, key=costs.__getitem__)
