"""Low-poly solids built in code. One unit is one cell; x is right, y is up and z is away from the player."""

import math
import struct
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from panda3d.core import Geom, GeomNode, Mat4, NodePath, Point3, TransformState, Vec3

from game.hud.canvas import mitres, regular, shifted
from game.hud.geometry import packed_triangles
from game.hud.rect import Point
from game.hud.theme import Colour, rgb

Place = tuple[float, float, float]

SHADOW_PASS = 2
"""The bit of the camera that draws shadows; `hide(SHADOW_PASS)` keeps a node from casting one."""
FRINGE_ORDER = 1
_COLUMNS = ("vertex", "normal", "color", "material", "outward")
_ROW = 17
"""How many numbers those come to."""
# Rows are packed as they are made, since corners and looks repeat, and a board has half a million numbers.
_pack_three, _pack_look = struct.Struct("3f").pack, struct.Struct("11f").pack
_NOT_OUTWARD = _pack_three(0, 0, 0)
_SHORTEST_FRINGED_EDGE = 0.07
_TO_THE_PLAYER = Vec3(0, 0.78, -0.62)


class Paint(NamedTuple):
    colour: Colour
    metal: float = 0.0
    wear: float = 0.4
    glow: float = 0.0
    stir: float = 0.0
    """How much it wavers, as a flame does. What wavers casts no shadow."""


BRASS = Paint(rgb("#7d6641"), metal=0.85, wear=1.35)
IRON = Paint(rgb("#33363f"), metal=0.6, wear=0.7)
STEEL = Paint(rgb("#8f98a6"), metal=0.8)
STONE = Paint(rgb("#26272c"), wear=0.9)


