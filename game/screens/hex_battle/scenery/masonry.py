"""Walls of coursed stone. They are squared, as a rank of hexes lies like a course of bricks."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from game.hud.rect import Point
from game.hud.theme import rgb
from game.scene.mesh import Mesh, Paint, Place
from game.screens.hex_battle.scenery.flat import shaded
from game.screens.hex_battle.scenery.plot import Look, Plot

MASONRY = Paint(rgb("#4c4a49"), wear=1.2)
DRESSED = Paint(rgb("#595753"), wear=1.0)
_ASHLAR = Paint(rgb("#55565a"), wear=0.7, glow=0.12)
_COPING = Paint(rgb("#45464b"), wear=0.6)
_HEIGHT, _JOINT = 0.56, 0.018
_BODY, _TIP, _END = 0.289, 0.577, 0.43
"""From a hex's middle: to its shoulders, to its tip, and to where a wall ends."""


def courses(mesh: Mesh, a: Point, b: Point, height: float, paint: Paint, rows: int, stones: int = 1) -> None:
    """An upright face from `a` on the left to `b`, with so many stones to a course. The joints are dark."""
    for shade, paints in enumerate(_shades(paint)):
        mesh.add(_stones, (a, b, height, rows, stones, shade), paints, fringed=False)


@cache
def _shades(paint: Paint) -> tuple[Paint, ...]:
    return paint, shaded(paint, 0.22), shaded(paint, 0.7)


def _stones(a: Point, b: Point, height: float, rows: int, stones: int, shade: int) -> Iterator[list[Place]]:
    """Those of one shade. The last shade is the mortar, just behind them."""
    (x, z), across, deep = a, b[0] - a[0], b[1] - a[1]
    length = abs(across) + abs(deep)

    def upright(start: float, end: float, low: float, high: float, out: float) -> list[Place]:
        corners = (start, low), (end, low), (end, high), (start, high)
        return [(x + across * it + deep * out, y, z + deep * it - across * out) for it, y in corners]

    if shade == 2:
        yield upright(0, 1, 0, height, 0)
        return
    for row in range(rows):
        ends = [0, *((it + 0.5 + row % 2 * 0.5) / (stones + 0.5 - row % 2 * 0.5) for it in range(stones - 1)), 1]
        for index, (start, end) in enumerate(pairwise(ends)):
            if (row + index) % 2 == shade:
                low, high = height * row / rows + 2 * _JOINT, height * (row + 1) / rows
                yield upright(start + bool(start) * 1.5 * _JOINT / length, end, low, high, 0.006 / length)


def wall(mesh: Mesh, plot: Plot, alike: tuple[Look, ...] = ("wall",)) -> None:
    """A block on its hex, and a neck toward each wall in the next rank."""
    east, north_east, north_west, west, south_west, south_east = (it in alike for it in plot.around)
    left, right = -0.5 if west else -_END, 0.5 if east else _END
    hidden = south_west and south_east, east, north_west and north_east, west
    _block(mesh, plot, (left, right, -_BODY, _BODY), hidden, slabs=2)
    if north_east:
        span = 0 if north_west else 0.5 - _END, right, _BODY, _TIP
        _block(mesh, plot, span, (True, east, True, north_west))
    if north_west:
        span = left, 0 if north_east else _END - 0.5, _BODY, _TIP
        _block(mesh, plot, span, (True, north_east, True, west))


def _block(mesh: Mesh, plot: Plot, span: tuple[float, ...], hidden: tuple[bool, ...], slabs: int = 1) -> None:
    """`span` is its left, right, near and far as the field lies unturned; `hidden` begins with the near face."""

    def turned(x: float, z: float) -> Point:
        return (z, -x) if plot.turn else (x, z)

    left, right, near, far = span
    corners = [turned(*it) for it in ((left, near), (right, near), (right, far), (left, far), (left, near))]
    for (a, b), unseen in zip(pairwise(corners), hidden, strict=True):
        if unseen or b[0] < a[0]:
            continue
        if b[0] > a[0]:
            courses(mesh, a, b, _HEIGHT, _ASHLAR, 3, 2 if b[0] - a[0] > 0.5 else 1)
        else:  # seen nearly edge-on
            mesh.face([(a[0], 0, a[1]), (b[0], 0, b[1]), (b[0], _HEIGHT, b[1]), (a[0], _HEIGHT, a[1])], MASONRY, False)
    for index, (start, end) in enumerate(pairwise((left, 0, right) if slabs == 2 else (left, right))):
        slab = [turned(*it) for it in ((start, near), (end, near), (end, far), (start, far))]
        paint = _coping(index + 2 * (slabs == 1) + plot.chance.randrange(2) * 3)
        mesh.face([(x, _HEIGHT, z) for x, z in slab], paint, fringed=False)


@cache
def _coping(index: int) -> Paint:
    return shaded(_COPING, (0.04, 0.17, 0.26, 0.0, 0.12, 0.22)[index])
