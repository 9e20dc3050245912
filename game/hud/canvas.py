"""Flat shapes with soft edges, for the HUD (in pixels) and for marks on the board (in cells)."""

import math
import struct
from array import array
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from panda3d.core import Geom

from game.hud.geometry import Numbers, triangles
from game.hud.rect import Point, Rect
from game.hud.theme import Colour, faded

_SHARPEST_MITRE = 0.3
_pack_triangle, _pack_quad = (struct.Struct("2f4x4f" * corners).pack for corners in (3, 6))


def polar(radius: float, degrees: float) -> Point:
    return radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees))


def toward(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def regular(centre: Point, radius: float, sides: int, turn: float = 0.0) -> list[Point]:
    """The corners of a regular polygon. `turn`, in degrees, moves the first one away from the x axis."""
    return [(centre[0] + radius * x, centre[1] + radius * y) for x, y in _unit_corners(sides, turn)]


@lru_cache(maxsize=256)
def _unit_corners(sides: int, turn: float) -> tuple[Point, ...]:
    angles = (math.radians(turn) + math.tau * corner / sides for corner in range(sides))
    return tuple((math.cos(angle), math.sin(angle)) for angle in angles)


class Canvas:
    """Later shapes cover earlier ones. Edges fade out over `feather`, so they are smooth without multisampling."""

    def __init__(self, feather: float = 1.0) -> None:
        self.feather = feather
        self.numbers: Numbers = array("f")
        """Seven for each corner of each triangle: three for its place and four for its colour."""

    def geom(self) -> Geom:
        return triangles(self.numbers, "vertex", "color")

    def stamp(self, numbers: Numbers, at: Point) -> None:
        """Add a drawing that was made round the origin, which is far quicker than drawing it anew."""
        moved = numbers[:]
        for axis, by in enumerate(at):
            moved[axis::7] = array("f", [it + by for it in numbers[axis::7]])
        self.numbers += moved

    def rect(self, rect: Rect, colour: Colour, bottom: Colour | None = None) -> None:
        """Hard-edged; with `bottom`, a vertical gradient."""
        self.numbers.frombytes(_rect(*rect, colour, bottom or colour))

    def frame(self, rect: Rect, colour: Colour, width: float = 1) -> None:
        self.numbers.frombytes(_frame(*rect, colour, width))

    def polygon(self, corners: Sequence[Point], colour: Colour, middle: Colour | None = None) -> None:
        """Any shape whose corners can all be seen from their centre; with `middle`, shaded toward it."""
        self.numbers.frombytes(_polygon(tuple(corners), colour, middle or colour, self.feather))

    def line(self, points: Sequence[Point], width: float, colour: Colour, closed: bool = False) -> None:
        self.numbers.frombytes(_line(tuple(points), width, colour, closed, self.feather))

    def dashes(self, points: Sequence[Point], width: float, colour: Colour, dash: float) -> None:
        for (x, y), (to_x, to_y) in pairwise(points):
            count = max(1, round(math.dist((x, y), (to_x, to_y)) / dash / 1.7))
            for index in range(count):
                shares = (index + 0.2) / count, (index + 0.8) / count
                self.line([(x + (to_x - x) * share, y + (to_y - y) * share) for share in shares], width, colour)

    def arrow(self, points: Sequence[Point], width: float, colour: Colour) -> None:
        (from_x, from_y), (x, y) = points[-2:]
        length = math.dist((from_x, from_y), (x, y)) or 1
        along, across = (x - from_x) / length * width, (y - from_y) / length * width
        neck = x - 2.6 * along, y - 2.6 * across
        self.line([*points[:-1], neck], width, colour)
        wings = [(neck[0] - side * across, neck[1] + side * along) for side in (1.7, -1.7)]
        self.polygon([(x, y), *wings], colour)

    def disc(self, centre: Point, radius: float, colour: Colour, middle: Colour | None = None) -> None:
        self.polygon(regular(centre, radius, self._sides(radius)), colour, middle)

    def glow(self, centre: Point, radius: float, colour: Colour) -> None:
        self.disc(centre, radius, faded(colour, 0), colour)

    def ring(
        self, centre: Point, radius: float, width: float, colour: Colour, share: float = 1.0, start: float = -90
    ) -> None:
        """With a `share` below 1, an arc from `start` degrees."""
        sides = self._sides(radius)
        if share >= 1:
            self.line(regular(centre, radius, sides), width, colour, closed=True)
        elif share > 0:
            steps = math.ceil(sides * share)
            turns = (start + 360 * share * step / steps for step in range(steps + 1))
            self.line([regular(centre, radius, 1, turn)[0] for turn in turns], width, colour)

    def _sides(self, radius: float) -> int:
        return max(10, min(40, round(6 * math.sqrt(radius / self.feather))))


# Shapes are kept, since nearly all of one picture's are in the next too.


@lru_cache(maxsize=2048)
def _rect(x: float, y: float, across: float, down: float, top: Colour, bottom: Colour) -> bytes:
    return _band([(x, y), (x + across, y)], top, [(x, y + down), (x + across, y + down)], bottom)


@lru_cache(maxsize=1024)
def _frame(x: float, y: float, across: float, down: float, colour: Colour, width: float) -> bytes:
    sides = [(x, top, across, width) for top in (y, y + down - width)]
    sides += [(left, y + width, width, down - 2 * width) for left in (x, x + across - width)]
    return b"".join(_rect(*side, colour, colour) for side in sides)


@lru_cache(maxsize=2048)
def _polygon(corners: tuple[Point, ...], colour: Colour, middle: Colour, feather: float) -> bytes:
    centre = sum(x for x, _ in corners) / len(corners), sum(y for _, y in corners) / len(corners)
    clockwise = sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise([*corners, corners[0]])) > 0
    out = feather / 2 if clockwise else -feather / 2
    normals = mitres(corners, closed=True)
    inner, outer = shifted(corners, normals, -out, True), shifted(corners, normals, out, True)
    fan = b"".join([_pack_triangle(*centre, *middle, *a, *colour, *b, *colour) for a, b in pairwise(inner)])
    return fan + _band(inner, colour, outer, faded(colour, 0)) if colour[3] else fan


