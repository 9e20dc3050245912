"""The elements, and other stuff that is thrown about."""

import math
from collections.abc import Sequence
from functools import cache

from game.hud.canvas import regular
from game.hud.rect import Point
from game.hud.theme import Colour, rgb
from game.scene.mesh import Mesh, Paint
from game.screens.hex_battle.effects.palette import shining

BARK = Paint(rgb("#4d3a26"), wear=1.1, glow=0.2)
ICE = Paint(rgb("#3672a3"), metal=0.3, wear=0.2, glow=0.7)
_THORN = Paint(rgb("#55752a"), glow=0.3)


def plain() -> Mesh:
    """Without smoothed edges, which nobody misses on what moves."""
    return Mesh(shortest_fringe=math.inf)


def tube(mesh: Mesh, spine: Sequence[Point], radii: Sequence[float], paint: Paint, sides: int = 4) -> None:
    """A limb that bends in the upright plane, through `(x, y)`."""
    rings = []
    for index, ((x, y), radius) in enumerate(zip(spine, radii, strict=True)):
        (ax, ay), (bx, by) = spine[max(0, index - 1)], spine[min(len(spine) - 1, index + 1)]
        along = math.hypot(bx - ax, by - ay)
        rings.append(
            [(x + a * (by - ay) / along, y - a * (bx - ax) / along, z) for a, z in regular((0, 0), radius, sides)]
        )
    mesh.loft(rings, paint)


def ball(mesh: Mesh, radius: float, paint: Paint, sides: int = 6) -> None:
    mesh.lathe(
        [
            (0, -radius),
            (0.87 * radius, -radius / 2),
            (radius, 0.15 * radius),
            (0.62 * radius, 0.8 * radius),
            (0, radius),
        ],
        paint,
        sides,
    )


def add_crystal(mesh: Mesh) -> None:
    mesh.lathe([(0.11, 0), (0.16, 0.6)], ICE, sides=4, turn=20)
    mesh.lathe([(0.16, 0.6), (0, 1)], Paint(rgb("#6ba6cc"), wear=0, glow=0.7), sides=4, turn=20)


def add_root(mesh: Mesh, bark: Paint = BARK, thorn: Paint = _THORN) -> None:
    """It curls over toward -x."""
    spine = (0, 0), (0.13, 0.25), (0.15, 0.52), (0.02, 0.78), (-0.2, 0.88), (-0.36, 0.76)
    tube(mesh, spine, (0.12, 0.095, 0.08, 0.06, 0.04, 0), bark)
    for (x, y), (right, above) in zip(spine[1:4], ((0.22, 0.05), (0.2, 0.14), (0.06, 0.22)), strict=True):
        tube(mesh, [(x, y), (x + right, y + above)], (0.05, 0), thorn, sides=3)


@cache
def ice() -> Mesh:
    mesh = plain()
    for yaw, roll, size in (0, 6, 1), (20, 40, 0.62), (160, 36, 0.5):
        with mesh.placed(yaw=yaw, roll=roll, scale=size):
            add_crystal(mesh)
    return mesh


@cache
def root() -> Mesh:
    mesh = plain()
    add_root(mesh)
    return mesh


@cache
def orb(colour: Colour) -> Mesh:
    mesh = plain()
    ball(mesh, 0.5, shining(colour))
    return mesh


@cache
def spark(colour: Colour) -> Mesh:
    """One long, along z: also a drop, a splinter and a streak."""
    mesh = plain()
    with mesh.placed(pitch=-90):
        mesh.lathe([(0, -0.7), (0.17, 0.12), (0, 0.3)], shining(colour), sides=4)
    return mesh


@cache
def rock() -> Mesh:
    mesh = plain()
    mesh.lathe([(0, -0.4), (0.5, -0.1), (0.32, 0.4)], Paint(rgb("#4a4640"), wear=1.2, glow=0.1), sides=4)
    return mesh
