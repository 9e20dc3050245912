"""Dragging a piece: it follows the way of the finger, and tells its screen where that has led."""

import math
from typing import Protocol

from components.core import Cell
from game.hud.rect import Point
from game.hud.surfaces import Grip
from game.scene.carried import Carried
from game.scene.pieces import Look
from game.screens.base.rehearsal import Drop, Way
from game.shell.shell import Shell

_STEP, _LEAST_WAY, _DETOUR = 0.25, 0.4, 0.45
"""In cells: how finely a quick drag is traced, what is still a slip, and how far a straight drag may stray."""


class Carrier(Protocol):
    def carry(self, way: Way | None) -> Drop | None:
        """Show what a drop at the end of this way would do. With None, show no drag any more."""

    def let_fall(self, way: Way) -> None: ...


class Carry(Grip):
    def __init__(self, shell: Shell, carrier: Carrier, look: Look, at: Point) -> None:
        self._shell, self._carrier, self._carried = shell, carrier, Carried(shell.stage, look)
        self._points = [at]
        self._cells: list[Cell | None] = [look.cell]
        self._way = Way(look.cell)
        carrier.carry(self._way)

    def move(self, to: Point) -> bool:
        self._carried.hang_under(to)
        before, self._way = self._way, self._way_to(to)
        if self._way == before:
            return False
        drop = self._carrier.carry(self._way)
        self._carried.aim_at(self._way.end if drop and drop.taps else None, drop.note if drop else "")
        return True

    def release(self, speed: Point) -> bool:
        self.cancel()
        if self._way.end:
            self._carrier.let_fall(self._way)
        return self._way.end is not None

    def cancel(self) -> None:
        self._carried.remove()
        self._carrier.carry(None)

    def _way_to(self, to: Point) -> Way:
        shell, start, (x, y) = self._shell, self._way.start, self._points[-1]
        size = shell.stage.viewpoint.pixels_per_cell
        steps = max(1, math.ceil(math.dist((x, y), to) / size / _STEP))
        for step in range(1, steps + 1):
            point = x + (to[0] - x) * step / steps, y + (to[1] - y) * step / steps
            if (cell := None if shell.hud.covers(point) else shell.stage.cell_at(point)) != self._cells[-1]:
                self._cells.append(cell)
        self._points.append(to)
        if self._cells[-1] in (start, None) or math.dist(self._points[0], to) < _LEAST_WAY * size:
            return Way(start)
        through = next(cell for cell in reversed(self._cells) if cell not in (None, self._cells[-1]))
        return Way(start, self._cells[-1], through, _furthest_aside(self._points) < _DETOUR * size)


def _furthest_aside(points: list[Point]) -> float:
    """From the line between the first and the last."""
    (x, y), (to_x, to_y) = points[0], points[-1]
    return max(abs((a - x) * (to_y - y) - (b - y) * (to_x - x)) for a, b in points) / math.dist((x, y), (to_x, to_y))
