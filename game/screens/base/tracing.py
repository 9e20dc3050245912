"""Which cells a dragged piece has passed over."""

import math

from components.core import Cell
from game.hud.rect import Point
from game.screens.base.trial import Way
from game.shell.gestures import SLOPPY
from game.shell.shell import Shell

_STEP, _LEAST_WAY, _DETOUR = 0.25, 0.4, 0.45
"""In cells: how finely a quick drag is traced, what is still a slip, and how far a straight drag may stray."""


class Tracer:
    def __init__(self, shell: Shell, start: Cell, at: Point) -> None:
        self._shell, self._start, self._points = shell, start, [at]
        self._cells: list[Cell | None] = [start]

    def way_to(self, to: Point) -> Way:
        shell, (x, y) = self._shell, self._points[-1]
        size = shell.stage.viewpoint.pixels_per_cell
        steps = max(1, math.ceil(math.dist((x, y), to) / size / _STEP))
        for step in range(1, steps + 1):
            point = x + (to[0] - x) * step / steps, y + (to[1] - y) * step / steps
            if (cell := None if shell.hud.covers(point) else shell.stage.cell_at(point)) != self._cells[-1]:
                self._cells.append(cell)
        self._points.append(to)
        end = self._cells[-1]
        least = max(_LEAST_WAY * size, shell.hud.plan.px(SLOPPY) + 1)
        if end in (self._start, None) or math.dist(self._points[0], to) < least:
            return Way(self._start)
        through = next(cell for cell in reversed(self._cells) if cell not in (None, end))
        return Way(self._start, end, through, _furthest_aside(self._points) < _DETOUR * size)


def _furthest_aside(points: list[Point]) -> float:
    """From the line between the first and the last."""
    (x, y), (to_x, to_y) = points[0], points[-1]
    return max(abs((a - x) * (to_y - y) - (b - y) * (to_x - x)) for a, b in points) / math.dist((x, y), (to_x, to_y))
