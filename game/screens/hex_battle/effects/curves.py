"""How a mote's place, size, turn and opacity run over its life, from the share 0 to 1."""

import math
from collections.abc import Callable

from panda3d.core import Vec3

from game.scene.mesh import Place

Way = Callable[[float], Vec3]
Curve = Callable[[float], float]

LEAN = -55.0
"""The pitch at which an upright drawing faces the player."""


def up(height: float) -> Vec3:
    return Vec3(0, height, 0)


def outward(degrees: float, length: float = 1, height: float = 0) -> Vec3:
    """Where a yaw of so many degrees points."""
    return Vec3(-math.sin(math.radians(degrees)) * length, height, math.cos(math.radians(degrees)) * length)


def on_screen(right: float, above: float) -> Vec3:
    """A step in the plane that faces the player."""
    return Vec3(right, above * math.cos(math.radians(LEAN)), -above * math.sin(math.radians(LEAN)))


def facing(roll: float = 0) -> Place:
    return 0, LEAN, roll


def lying(yaw: float = 0) -> Place:
    return yaw, -90, 0


def clamped(share: float) -> float:
    return max(0.0, min(1.0, share))


def slowing(share: float) -> float:
    return 1 - (1 - clamped(share)) ** 3


def line(start: Vec3, end: Vec3, ease: Curve = float) -> Way:
    return lambda share: start + (end - start) * ease(share)


def arc(start: Vec3, end: Vec3, height: float) -> Way:
    return lambda share: start + (end - start) * share + up(4 * height * share * (1 - share))


def spiral(centre: Vec3, yaw: float, sweep: float, radii: tuple[float, float], heights: tuple[float, float]) -> Way:
    (inner, outer), (low, high) = radii, heights
    return lambda s: centre + outward(yaw + sweep * s, inner + (outer - inner) * s, low + (high - low) * s)


def steady(size: float) -> Curve:
    return lambda share: size


def pop(size: float, rise: float = 0.25, fall: float = 0.25) -> Curve:
    """It springs up a little past its size, stays, and dwindles."""

    def curve(share: float) -> float:
        left = 1 - clamped(share / rise)
        return size * (1 - 2.7 * left**3 + 1.7 * left**2) * clamped((1 - share) / fall)

    return curve


def spread(start: float, end: float) -> Curve:
    return lambda share: start + (end - start) * slowing(share)


def dwindle(size: float) -> Curve:
    return lambda share: size * (1 - share**2)


def sprout(size: float, rise: float = 0.25) -> Callable[[float], Place]:
    """It shoots out of the ground at nearly its full girth, and sinks back."""
    height = pop(size, rise)
    return lambda share: (girth := 0.4 * size + 0.6 * height(share), height(share), girth)


def flicker(size: float, phase: float) -> Callable[[float], Place]:
    whole = pop(size, 0.2, 0.4)
    return lambda share: (it := whole(share), it * (1 + 0.22 * math.sin(19 * share + phase)), it)


def flap(size: float, phase: float) -> Callable[[float], Place]:
    """Wings that are built raised beat as the height swings through nothing."""
    whole = pop(size, 0.12, 0.15)

    def curve(share: float) -> Place:
        beat = math.sin(26 * share + phase)
        return whole(share) * (1 - 0.2 * abs(beat)), whole(share) * math.copysign(0.3 + abs(beat), beat), whole(share)

    return curve


def spinning(yaw: float, by: float, pitch: float = 0, ease: Curve = float) -> Callable[[float], Place]:
    return lambda share: (yaw + by * ease(share), pitch, 0)


def fading(share: float) -> float:
    return 1 - share**2


def thinning(share: float) -> float:
    return min(1, 10 * share) * (1 - share * share)


def lingering(share: float) -> float:
    return min(1, 7 * share, 3 * (1 - share))
