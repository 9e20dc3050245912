"""Dragging a piece: its screen shows what a drop would do, and at the drop gets the taps that the drag stands for."""

from typing import Any, Protocol

from msgspec.structs import replace

from components.core import Cell
from components.selection import Tap
from game.hud.rect import Point
from game.hud.surfaces import Grip
from game.scene.carried import Carried
from game.scene.pieces import Piece
from game.screens.base.lesson import Lesson
from game.screens.base.play_flow import PlayFlow
from game.screens.base.tracing import Tracer
from game.screens.base.trial import Drop, Trial, Way
from game.shell.shell import Shell


class Carrier(Protocol):
    """What a drag needs of a play screen."""

    shell: Shell
    flow: PlayFlow[Any]
    lesson: Lesson | None
    drop: Drop | None

    def try_drag(self, trial: Trial, way: Way) -> Drop | None: ...

    def admit(self, target: str) -> bool: ...

    def send(self, tap: Tap) -> None: ...

    def say_why_not(self, refusal: str) -> None: ...


def pick_up(screen: Carrier, cell: Cell, at: Point) -> Grip | None:
    flow = screen.flow
    if flow.auto or not (flow.my_turn and _drop_for(screen, Way(cell)) and flow.gets_ready()):
        return None
    screen.shell.redraw()  # it may have skipped an animation
    piece = next((it for it in screen.shell.stage.pieces.values() if it.look.cell == cell), None)
    return _Carry(screen, piece, at) if piece else None


class _Carry(Grip):
    def __init__(self, screen: Carrier, piece: Piece, at: Point) -> None:
        self._screen, self._way = screen, Way(piece.look.cell)
        self._carried, self._tracer = Carried(screen.shell.stage, piece), Tracer(screen.shell, piece.look.cell, at)
        screen.drop = _drop_for(screen, self._way)

    def move(self, to: Point) -> bool:
        before, self._way = self._way, self._tracer.way_to(to)
        if self._way != before:
            drop = self._screen.drop = _drop_for(self._screen, self._way)
            if drop and drop.taps:
                self._carried.aim_at(self._way.end, drop.note, drop.via)
            else:
                self._carried.aim_at(None)
        self._carried.hang_under(to)
        return self._way != before

    def release(self, speed: Point) -> bool:
        self.cancel()
        if self._way.end and (drop := _drop_for(self._screen, self._way)):
            self._play(drop)
        return self._way.end is not None

    def cancel(self) -> None:
        self._carried.remove()
        self._screen.drop = None

    def _play(self, drop: Drop) -> None:
        screen, targets = self._screen, [tap.cell or tap.control or "" for tap in drop.taps]
        screen.shell.notices.clear_remarks()
        if drop.refusal:
            screen.say_why_not(drop.refusal)
        count = screen.lesson.share_of(targets) if screen.lesson else len(targets)
        if targets and not count:
            screen.admit("")  # the lesson says what it wants
        for tap, target in zip(drop.taps[:count], targets, strict=False):
            if screen.admit(target):
                screen.send(tap)


def _drop_for(screen: Carrier, way: Way) -> Drop | None:
    """A lesson counts on the hex that a tap would strike from."""
    return screen.try_drag(Trial(screen.flow.seat), replace(way, through=None) if screen.lesson else way)
