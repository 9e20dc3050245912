"""A canvas for illustrations: inked shapes cut in facets, tapering strokes, and a toned ground."""

import math
import random
from collections.abc import Sequence
from itertools import pairwise

from panda3d.core import Triangulator

from game.hud import theme
from game.hud.canvas import Canvas, mitres, toward
from game.hud.rect import Point, Rect
from game.hud.theme import Colour, blend, faded

_LIGHT = -0.6, -0.8
"""From the top left."""
_WARM, _COOL = theme.rgb("#fff3d6"), theme.rgb("#0c0a1c")
_MOTES, _HILLS = 9, 7


class Brush(Canvas):
    def facets(self, corners: Sequence[Point], colour: Colour, ink: float) -> None:
        """Any polygon. Each facet is the lighter the more it faces the light."""
        centre = sum(x for x, _ in corners) / len(corners), sum(y for _, y in corners) / len(corners)
        fan = [(centre, a, b) for a, b in pairwise([*corners, corners[0]])]
        for a, b, c in fan if len({_turns_right(*it) for it in fan}) == 1 else _triangles(corners):
            across, down = (a[0] + b[0] + c[0]) / 3 - centre[0], (a[1] + b[1] + c[1]) / 3 - centre[1]
            lit = (across * _LIGHT[0] + down * _LIGHT[1]) / (math.hypot(across, down) or 1)
            shade = blend(colour, _WARM, 0.22 * lit) if lit > 0 else blend(colour, _COOL, -0.4 * lit)
            self._triangle(a, b, c, shade, shade)
        self.line(corners, ink, blend(colour, _COOL, 0.8), closed=True)

    def taper(self, points: Sequence[Point], width: float, colour: Colour, blunt: bool) -> None:
        """A smooth stroke that ends in a point, and unless it is `blunt` starts in one."""
        for _ in range(2):
            cuts = [toward(a, b, share) for a, b in pairwise(points) for share in (0.25, 0.75)]
            points = [points[0], *cuts[1:-1], points[-1]] if len(points) > 2 else [points[0], *cuts, points[-1]]
        shares = [index / (len(points) - 1) for index in range(len(points))]
        halves = [width / 2 * (1 - share**1.5 if blunt else math.sin(math.pi * share)) for share in shares]
        steps = list(zip(points, mitres(points, closed=False), halves, strict=True))
        a, b, c, d = (
            [
                (x + across * side * (half + soft), y + down * side * (half + soft))
                for (x, y), (across, down), half in steps
            ]
            for side, soft in ((-1, self.feather), (-1, 0), (1, 0), (1, self.feather))
        )
        dark = blend(colour, _COOL, 0.45) if blunt else colour
        self._strip(a, faded(colour, 0), b, colour)
        self._strip(b, colour, c, dark)
        self._strip(c, dark, d, faded(dark, 0))

    def ground(self, rect: Rect, tone: Colour, seed: str) -> None:
        """A sky that glows behind the subject, over dark hills. The same seed gives the same hills."""
        chance, centre, night = random.Random(seed), rect.at(0.5, 0.48), blend(tone, theme.INK, 0.8)
        shares = (0, 0), (0.25, 0), (0.5, 0), (0.75, 0), (1, 0), (1, 0.5), (1, 1), (0.5, 1), (0, 1), (0, 0.5), (0, 0)
        for a, b in pairwise(rect.at(*share) for share in shares):
            self._triangle(centre, a, b, tone, night)
            ray = chance.uniform(0.1, 0.5)
            light = faded(blend(tone, _WARM, 0.5), 0.3)
            self._triangle(centre, toward(a, b, ray), toward(a, b, ray + 0.35), light, faded(light, 0.05))
        for low, dark in (0.76, 0.62), (0.88, 0.84):
            ridge = [rect.at(step / _HILLS, low + chance.uniform(-0.07, 0.06)) for step in range(_HILLS + 1)]
            self._strip(ridge, blend(tone, theme.INK, dark), [(x, rect.bottom) for x, _ in ridge], night)
        for _ in range(_MOTES):
            (x, y), size = rect.at(chance.uniform(0.04, 0.96), chance.uniform(0.08, 0.7)), rect.height * 0.012
            mote = faded(blend(tone, _WARM, 0.7), chance.uniform(0.2, 0.6))
            self._strip([(x - size, y), (x, y - size)], mote, [(x, y + size), (x + size, y)], mote)

    def _strip(self, edge: Sequence[Point], near: Colour, other: Sequence[Point], far: Colour) -> None:
        for (a, b), (d, c) in zip(pairwise(edge), pairwise(other), strict=True):
            self._triangle(a, c, d, near, far)
            self._triangle(c, a, b, far, near)

    def _triangle(self, apex: Point, a: Point, b: Point, near: Colour, far: Colour) -> None:
        self.numbers.extend((*apex, 0, *near, *a, 0, *far, *b, 0, *far))


def _turns_right(a: Point, b: Point, c: Point) -> bool:
    return (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0])


def _triangles(corners: Sequence[Point]) -> list[tuple[Point, Point, Point]]:
    cutter = Triangulator()
    for corner in corners:
        cutter.add_polygon_vertex(cutter.add_vertex(*corner))
    cutter.triangulate()
    return [
        (corners[cutter.get_triangle_v0(it)], corners[cutter.get_triangle_v1(it)], corners[cutter.get_triangle_v2(it)])
        for it in range(cutter.get_num_triangles())
    ]
