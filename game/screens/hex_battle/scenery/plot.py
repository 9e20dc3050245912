"""One hex as its builder sees it, and the geometry that builders share."""

import random
from collections.abc import Callable, Collection, Sequence
from functools import cache
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from components.hex_battle.content import TileLook
from game.hud.canvas import polar, regular
from game.hud.rect import Point
from game.scene.mesh import Mesh

Look = TileLook | Literal["open", "obstacle", "margin", "void"]
"""The margin is the land round the field, and the void is beyond that."""

OPEN_ALL_ROUND: tuple[Look, ...] = ("open",) * 6


@cache
def hex_outline(turn: int) -> tuple[Point, ...]:
    """Side `n` runs from corner `n` to the next, and faces `60 * n + turn` degrees from the right, anticlockwise."""
    return tuple(regular((0, 0), 3**-0.5, 6, turn - 30))


class Plot(Struct, frozen=True):
    chance: random.Random
    around: Sequence[Look] = OPEN_ALL_ROUND
    """What lies beyond each side."""
    turn: int = 0
    """Of the whole field, in degrees. What has a front still faces the player."""

    @property
    def corners(self) -> Sequence[Point]:
        return hex_outline(self.turn)

    def toward(self, looks: Collection[Look]) -> list[int]:
        """The directions, in degrees, of the neighbours with these looks."""
        return [(60 * side + self.turn) % 360 for side, look in enumerate(self.around) if look in looks]

    def scatter(self, count: int, near: float, far: float) -> list[Point]:
        """Points spread unevenly round the middle."""
        first, chance = self.chance.uniform(0, 360), self.chance
        turns = (first + (index + chance.uniform(-0.25, 0.25)) * 360 / count for index in range(count))
        return [polar(chance.uniform(near, far), turn) for turn in turns]


Builder = Callable[[Mesh, Plot], None]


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