@lru_cache(maxsize=2048)
def _line(points: tuple[Point, ...], width: float, colour: Colour, closed: bool, feather: float) -> bytes:
    normals, clear = mitres(points, closed), faded(colour, 0)
    core, edge = max(0.0, width - feather) / 2, (width + feather) / 2
    a, b, c, d = (shifted(points, normals, by, closed) for by in (-edge, -core, core, edge))
    return _band(a, clear, b, colour) + (_band(b, colour, c, colour) if core else b"") + _band(c, colour, d, clear)


def _band(edge: Sequence[Point], near: Colour, other: Sequence[Point], far: Colour) -> bytes:
    (r, g, b, a), (far_r, far_g, far_b, far_a) = near, far
    return b"".join([
        _pack_quad(
            x0, y0, r, g, b, a,  x1, y1, r, g, b, a,  x2, y2, far_r, far_g, far_b, far_a,
            x0, y0, r, g, b, a,  x2, y2, far_r, far_g, far_b, far_a,  x3, y3, far_r, far_g, far_b, far_a,
        )
        for (x0, y0), (x1, y1), (x2, y2), (x3, y3) in zip(edge, edge[1:], other[1:], other, strict=False)
    ])  # fmt: skip


def mitres(points: Sequence[Point], closed: bool) -> list[Point]:
    """For each point, the step that moves both of its edges one unit sideways."""
    normals = []
    for a, b in pairwise([*points, points[0]] if closed else points):
        length = math.dist(a, b) or 1
        normals.append(((b[1] - a[1]) / length, (a[0] - b[0]) / length))
    steps = []
    for before, after in pairwise([normals[-1], *normals] if closed else [normals[0], *normals, normals[-1]]):
        reach = max(_SHARPEST_MITRE, 1 + before[0] * after[0] + before[1] * after[1])
        steps.append(((before[0] + after[0]) / reach, (before[1] + after[1]) / reach))
    return steps


def shifted(points: Sequence[Point], normals: Sequence[Point], by: float, closed: bool) -> list[Point]:
    moved = [(x + across * by, y + down * by) for (x, y), (across, down) in zip(points, normals, strict=True)]
    return [*moved, moved[0]] if closed else moved
