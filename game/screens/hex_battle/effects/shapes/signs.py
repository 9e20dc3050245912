"""Signs that shine, about one high and centred on the origin. They are flat, and must be turned to the player."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from game.hud.canvas import regular
from game.hud.rect import Point
from game.hud.theme import Colour
from game.scene.mesh import Mesh, Paint, grown
from game.screens.hex_battle.effects.palette import SOOT, shining
from game.screens.hex_battle.effects.shapes.matter import plain

Sign = tuple[tuple[Point, ...], ...]
"""Convex outlines."""


def bar(left: float, low: float, right: float, high: float) -> tuple[Point, ...]:
    return (left, low), (right, low), (right, high), (left, high)


def mirrored(sign: Sign, across: float = -1, upright: float = 1) -> Sign:
    return tuple(tuple((across * x, upright * y) for x, y in outline) for outline in sign)


def bow(radius: float, width: float, start: float, end: float, steps: int, tapers: bool = True) -> Sign:
    """Part of a ring, between two angles."""
    ribs = []
    for step in range(steps + 1):
        inner = radius - width * (0.1 + math.sin(math.pi * step / steps) if tapers else 1)
        ribs.append([regular((0, 0), it, 1, start + (end - start) * step / steps)[0] for it in (inner, radius)])
    return tuple((*one, *other[::-1]) for one, other in pairwise(ribs))


def _star() -> Sign:
    tips, notches = regular((0, 0), 0.55, 5, 90), regular((0, 0), 0.23, 5, 54)
    return tuple(((0, 0), notches[index], tip, notches[(index + 1) % 5]) for index, tip in enumerate(tips))


CROSS: Sign = bar(-0.15, -0.45, 0.15, 0.45), bar(-0.45, -0.15, 0.45, 0.15)
STAR = _star()
CRY: Sign = ((-0.08, -0.15), (0.08, -0.15), (0.19, 0.5), (-0.19, 0.5)), bar(-0.11, -0.5, 0.11, -0.28)
NOTE: Sign = (
    tuple(regular((-0.14, -0.3), 0.22, 6)),
    bar(-0.04, -0.3, 0.08, 0.5),
    ((0.08, 0.5), (0.08, 0.25), (0.4, 0.1)),
)
_HALF_CHEVRON: Sign = (((0, 0.3), (0, 0.02), (0.42, -0.3), (0.42, -0.02)),)
CHEVRON: Sign = (*_HALF_CHEVRON, *mirrored(_HALF_CHEVRON))
BOLT: Sign = ((0.22, 0.55), (-0.3, -0.08), (0.06, -0.08)), ((-0.22, -0.55), (0.3, 0.08), (-0.06, 0.08))
SHIELD: Sign = (((0, -0.52), (0.34, -0.2), (0.4, 0.38), (0, 0.48), (-0.4, 0.38), (-0.34, -0.2)),)
SPLIT_SHIELD: Sign = (
    ((-0.14, -0.52), (-0.06, -0.08), (-0.24, 0.12), (-0.5, -0.22)),
    ((-0.24, 0.12), (-0.18, 0.48), (-0.58, 0.34), (-0.5, -0.22)),
    ((0.1, -0.52), (0.48, -0.22), (0.56, 0.34), (0.18, -0.08)),
    ((0.18, -0.08), (0.56, 0.34), (0.14, 0.48), (0.02, 0.14)),
)
SWORD: Sign = (
    ((-0.12, -0.2), (0.12, -0.2), (0.14, 0.4), (0, 0.66), (-0.14, 0.4)),
    bar(-0.36, -0.32, 0.36, -0.17),
    bar(-0.08, -0.6, 0.08, -0.3),
)
RISING: Sign = tuple(tuple((1.15 * x, y + lift) for x, y in outline) for outline in CHEVRON for lift in (-0.22, 0.22))
SINKING = mirrored(RISING, 1, -1)
_LOBE: Sign = (((0, -0.48), (0.46, 0.02), (0.48, 0.28), (0.3, 0.44), (0.12, 0.4), (0, 0.24)),)
HEART: Sign = (*_LOBE, *mirrored(_LOBE))
SNORE: Sign = (
    bar(-0.36, 0.26, 0.36, 0.44),
    ((0.36, 0.26), (0.1, 0.26), (-0.36, -0.26), (-0.1, -0.26)),
    bar(-0.36, -0.44, 0.36, -0.26),
)


def add_outlined(mesh: Mesh, sign: Sign, colour: Colour, width: float = 0.07) -> None:
    """A dark outline sets it off from snow and from other figures. It wavers a little, and so casts no shadow."""
    add_sign(mesh, [grown(_anticlockwise(outline), width) for outline in sign], Paint(SOOT, wear=0, stir=0.08))
    add_sign(mesh, sign, shining(colour, stir=0.08), ahead=0.15)


def _anticlockwise(outline: Sequence[Point]) -> Sequence[Point]:
    clockwise = sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise([*outline, outline[0]])) < 0
    return outline[::-1] if clockwise else outline


def add_sign(mesh: Mesh, sign: Sequence[Sequence[Point]], paint: Paint, ahead: float = 0) -> None:
    for outline in sign:
        mesh.face([(x, y, -ahead) for x, y in _anticlockwise(outline)], paint)


@cache
def solid(sign: Sign, colour: Colour) -> Mesh:
    mesh = plain()
    add_sign(mesh, sign, shining(colour))
    return mesh