class Mesh:
    """Finish building before the first `attach`. Make each figure once, with `functools.cache`."""

    def __init__(self, shortest_fringe: float = _SHORTEST_FRINGED_EDGE, backless: bool = False) -> None:
        """Edges shorter than `shortest_fringe` are not smoothed, which spares many triangles on small things.

        A mesh that is never turned may be `backless`: it lacks the faces that neither the player nor the light sees.
        """
        self._shortest_fringe, self._backless = shortest_fringe, backless
        self._solid, self._fringe = bytearray(), bytearray()
        self._transform: Mat4 | None = None

    @classmethod
    def joined(cls, meshes: Iterable["Mesh"]) -> "Mesh":
        whole = cls()
        for mesh in meshes:
            whole._solid += mesh._solid
            whole._fringe += mesh._fringe
        return whole

    @cached_property
    def radius(self) -> float:
        return max(map(math.hypot, self._along(0), self._along(2)), default=0)

    @cached_property
    def height(self) -> float:
        return max(self._along(1), default=0)

    def _along(self, axis: int) -> list[float]:
        return list(memoryview(self._solid).cast("f")[axis::_ROW])

    @contextmanager
    def placed(
        self, at: Place = (0, 0, 0), yaw: float = 0, pitch: float = 0, roll: float = 0, scale: float | Place = 1
    ) -> Iterator[None]:
        """Whatever is added inside is scaled, turned (in degrees) and then moved."""
        outer = self._transform
        size = Vec3(*scale) if isinstance(scale, tuple) else Vec3(scale)
        inner = Mat4(TransformState.make_pos_hpr_scale(at, (yaw, pitch, roll), size).get_mat())
        self._transform = inner if outer is None else inner * outer
        yield
        self._transform = outer

    def face(self, corners: Sequence[Place], paint: Paint, fringed: bool = True) -> None:
        """A flat convex face, its corners anticlockwise as seen from outside."""
        points = list(map(Point3 if self._transform is None else self._transform.xform_point, corners))
        normal = (points[-1] - points[1]).cross(points[2] - points[0])
        if not normal.normalize() or (self._backless and normal.x > -0.3 and normal.dot(_TO_THE_PLAYER) < -0.25):
            return
        look = _pack_look(normal.x, normal.y, normal.z, *paint.colour, *paint[1:]) + _NOT_OUTWARD
        first, *others = [_pack_three(point.x, point.y, point.z) + look for point in points]
        for a, b in pairwise(others):
            self._solid += first + a + b
        if fringed:
            self._add_fringe(points, normal, paint)

    def loft(
        self, rings: Sequence[Sequence[Place]], paint: Paint, cap: Paint | None = None, closed: bool = True
    ) -> None:
        """Joins rings of equally many corners from the bottom up, and closes the top."""
        for low, high in pairwise(rings):
            for (a, b), (d, c) in zip(pairwise([*low, low[0]]), pairwise([*high, high[0]]), strict=True):
                self.face(list(dict.fromkeys((a, b, c, d))), paint)
        if closed and len(set(rings[-1])) > 2:
            self.face(rings[-1], cap or paint)

    def lathe(
        self,
        profile: Sequence[Point],
        paint: Paint,
        sides: int = 8,
        turn: float | None = None,
        cap: Paint | None = None,
    ) -> None:
        """A faceted solid through `(radius, height)` from the bottom up. Unturned, a flat side faces the player."""
        turn = 180 / sides - 90 if turn is None else turn
        self.loft([[(x, y, z) for x, z in regular((0, 0), radius, sides, turn)] for radius, y in profile], paint, cap)

    def prism(self, outline: Sequence[Point], low: float, high: float, paint: Paint, bevel: float = 0) -> None:
        """An upright solid over a convex outline of `(x, z)`, anticlockwise from above."""
        rings = [ring_at(outline, low), ring_at(outline, high - bevel)]
        self.loft([*rings, ring_at(grown(outline, -bevel), high)] if bevel else rings, paint)

    def box(self, centre: Place, size: Place, paint: Paint, bevel: float = 0) -> None:
        (x, y, z), (across, up, deep) = centre, (length / 2 for length in size)
        outline = [(x - across, z - deep), (x + across, z - deep), (x + across, z + deep), (x - across, z + deep)]
        self.prism(outline, y - up, y + up, paint, bevel)
        self.face(ring_at(outline[::-1], y - up), paint)

    def attach(self, parent: Any) -> NodePath:
        path = parent.attach_new_node(GeomNode("solid"))
        fringe = path.attach_new_node(GeomNode("fringe"))
        for target, geom in zip((path, fringe), self._geoms, strict=True):
            target.node().add_geom(geom)
        fringe.set_transparency(True)
        fringe.set_depth_write(False)
        fringe.set_bin("fixed", FRINGE_ORDER)
        fringe.hide(SHADOW_PASS)
        return path

    @cached_property
    def _geoms(self) -> tuple[Geom, Geom]:
        return packed_triangles(self._solid, *_COLUMNS), packed_triangles(self._fringe, *_COLUMNS)

    def _add_fringe(self, points: list[Point3], normal: Vec3, paint: Paint) -> None:
        """A strip along each edge that the shader widens to a pixel and fades: smooth edges without multisampling."""
        for start, end in pairwise([*points, points[0]]):
            outward = normal.cross(end - start)
            if (length := outward.length()) >= self._shortest_fringe:
                a, b = _pack_three(start.x, start.y, start.z), _pack_three(end.x, end.y, end.z)
                tint, material = (normal.x, normal.y, normal.z, *paint.colour[:3]), paint[1:]
                inner = _pack_look(*tint, 0.55 * paint.colour[3], *material) + _NOT_OUTWARD
                outer = _pack_look(*tint, 0, *material)
                outer += _pack_three(outward.x / length, outward.y / length, outward.z / length)
                self._fringe += b"".join((a, inner, a, outer, b, outer, a, inner, b, outer, b, inner))


def ring_at(outline: Sequence[Point], height: float) -> list[Place]:
    return [(x, height, z) for x, z in outline]


def grown(outline: Sequence[Point], by: float) -> list[Point]:
    """An anticlockwise outline with every side moved outward."""
    return shifted(outline, mitres(outline, closed=True), by, closed=False)
