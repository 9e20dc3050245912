"""Tells taps, drags, long presses and the wheel apart. It knows no window, and no clock but the frames."""

import math
from dataclasses import dataclass

from msgspec import Struct

from game.hud.rect import Point

LONG_PRESS_SECONDS = 0.55
_LONGEST_FRAME = 0.1
"""A slower frame counts as this long, since the release may be waiting behind it."""
_SLOP, SLOPPY = 12, 30
"""In points: how far a finger strays before it drags, and how far a careless tap may have slid."""
_ECHO_SECONDS = 0.5
"""Windows may follow a long press with a right click."""
_SPEED_SECONDS = 0.15
_NOTCHES = {"wheel_up": -1, "wheel_down": 1}


class Pressed(Struct, frozen=True):
    at: Point


class Tapped(Struct, frozen=True):
    at: Point


class Inspected(Struct, frozen=True):
    """A long press or a right click."""

    at: Point


class Dragged(Struct, frozen=True):
    to: Point


class Dropped(Struct, frozen=True):
    at: Point
    speed: Point
    """In pixels a second."""
    short: bool
    """It never went further than a careless tap does."""


class Wheeled(Struct, frozen=True):
    at: Point
    notches: int
    """Positive is toward the player."""


Gesture = Pressed | Tapped | Inspected | Dragged | Dropped | Wheeled


@dataclass
class _Touch:
    start: Point
    trail: list[tuple[float, Point]]
    """Where it was, and when."""
    held: float | None = None
    """For how long it is known to have been down; None in the frame of the press."""
    furthest: float = 0
    dragging: bool = False
    inspected: bool = False


class Recogniser:
    """Tell it of a frame's moves and buttons in their order, and then that the frame has passed."""

    def __init__(self) -> None:
        self.scale = 1.0
        """Pixels to a point."""
        self._touch: _Touch | None = None
        self._now = 0.0
        self._echo: tuple[float, Point] = -math.inf, (0, 0)
        """Until when a right click at this place is only the last long press again."""

    @property
    def resting_at(self) -> Point | None:
        """Where the finger is, while it is down and not dragging."""
        return self._touch.trail[-1][1] if self._touch and not self._touch.dragging else None

    def button(self, name: str, down: bool, at: Point) -> list[Gesture]:
        if name == "mouse1":
            return self._press(at) if down else self._release(at)
        if down and name == "mouse3":
            return self._right_click(at)
        return [Wheeled(at, _NOTCHES[name])] if down and name in _NOTCHES else []

    def move(self, to: Point) -> list[Gesture]:
        touch = self._touch
        if touch is None or to == touch.trail[-1][1]:
            return []
        touch.trail.append((self._now, to))
        touch.furthest = max(touch.furthest, math.dist(touch.start, to) / self.scale)
        touch.dragging |= touch.furthest > (SLOPPY if touch.inspected else _SLOP)
        return [Dragged(to)] if touch.dragging else []

    def pass_frame(self, seconds: float) -> list[Gesture]:
        seconds, touch = min(seconds, _LONGEST_FRAME), self._touch
        self._now += seconds
        if touch is None or touch.dragging or touch.inspected:
            return []
        touch.held = 0 if touch.held is None else touch.held + seconds
        touch.inspected = touch.held >= LONG_PRESS_SECONDS
        return [Inspected(touch.start)] if touch.inspected else []

    def _press(self, at: Point) -> list[Gesture]:
        self._touch = _Touch(at, [(self._now, at)])
        return [Pressed(at)]

    def _release(self, at: Point) -> list[Gesture]:
        moved, touch, self._touch = self.move(at), self._touch, None
        if touch is None:
            return []
        if touch.dragging:
            x, y = next((it for when, it in reversed(touch.trail) if when < self._now - _SPEED_SECONDS), touch.start)
            speed = (at[0] - x) / _SPEED_SECONDS, (at[1] - y) / _SPEED_SECONDS
            return [*moved, Dropped(at, speed, touch.furthest <= SLOPPY)]
        if touch.inspected:
            self._echo = self._now + _ECHO_SECONDS, at
            return []
        return [Tapped(at)]

    def _right_click(self, at: Point) -> list[Gesture]:
        touch, (until, place) = self._touch, self._echo
        if touch:
            fresh, touch.inspected = not (touch.inspected or touch.dragging), True
            return [Inspected(touch.start)] if fresh else []
        return [] if self._now < until and math.dist(at, place) <= SLOPPY * self.scale else [Inspected(at)]
