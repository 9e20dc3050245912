"""What each gesture does. All that is under the finger is picked at the press, and nothing acts before the release."""

import math
from dataclasses import dataclass
from typing import assert_never

from components.core import Cell
from game.hud.entities import HudButton
from game.hud.plan import Plan
from game.hud.rect import Point
from game.hud.surfaces import Grip, Surface
from game.shell import taps
from game.shell.gestures import Dragged, Dropped, Gesture, Inspected, Pressed, Tapped, Wheeled
from game.shell.hover import Hover
from game.shell.inspecting import DescribeControl, inspect
from game.shell.panning import Pan
from game.shell.screen import Screen
from game.shell.shell import Shell

_SLIP = 16
"""How many points beside a button a release still counts, since a finger rolls as it lifts."""
_SWIPE = 60
"""A release further from the press has swiped across a button, however large that is."""
_ZOOM_A_NOTCH = 1.2


@dataclass
class _Press:
    screen: Screen
    window: tuple[int, int]
    at: Point
    plan: Plan
    control: str | None
    surface: Surface | None
    on_board: bool
    cell: Cell | None
    may_tap: bool
    grip: Grip | None = None


class Pointer:
    def __init__(self, shell: Shell, hover: Hover, describe: DescribeControl) -> None:
        self._shell, self._hover, self._describe = shell, hover, describe
        self._press: _Press | None = None
        self._gliding: Grip | None = None

    @property
    def dragging(self) -> bool:
        return bool(self._press and self._press.grip)

    @property
    def gliding(self) -> bool:
        return self._gliding is not None

    def answer(self, gesture: Gesture) -> None:
        shell, press = self._shell, self._press
        if press and (press.screen is not shell.top or press.window != shell.size):
            self.let_go()
            press = None
        match gesture:
            case Pressed(at):
                self._pick(at)
                return
            case Dragged(to):
                if press:
                    self._drag(press, to)
                return
            case Tapped(at):
                self._press = None
                if press:
                    self._tap(press, at)
            case Dropped():
                self._press = None
                if press:
                    self._drop(press, gesture)
            case Inspected(at):
                inspect(shell, at, self._describe)
            case Wheeled(at, notches):
                self._wheel(at, notches)
            case _:
                assert_never(gesture)
        shell.refresh()
        shell.redraw()  # the next tap of this frame must meet what this one has changed

    def pass_frame(self, seconds: float) -> bool:
        """Returns whether anything is gliding."""
        if self._gliding is None:
            return False
        if not self._gliding.glide(math.inf if self._shell.settings.reduced_motion else seconds):
            self._gliding = None
        self._shell.refresh()
        return True

    def let_go(self) -> None:
        """Cancel any drag or glide. The finger that is down does nothing more."""
        for grip in self._press and self._press.grip, self._gliding:
            if grip:
                grip.cancel()
                self._shell.refresh()
        self._press = self._gliding = None

    def _pick(self, at: Point) -> None:
        shell, hud = self._shell, self._shell.hud
        button, on_board = hud.button_at(at), not hud.covers(at)
        may_tap = taps.is_live(shell, button) if button else not shell.input.held
        self.let_go()
        cell = shell.stage.cell_at(at) if on_board else None
        control = button.control.id if button else None
        plan, surface = hud.plan_at(at), hud.surface_at(at)
        self._press = _Press(shell.top, shell.size, at, plan, control, surface, on_board, cell, may_tap)
        hud.focused = shell.input.cursor = None

    def _tap(self, press: _Press, at: Point) -> None:
        shell = self._shell
        if shell.notices.takes_tap(press.plan, press.at) or not press.may_tap:
            return
        if press.surface and press.surface.tap:
            shell.notices.clear_remarks()
            press.surface.tap(press.at)
        elif button := self._still_under(press.control, at):
            taps.tap_button(shell, button)
        elif press.on_board:
            taps.tap_cell(shell, press.cell)
        else:
            shell.notices.close_tip()

    def _still_under(self, id: str | None, at: Point) -> HudButton | None:
        """Sliding off a button before the release cancels the tap."""
        hud = self._shell.hud
        named = (button for button in hud.buttons if button.control.id == id)
        return next((it for it in named if it.control.rect.inset(-hud.plan.px(_SLIP)).holds(at)), None)

    def _drag(self, press: _Press, to: Point) -> None:
        shell = self._shell
        if press.grip is None and (press.surface or press.on_board):
            shell.notices.close_tip()
            self._hover.over(None)
            if press.surface:
                press.grip = press.surface.grab(press.at)
            else:
                piece = shell.top.lift(press.cell, press.at) if press.cell and press.may_tap else None
                press.grip = piece or Pan(shell.stage, press.at)
            shell.refresh()
        if press.grip and press.grip.move(to):
            shell.refresh()

    def _drop(self, press: _Press, drop: Dropped) -> None:
        self._gliding = press.grip
        if press.grip is None:
            if math.dist(press.at, drop.at) <= self._shell.hud.plan.px(_SWIPE):
                self._tap(press, drop.at)
        elif not press.grip.release(drop.speed) and drop.short:
            self.let_go()
            self._shell.redraw()
            self._tap(press, drop.at)
        elif not press.grip.glide(0):
            self._gliding = None

    def _wheel(self, at: Point, notches: int) -> None:
        shell, hud = self._shell, self._shell.hud
        shell.notices.close_tip()
        if self._gliding:
            self.let_go()
        # In a dialog the wheel finds the list from anywhere.
        if surface := hud.surface_at(at) or (shell.dialogs and next(iter(hud.plan.surfaces), None)):
            surface.wheel(notches)
        elif not hud.covers(at):
            shell.stage.zoom(_ZOOM_A_NOTCH**-notches, at)
