"""A shape's flat faces as rows of numbers. They hold no paint and no place, so one shape serves many times."""

import math
import struct
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from panda3d.core import Geom, Mat4

from game.hud.geometry import quads, vertices

Place = tuple[float, float, float]
Shape = Callable[..., Iterable[Sequence[Place]]]
"""Gives flat convex faces, their corners anticlockwise as seen from outside."""

Stretch = tuple[float, float, float, float, float, float]
"""A matrix that scales and shears: the rows `a 0 0`, `b c 0` and `d e f`."""

_COLUMNS, _PAINT_COLUMNS = ("vertex", "normal", "outward"), ("color", "material")
_ROW = 9
_QUAD_BYTES = 4 * 4 * _ROW
_pack_solid = struct.Struct("6f12x" * 4).pack
_pack_fringe = struct.Struct("6f12x9f9f6f12x").pack


class Cut(NamedTuple):
    """All about a shape's placing that changes its rows."""

    stretch: Stretch | None
    shortest_fringe: float
    sight: tuple[Place, Place] | None
    """The ways to the right and to the player, if the faces that neither the light nor the player sees are left out."""


def split(matrix: Mat4) -> tuple[Stretch, Mat4]:
    """A stretch, and the turn and move that follow it."""
    first, second, third = matrix.get_row3(0), matrix.get_row3(1), matrix.get_row3(2)
    x = first.normalized()
    z = first.cross(second).normalized()
    y = z.cross(x)
    stretch = first.dot(x), second.dot(x), second.dot(y), third.dot(x), third.dot(y), third.dot(z)
    a, b, c, d, e, f = [round(number, 6) for number in stretch]
    move = Mat4(matrix)
    for row, axis in enumerate((x, y, z)):
        move.set_row(row, axis)
    return (a, b, c, d, e, f), move


@lru_cache(maxsize=2048)
def facets(shape: Shape, arguments: tuple[Any, ...], cut: Cut) -> tuple[bytes, bytes]:
    """The quads of the solid, and those of its fringe: a strip along each edge that the shader widens to a pixel."""
    solid: list[bytes] = []
    fringe: list[bytes] = []
    stretch, shortest, sight = cut
    a, b, c, d, e, f = stretch or (1, 0, 1, 0, 0, 1)
    for face in shape(*arguments):
        corners = [(x * a + y * b + z * d, y * c + z * e, z * f) for x, y, z in face] if stretch else face
        (ax, ay, az), (bx, by, bz), (cx, cy, cz), (dx, dy, dz) = corners[0], corners[1], corners[2], corners[-1]
        ux, uy, uz, vx, vy, vz = dx - bx, dy - by, dz - bz, cx - ax, cy - ay, cz - az
        x, y, z = uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx
        if (area := math.hypot(x, y, z)) < 1e-12:
            continue
        x, y, z = x / area, y / area, z / area
        if sight:
            (rx, ry, rz), (px, py, pz) = sight
            if x * rx + y * ry + z * rz > -0.3 and x * px + y * py + z * pz < -0.25:
                continue
        last = len(corners) - 1
        for second in range(1, last, 2):  # a triangle is a quad that ends twice in one corner
            (bx, by, bz), (cx, cy, cz), (dx, dy, dz) = (
                corners[second],
                corners[second + 1],
                corners[min(second + 2, last)],
            )
            solid.append(
                _pack_solid(ax, ay, az, x, y, z, bx, by, bz, x, y, z, cx, cy, cz, x, y, z, dx, dy, dz, x, y, z)
            )
        if shortest < math.inf:
            fringe += _strips(corners, x, y, z, shortest)
    return b"".join(solid), b"".join(fringe)


def _strips(corners: Sequence[Place], x: float, y: float, z: float, shortest: float) -> list[bytes]:
    strips, a = [], corners[-1]
    for b in corners:
        if (length := math.dist(a, b)) >= shortest and length:
            ux, uy, uz = (b[0] - a[0]) / length, (b[1] - a[1]) / length, (b[2] - a[2]) / length
            outer = x, y, z, y * uz - z * uy, z * ux - x * uz, x * uy - y * ux
            strips.append(_pack_fringe(*a, x, y, z, *a, *outer, *b, *outer, *b, x, y, z))
        a = b
    return strips


class Quads:
    """Painted quads. They are moved to their places at the end, by Panda3D, which is many times faster at it."""

    def __init__(self) -> None:
        self._rows, self._paints = bytearray(), bytearray()
        self._moves: list[tuple[Mat4, int, int]] = []

    def __len__(self) -> int:
        return len(self._rows) // _QUAD_BYTES

    def add(self, rows: bytes, paint: bytes, move: Mat4 | None) -> None:
        """`paint` is that of one quad's four corners."""
        first = len(self._rows) // _QUAD_BYTES * 4
        self._rows += rows
        self._paints += paint * (len(rows) // _QUAD_BYTES)
        if move is not None:
            if self._moves and self._moves[-1][0] is move and self._moves[-1][2] == first:
                first = self._moves.pop()[1]
            self._moves.append((move, first, len(self._rows) // _QUAD_BYTES * 4))

    def extend(self, other: "Quads", move: Mat4 | None = None) -> None:
        first = 4 * len(self)
        self._rows += other._placed()
        self._paints += other._paints
        if move is not None and other:
            self._moves.append((move, first, 4 * len(self)))

    def along(self, axis: int) -> list[float]:
        """One coordinate of every corner."""
        return list(memoryview(self._placed()).cast("f")[axis::_ROW])

    def geom(self) -> Geom:
        return quads(vertices([(_COLUMNS, self._placed()), (_PAINT_COLUMNS, self._paints)]))

    def __bytes__(self) -> bytes:
        return bytes(self._placed() + self._paints)

    def _placed(self) -> bytearray:
        if self._moves:
            data = vertices([(_COLUMNS, self._rows)])
            for move in self._moves:
                data.transform_vertices(*move)
            self._rows, self._moves = bytearray(data.get_array_handle(0).get_data()), []
        return self._rows
