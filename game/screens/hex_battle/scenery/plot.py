"""One hex as its builder sees it, and the geometry that builders share."""

import random
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from components.hex_battle.content import TileLook
from game.hud.canvas import regular
from game.hud.rect import Point
from game.scene.mesh import Mesh, Paint

Look = TileLook | Literal["open", "obstacle", "margin"]
"""The margin is what lies between the outermost hexes and the rail."""

HEX = tuple(regular((0, 0), 3**-0.5, 6, -30))
"""Side `n` runs from corner `n` to the next, and faces `60 * n` degrees from the right, anticlockwise."""


@dataclass(frozen=True)
class Plot:
    chance: random.Random
    paint: Paint
    """Of the open ground here."""
    around: Sequence[Look] = ("open",) * 6
    """What lies beyond each side."""
    corners: Sequence[Point] = HEX

    def toward(self, looks: Collection[Look]) -> list[int]:
        """The directions, in degrees, of the neighbours with these looks."""
        return [60 * side for side, look in enumerate(self.around) if look in looks]

    def shores(self, looks: Collection[Look]) -> list[tuple[Point, Point]]:
        """The sides on which a stretch of these looks ends."""
        sides = pairwise([*self.corners, self.corners[0]])
        return [side for side, look in zip(sides, self.around, strict=True) if look not in looks]

    def scatter(self, count: int, near: float, far: float) -> list[Point]:
        """Points spread unevenly round the middle."""
        first, chance = self.chance.uniform(0, 360), self.chance
        turns = (first + (index + chance.uniform(-0.25, 0.25)) * 360 / count for index in range(count))
        return [polar(chance.uniform(near, far), turn) for turn in turns]


Builder = Callable[[Mesh, Plot], None]


def polar(radius: float, degrees: float) -> Point:
    return regular((0, 0), radius, 1, degrees)[0]


def strip(outline: Sequence[Point], degrees: float, start: float, end: float) -> list[Point]:
    """The part of a convex outline that lies between two distances from the origin, measured in one direction."""
    return _cut(_cut(outline, polar(1, degrees), end), polar(-1, degrees), -start)


def _cut(outline: Sequence[Point], way: Point, limit: float) -> list[Point]:
    kept = []
    for a, b in pairwise([*outline, *outline[:1]]):
        a_over, b_over = (x * way[0] + z * way[1] - limit for x, z in (a, b))
        if a_over <= 0:
            kept.append(a)
        if a_over * b_over < 0:
            share = a_over / (a_over - b_over)
            kept.append((a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share))
    return kept
