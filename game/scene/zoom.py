"""Which part of a board is in sight. A zoomed view is always a part of the fitted one, so the board cannot be lost."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from components.core import Cell
from game.hud.rect import Point, Rect
from game.scene.board import Board
from game.scene.viewpoint import Viewpoint

GLIDE_SECONDS = 0.25
_REST_SECONDS = 0.15
_FEWEST_CELLS, _LEAST_ZOOM = 4.5, 1.5
"""The closest view has so many cells across its shorter side, but enlarges at least so much."""
_FINGER = 64
"""The first step closer gives cells of at least so many pixels in the board's middle, and so 44 at its back."""
_ELBOW_ROOM, _ROOM_TO_ACT = 1.6, 5.0
"""How many cells round a revealed one, and round a followed one, are brought into sight with it."""


class Sight(NamedTuple):
    factor: float
    focus: Point
    """The pixel of the fitted view that is in the middle of the box."""


class Zoom:
    def __init__(self, viewpoint: Viewpoint) -> None:
        self._viewpoint = viewpoint
        self.on_rest: Callable[[], object] = lambda: None
        """Called when the view has stopped moving: only then are the HUD and the badges drawn anew."""
        self.box = self._field = Rect(0, 0, 1, 1)
        self.home: Point = (0, 0)
        """The pixel of the board's centre in the fitted view."""
        self._fitted_length = self._most = self._finger = 1.0
        self.start(None)

    def start(self, board: Board | None) -> None:
        self._board, self._fitted = board, False
        self._sight = self._from = self._goal = Sight(1, (0, 0))
        self._followed: dict[str, Sequence[Cell]] = {}
        self._glide = self._unrest = 0.0
        self._moved = False

    def fit(self, window: tuple[int, int], box: Rect, avoid: Sequence[Rect]) -> None:
        """Fit the board into the box anew. A zoomed view keeps the size of its cells, and its middle."""
        if not (board := self._board):
            return
        viewpoint, (factor, (x, y)), (old_x, old_y), old = self._viewpoint, self._goal, self.home, self._fitted_length
        viewpoint.fit(board, window, box, avoid)
        self.box, self.home, self._fitted_length = box, viewpoint.middle, viewpoint.focal_length
        if not board.zooms:
            return
        (left, near), _, (right, far), _ = board.field_outline
        (left, top), (right, _) = viewpoint.pixel_of((left, 0, far)), viewpoint.pixel_of((right, 0, far))
        self._field = Rect(left, top, right - left, viewpoint.pixel_of((0, 0, near))[1] - top)
        self._most = max(_LEAST_ZOOM, min(box.width, box.height) / _FEWEST_CELLS / viewpoint.pixels_per_cell)
        self._finger = _FINGER / viewpoint.pixels_per_cell
        self._fitted, grown = True, self._fitted_length / old
        focus = self.home[0] + (x - old_x) * grown, self.home[1] + (y - old_y) * grown
        self._jump(Sight(factor / grown if factor > 1 else 1, focus))
        if self.zoomed:
            self._unrest = _REST_SECONDS

    # What is in sight

    @property
    def zooms(self) -> bool:
        return bool(self._board and self._board.zooms)

    @property
    def factor(self) -> float:
        return self._sight.factor

    @property
    def zoomed(self) -> bool:
        return self._sight.factor > 1

    @property
    def moving(self) -> bool:
        return self._unrest > 0

    def shows(self, pixel: Point) -> bool:
        """What a zoomed board spreads beyond its box does not count."""
        return not self.zoomed or self.box.holds(pixel)

    def ground_in_sight(self, most: float) -> tuple[Point, float]:
        """A square that holds it, by its middle and half its width. It moves in steps, so that shadows do not swim."""
        (left, far), (right, _), (_, near) = (
            self._viewpoint.under(self.box.at(*it), 0) for it in ((0, 0), (1, 0), (0, 1))
        )
        reach = math.ceil(max(right - left, far - near) / 2 + 0.6)
        step = reach / 16
        middle = round((left + right) / 2 / step) * step, round((near + far) / 2 / step) * step
        return (middle, reach) if reach < most else ((0, 0), most)

    def can_step(self, factor: float = 1, way: Point = (0, 0)) -> bool:
        return _differ(self._stepped(factor, way), self._goal) if self._fitted else factor > 1

    # Moving it

    def zoom(self, factor: float, about: Point) -> bool:
        old, (x, y) = self._sight
        new, (middle_x, middle_y) = min(self._most, max(1, old * factor)), self.box.centre
        gain = 1 / old - 1 / new
        return self._move(Sight(new, (x + (about[0] - middle_x) * gain, y + (about[1] - middle_y) * gain)))

    def pan(self, across: float, down: float) -> bool:
        factor, (x, y) = self._sight
        return self._move(Sight(factor, (x - across / factor, y - down / factor)))

    def step(self, factor: float = 1, way: Point = (0, 0)) -> None:
        """Glide closer by this factor, toward what was last followed; or look half a box further this way."""
        self._glide_to(self._stepped(factor, way))
        if factor > 1 and self._goal.factor > 1 and not self.zoomed:
            for cells in self._followed.values():
                self.reveal(cells, _ROOM_TO_ACT)

    def follow(self, what: str, cells: Sequence[Cell]) -> None:
        """Reveal these cells if they are others than last time, so that the player stays free to look elsewhere."""
        if self._followed.get(what) != cells:
            self._followed[what] = cells
            self.reveal(cells, _ROOM_TO_ACT)

    def reveal(self, cells: Sequence[Cell], room: float = _ELBOW_ROOM) -> bool:
        """Glide until these cells are in sight, or as many of the last ones as fit. Returns whether it must move."""
        if not (self._board and self._fitted):
            return False
        (factor, focus), viewpoint, now = self._goal, self._viewpoint, self._sight
        room, (middle_x, middle_y) = room * viewpoint.pixels_per_cell / now.factor, self.box.centre
        reach_x, reach_y = (max(0, side / 2 / factor - room) for side in self.box[2:])
        for cell in cells:
            x, y = viewpoint.pixel_of(self._board.place(cell))
            x, y = now.focus[0] + (x - middle_x) / now.factor, now.focus[1] + (y - middle_y) / now.factor
            focus = _within(focus[0], x - reach_x, x + reach_x), _within(focus[1], y - reach_y, y + reach_y)
        return self._glide_to(self._allowed(Sight(factor, focus)))

    def update(self, seconds: float, at_once: bool) -> bool:
        """Returns whether the view has moved since the last frame."""
        if self._glide:
            self._glide = 0 if at_once else max(0, self._glide - seconds)
            left = (self._glide / GLIDE_SECONDS) ** 2
            factor, x, y = (
                goal + (start - goal) * left
                for start, goal in zip((self._from[0], *self._from[1]), (self._goal[0], *self._goal[1]), strict=True)
            )
            self._show(Sight(factor, (x, y)))
            self._unrest = _REST_SECONDS
        elif self.moving and not self._moved:
            self._unrest -= seconds
            if not self.moving:
                self.on_rest()
        moved, self._moved = self._moved, False
        return moved

    def _stepped(self, factor: float, way: Point) -> Sight:
        old, (x, y) = self._goal
        across, down = (side / 2 / old for side in self.box[2:])
        new = max(factor, self._finger) if old == 1 < factor else old * factor
        return self._allowed(Sight(new, (x + way[0] * across, y + way[1] * down)))

    def _allowed(self, sight: Sight) -> Sight:
        factor, field = 1 if sight.factor < 1.001 else min(self._most, sight.factor), self._field
        free = self.box.inset(self.box.width / 2 / factor, self.box.height / 2 / factor)
        x, y = _within(sight.focus[0], field.x, field.right), _within(sight.focus[1], field.y, field.bottom)
        return Sight(factor, (_within(x, free.x, free.right), _within(y, free.y, free.bottom)))

    def _move(self, sight: Sight) -> bool:
        if not (self._fitted and _differ(self._allowed(sight), self._sight)):
            return False
        self._jump(sight)
        self._unrest = _REST_SECONDS
        return True

    def _glide_to(self, goal: Sight) -> bool:
        if not (self._fitted and _differ(goal, self._goal)):
            return False
        self._from, self._goal, self._glide, self._unrest = self._sight, goal, GLIDE_SECONDS, _REST_SECONDS
        return True

    def _jump(self, sight: Sight) -> None:
        self._goal, self._glide = self._allowed(sight), 0
        self._show(self._goal)

    def _show(self, sight: Sight) -> None:
        if self.zoomed != (sight.factor > 1):
            self.on_rest()  # the HUD needs its veil at once
        self._sight, self._moved = sight, True
        x, y = (self.box.centre[axis] + (self.home[axis] - sight.focus[axis]) * sight.factor for axis in (0, 1))
        self._viewpoint.aim(self._fitted_length * sight.factor, (x, y))


def _within(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))


def _differ(a: Sight, b: Sight) -> bool:
    return abs(a.factor - b.factor) > 1e-6 or math.dist(a.focus, b.focus) > 0.01
