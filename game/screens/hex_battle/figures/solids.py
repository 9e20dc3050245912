"""The faces of a part's shapes, in the part's own space."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from panda3d.core import Mat4, Vec3

from game.content.figure_parts import Shape, Triple
from game.hud.canvas import regular
from game.scene import shapes

Face = Sequence[Triple]
_BALL = ((0, -1), (0.85, -0.5), (0.95, 0.35), (0.45, 0.92))


def placing(at: Triple = (0, 0, 0), turn: Triple = (0, 0, 0), scale: Triple = (1, 1, 1)) -> Mat4:
    matrix = Mat4(Mat4.scale_mat(*scale))
    # Spelt out, since Panda3D's own turns depend on a setting that Ursina makes.
    for degrees, (a, b) in zip((turn[1], turn[2], turn[0]), ((1, 2), (1, 0), (2, 0)), strict=True):
        if degrees:
            sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
            step = Mat4(Mat4.ident_mat())
            for row, column, value in (a, a, cosine), (a, b, sine), (b, a, -sine), (b, b, cosine):
                step.set_cell(row, column, value)
            matrix *= step
    matrix.set_row(3, Vec3(*at))
    return matrix


@cache
def copies_of(shape: Shape) -> list[Mat4]:
    first = placing(shape.at, shape.turn, shape.scale)
    return [
        first * placing(step) * placing(turn=(360 * index / shape.around, 0, lean)) * Mat4.scale_mat(side, 1, 1)
        for step in shape.each
        for lean in shape.fan
        for index in range(shape.around)
        for side in ((1, -1) if shape.mirror else (1,))
    ]


@cache
def faces_of(shape: Shape) -> list[Face]:
    """Each is wound as `Mesh.face` wants it."""
    if shape.tube:
        rings = list(_tube_rings(shape.tube, shape.sides or 4))
        return list(shapes.loft([rings[0][:1] * len(rings[0]), *rings], closed=True))
    if shape.plate:
        return _plate(shape)
    if shape.mark:
        return [[(x, y, 0) for x, y in _clockwise(shape.mark)]]
    if shape.sheet:
        hub, *rim = shape.sheet
        return [face for a, b in pairwise(rim) for face in ((hub, a, b), (hub, b, a))]
    if shape.box:
        return list(shapes.box((0, 0, 0), shape.box, bevel=0))
    sides = shape.sides or (6 if shape.lathe else 5)
    profile = shape.lathe or [(radius * shape.ball, y * shape.ball) for radius, y in _BALL]
    return list(shapes.lathe(profile, sides, 90 + 180 / sides, closed=True))


def _tube_rings(path: Sequence[tuple[float, float, float, float]], sides: int) -> Iterator[list[Triple]]:
    places = [Vec3(*it[:3]) for it in path]
    padded = [places[0], *places, places[-1]]
    ways = [(after - before).normalized() for before, after in zip(padded, padded[2:], strict=False)]
    across = min(Vec3(0, 0, 1), Vec3(1, 0, 0), Vec3(0, 1, 0), key=lambda axis: abs(axis.dot(ways[0])))
    for place, way, (*_, radius) in zip(places, ways, path, strict=True):
        across = (across - way * across.dot(way)).normalized()
        corners = (place + across * u + across.cross(way) * v for u, v in regular((0, 0), radius, sides))
        yield [(corner.x, corner.y, corner.z) for corner in corners]


def _plate(shape: Shape) -> list[Face]:
    outline, half = _clockwise(shape.plate), shape.depth / 2
    x, y = (sum(axis) / len(outline) for axis in zip(*outline, strict=True))
    back, front = ([(x, y, sign * (half + shape.ridge))] * len(outline) for sign in (-1, 1))
    rim = ([(across, up, z) for across, up in outline] for z in sorted({-half, half}))
    return list(shapes.loft([back, *rim, front], closed=True))


def _clockwise(outline: Sequence[tuple[float, float]]) -> Sequence[tuple[float, float]]:
    area = sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise([*outline, outline[0]]))
    return outline if area < 0 else outline[::-1]
