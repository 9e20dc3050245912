"""Low-poly solids built in code. One unit is one cell; x is right, y is up and z is away from the player."""

import math
import struct
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from panda3d.core import CS_yup_left, Geom, GeomNode, Mat4, NodePath, Vec3, compose_matrix

from game.hud.rect import Point
from game.hud.theme import Colour, rgb
from game.scene import shapes
from game.scene.facets import Cut, Quads, Shape, facets, split
from game.scene.facets import Place as Place
from game.scene.shapes import grown as grown
from game.scene.shapes import ring_at as ring_at

SHADOW_PASS = 2
"""The bit of the camera that draws shadows; `hide(SHADOW_PASS)` keeps a node from casting one."""
FRINGE_ORDER = 1
PART = "part"
"""The tag by which the lighting gives `fringe` and `ground` nodes shaders of their own."""
_SHORTEST_FRINGED_EDGE = 0.07
_TO_THE_PLAYER = Vec3(0, 0.78, -0.62)
_UNSHEARED = Vec3(0)


class Paint(NamedTuple):
    colour: Colour
    metal: float = 0.0
    wear: float = 0.4
    glow: float = 0.0
    stir: float = 0.0
    """How much it wavers, as a flame does. What wavers casts no shadow. Below 0, it is a puff of smoke's age."""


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
        self._solid, self._fringe = Quads(), Quads()
        self._transform: Mat4 | None = None
        self._move: Mat4 | None = None
        """The transform without its stretch, which is in the cut."""
        self._cut = Cut(None, shortest_fringe, _sight(Mat4.ident_mat()) if backless else None)

    @classmethod
    def joined(cls, meshes: Iterable["Mesh"]) -> "Mesh":
        whole = cls()
        for mesh in meshes:
            whole.include(mesh)
        return whole

    def include(self, other: "Mesh") -> None:
        """A finished mesh, as it is placed now."""
        self._solid.extend(other._solid, self._transform)
        self._fringe.extend(other._fringe, self._transform)

    @cached_property
    def radius(self) -> float:
        return max(map(math.hypot, self._solid.along(0), self._solid.along(2)), default=0)

    @cached_property
    def height(self) -> float:
        return max(self._solid.along(1), default=0)

    def placed(
        self, at: Place = (0, 0, 0), yaw: float = 0, pitch: float = 0, roll: float = 0, scale: float | Place = 1
    ) -> AbstractContextManager[None]:
        """Whatever is added inside is scaled, turned (in degrees) and then moved."""
        matrix = Mat4()
        compose_matrix(matrix, Vec3(scale), _UNSHEARED, Vec3(yaw, pitch, roll), Vec3(*at), CS_yup_left)
        return self.transformed(matrix, rigid=scale == 1)

    @contextmanager
    def transformed(self, matrix: Mat4, rigid: bool = False) -> Iterator[None]:
        """The same for any matrix. One that mirrors turns faces inside out."""
        before = outer, _, (stretch, shortest, sight) = self._transform, self._move, self._cut
        self._transform = move = matrix if outer is None else matrix * outer
        if stretch or not rigid:
            stretch, move = split(move)
        self._move, self._cut = move, Cut(stretch, shortest, sight and _sight(move))
        yield
        self._transform, self._move, self._cut = before

    def face(self, corners: Sequence[Place], paint: Paint, fringed: bool = True) -> None:
        """A flat convex face, its corners anticlockwise as seen from outside."""
        self.add(shapes.face, _frozen(corners), paint, fringed)

    def loft(
        self, rings: Sequence[Sequence[Place]], paint: Paint, cap: Paint | None = None, closed: bool = True
    ) -> None:
        """Joins rings of equally many corners from the bottom up, and closes the top."""
        frozen = tuple(map(_frozen, rings))
        self.add(shapes.loft, (frozen, closed and not cap), paint)
        if closed and cap:
            self.add(shapes.loft, (frozen[-1:], True), cap)

    def lathe(
        self,
        profile: Sequence[Point],
        paint: Paint,
        sides: int = 8,
        turn: float | None = None,
        cap: Paint | None = None,
    ) -> None:
        """A faceted solid through `(radius, height)` from the bottom up. Unturned, a flat side faces the player."""
        frozen, turn = _frozen(profile), 180 / sides - 90 if turn is None else turn
        self.add(shapes.lathe, (frozen, sides, turn, not cap), paint)
        if cap:
            self.add(shapes.lathe, (frozen[-1:], sides, turn, True), cap)

    def prism(self, outline: Sequence[Point], low: float, high: float, paint: Paint, bevel: float = 0) -> None:
        """An upright solid over a convex outline of `(x, z)`, anticlockwise from above."""
        self.add(shapes.prism, (_frozen(outline), low, high, bevel), paint)

    def box(self, centre: Place, size: Place, paint: Paint, bevel: float = 0) -> None:
        self.add(shapes.box, (tuple(centre), tuple(size), bevel), paint)

    def add(self, shape: Shape, arguments: tuple[Any, ...], paint: Paint, fringed: bool = True) -> None:
        """The faces that `shape(*arguments)` gives. They are kept by these, which must be hashable."""
        cut = self._cut if fringed else Cut(self._cut.stretch, math.inf, self._cut.sight)
        (solid, fringe), (opaque, fading) = facets(shape, arguments, cut), _packed(paint)
        self._solid.add(solid, opaque, self._move)
        if fringe:
            self._fringe.add(fringe, fading, self._move)

    def attach(self, parent: Any) -> NodePath:
        path = parent.attach_new_node(GeomNode("solid"))
        path.node().add_geom(self._geoms[0])
        if self._fringe:
            fringe = path.attach_new_node(GeomNode("fringe"))
            fringe.node().add_geom(self._geoms[1])
            fringe.set_tag(PART, "fringe")
            fringe.set_transparency(True)
            fringe.set_depth_write(False)
            fringe.set_bin("fixed", FRINGE_ORDER)
            fringe.hide(SHADOW_PASS)
        return path

    @cached_property
    def _geoms(self) -> tuple[Geom, Geom]:
        return self._solid.geom(), self._fringe.geom()


def _frozen(points: Sequence[Sequence[float]]) -> tuple[tuple[float, ...], ...]:
    return tuple(map(tuple, points))


def _sight(move: Mat4) -> tuple[Place, Place]:
    (rx, ry, rz), (px, py, pz) = move.get_col3(0), [move.get_row3(axis).dot(_TO_THE_PLAYER) for axis in range(3)]
    return (round(rx, 1), round(ry, 1), round(rz, 1)), (round(px, 2), round(py, 2), round(pz, 2))


@lru_cache(maxsize=1024)
def _packed(paint: Paint) -> tuple[bytes, bytes]:
    """For the corners of a face, and of a strip of its fringe, which fades outward."""
    *tint, alpha = paint.colour
    whole, inner, outer = (struct.pack("8f", *tint, alpha * share, *paint[1:]) for share in (1, 0.55, 0))
    return 4 * whole, inner + outer + outer + inner
