"""Keys: shortcuts, the focus among buttons, and the cursor on the board."""

import math

from game.hud.plan import Control
from game.hud.rect import Point
from game.shell import taps
from game.shell.hover import Hover
from game.shell.shell import Shell

ARROWS = {"arrow_left": (-1, 0), "arrow_right": (1, 0), "arrow_up": (0, -1), "arrow_down": (0, 1)}


class Keyboard:
    def __init__(self, shell: Shell, hover: Hover) -> None:
        self._shell, self._hover = shell, hover

    def press(self, key: str, shift: bool) -> None:
        shell, hud = self._shell, self._shell.hud
        focused = hud.button_named(hud.focused)
        if shell.top.key(key, True):
            return
        if key == "f11":
            shell.change_settings(fullscreen=not shell.settings.fullscreen)
        elif key == "tab":
            self._focus_next(-1 if shift else 1)
        elif key in ARROWS:
            self._steer(ARROWS[key], focused.control if focused else None)
        elif key in ("enter", "space") and focused:
            taps.tap_button(shell, focused)
        elif key in ("enter", "space") and shell.input.cursor and not shell.dialogs:
            taps.tap_cell(shell, shell.input.cursor)
        elif button := next((button for button in hud.buttons if button.control.key == key), None):
            taps.tap_button(shell, button)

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
            if self._shell.input.cursor in places:
                self._shell.input.cursor = _next_toward(places, self._shell.input.cursor, direction)
            else:
                self._shell.input.cursor = min(places, key=lambda cell: math.dist(places[cell], (-0.1, 2.4)))
            self._hover.over_cell(self._shell.input.cursor)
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
