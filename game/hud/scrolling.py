"""Where a list stands, and how it follows a finger and glides on."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from game.hud.rect import Point
from game.hud.surfaces import Grip

_GLIDE_SECONDS, _SETTLE_SECONDS = 0.4, 0.05
_SLOWEST_ROWS, _SLOWEST_PIXELS = 3, 300
"""A second. Without them a glide would never end."""
_GIVE = 0.25
"""How much of the finger's way a list follows beyond its end."""
_TURNING_SHARE, _ENTRY_SHARE = 0.12, 0.35


@dataclass
class Scroll:
    position: float = 0
    """In steps, which are rows or pages. It is whole while at rest."""
    last: int = 0
    shift: Point = (0, 0)
    """By how many pixels the content is pulled out of its place."""

    @property
    def moving(self) -> bool:
        return self.shift != (0, 0) or self.position % 1 != 0

    def within(self, position: float) -> float:
        return max(0, min(self.last, position))

    def go_to(self, position: float) -> None:
        self.position, self.shift = self.within(round(position)), (0, 0)

    def step(self, by: int) -> None:
        self.go_to(self.position + by)


class _Swipe(Grip):
    def __init__(self, scroll: Scroll, start: Point) -> None:
        self._scroll, self._start, self._origin = scroll, start, scroll.position
        self._goal = scroll.position

    def cancel(self) -> None:
        self._scroll.go_to(self._scroll.position)

    def glide(self, seconds: float) -> bool:
        scroll = self._scroll
        x, y = (_nearer(it, 0, seconds, _SETTLE_SECONDS, _SLOWEST_PIXELS) for it in scroll.shift)
        scroll.position = _nearer(scroll.position, self._goal, seconds, _GLIDE_SECONDS, _SLOWEST_ROWS)
        scroll.shift = x, y
        return scroll.moving or scroll.position != self._goal


class RowSwipe(_Swipe):
    """Rows that are `pitch` pixels apart stay under the finger. A flick throws them on, to rest on a whole row."""

    def __init__(self, scroll: Scroll, pitch: float, start: Point) -> None:
        super().__init__(scroll, start)
        self._pitch = pitch

    def move(self, to: Point) -> bool:
        scroll, wanted = self._scroll, self._origin + (self._start[1] - to[1]) / self._pitch
        scroll.position = scroll.within(wanted)
        scroll.shift = 0, (scroll.position - wanted) * self._pitch * _GIVE
        return True

    def release(self, speed: Point) -> bool:
        self._goal = self._scroll.within(round(self._scroll.position - speed[1] * _GLIDE_SECONDS / self._pitch))
        return self._scroll.position != self._origin


class PageSwipe(_Swipe):
    """A page that is `width` pixels wide follows the finger, sideways or else up and down, and the next slides in."""

    def __init__(self, scroll: Scroll, width: float, start: Point) -> None:
        super().__init__(scroll, start)
        self._width = width
        self._way: Point = 0, 0

    def move(self, to: Point) -> bool:
        across, down = to[0] - self._start[0], to[1] - self._start[1]
        self._way = (across, 0) if abs(across) >= abs(down) else (0, down)
        share = 1 if self._next != self._origin else _GIVE
        self._scroll.shift = self._way[0] * share, self._way[1] * share
        return True

    def release(self, speed: Point) -> bool:
        far = abs(sum(self._way))
        if self._next == self._origin or far < _TURNING_SHARE * self._width:
            return False
        self._scroll.position = self._goal = self._next
        x, y = (-it / far * _ENTRY_SHARE * self._width for it in self._way)
        self._scroll.shift = x, y
        return True

    @property
    def _next(self) -> float:
        return self._scroll.within(self._origin - math.copysign(1, sum(self._way)))


@dataclass
class Slide(Grip):
    """A handle, which is told each place of the finger."""

    follow: Callable[[Point], object]

    def move(self, to: Point) -> bool:
        self.follow(to)
        return True

    def release(self, speed: Point) -> bool:
        return True


class Steps(Grip):
    """Takes a step for each `pitch` pixels that the finger goes up, and one back for each that it goes down."""

    def __init__(self, step: Callable[[int], object], pitch: float, start: Point) -> None:
        self._step, self._pitch, self._start = step, pitch, start
        self._taken = 0

    def move(self, to: Point) -> bool:
        due = math.trunc((self._start[1] - to[1]) / self._pitch) - self._taken
        if due:
            self._taken += due
            self._step(due)
        return bool(due)

    def release(self, speed: Point) -> bool:
        return bool(self._taken)


def _nearer(now: float, goal: float, seconds: float, ease: float, slowest: float) -> float:
    left = max(0.0, min(abs(goal - now) * math.exp(-seconds / ease), abs(goal - now) - slowest * seconds))
    return goal - math.copysign(left, goal - now)
