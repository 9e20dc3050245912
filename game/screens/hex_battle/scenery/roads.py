"""Roads: a beaten track with two ruts, which bends from hex to hex."""

import math
from itertools import pairwise

from game.hud.canvas import polar
from game.hud.rect import Point
from game.hud.theme import rgb
from game.scene.marks import toward
from game.scene.mesh import Mesh, Paint, grown, ring_at
from game.screens.hex_battle.scenery.plot import Plot

TRACK, _RUT = Paint(rgb("#4a4136"), wear=1.4), Paint(rgb("#332b23"), wear=1.4)
_CARPET = Paint(rgb("#2c2431"), wear=1.7)
_STRIPES = ((-0.28, 0.28, 0.003, TRACK), (-0.16, -0.1, 0.007, _RUT), (0.1, 0.16, 0.007, _RUT))
"""From where to where across the road, and how high: below the marks, which lie at 0.014."""
_REACH = 0.485
"""Just short of the next hex, so that the hexes can still be counted."""


def road(mesh: Mesh, plot: Plot) -> None:
    first, *others = ways_out(plot)
    for way in others:
        course = _course(first, way)
        for left, right, height, paint in _STRIPES:
            edges = [[(x + dz * by, z - dx * by) for by in (left, right)] for (x, z), (dx, dz) in course]
            for near, far in pairwise(edges):
                mesh.face(ring_at([*near, *far[::-1]], height), paint, fringed=False)


def carpet(mesh: Mesh, plot: Plot) -> None:
    """A road indoors. It is dull, so that it is not taken for a mark."""
    mesh.face(ring_at(grown(plot.corners, -0.012), 0.003), _CARPET, fringed=False)


def ways_out(plot: Plot) -> list[int]:
    """In degrees, a road before a bridge. A road that ends here still crosses its hex."""
    joined = [*plot.toward(["road"]), *plot.toward(("bridge", "gate"))] or [plot.turn % 360]
    return joined if len(joined) > 1 else [*joined, (joined[0] + 180) % 360]


def _course(start: int, end: int) -> list[tuple[Point, Point]]:
    """Points of a curve from one side of the hex to another, each with its heading."""
    a, b, steps = polar(_REACH, start), polar(_REACH, end), 1 if abs(start - end) == 180 else 3
    course = []
    for share in (step / steps for step in range(steps + 1)):
        behind, ahead = toward(a, (0, 0), share), toward((0, 0), b, share)
        length = math.dist(behind, ahead)
        heading = (ahead[0] - behind[0]) / length, (ahead[1] - behind[1]) / length
        course.append((toward(behind, ahead, share), heading))
    return course
