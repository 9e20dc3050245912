"""What lives, or once did. Those that fly go along +z, with their wings raised."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from game.hud.rect import Point
from game.hud.theme import Colour, rgb
from game.scene.mesh import Mesh, Paint
from game.scene.parts import plate
from game.screens.hex_battle.effects.palette import BLOOD, HOLY, WITCH, shining
from game.screens.hex_battle.effects.shapes.matter import ball, plain, tube

IVORY = rgb("#e6dcc0")
_BLACK = Paint(rgb("#0a080c"), wear=0)


def _flier(wing: Sequence[Point], body: Paint, tips: Paint) -> Mesh:
    """A wing is a fan from the shoulder, through `(x, z)`."""
    mesh = plain()
    with mesh.placed(pitch=-90):
        mesh.lathe([(0, -0.25), (0.09, 0.03), (0.06, 0.2)], body, sides=4)
    for side in -1, 1:
        for index, (a, b) in enumerate(pairwise(wing)):
            corners = [(side * x, 0.45 * x, z) for x, z in ((0, 0.03), b, a)]
            mesh.face(corners[::side], tips if index < 2 else body)
    return mesh


@cache
def crow() -> Mesh:
    wing = (0.04, 0.15), (0.27, 0.22), (0.6, -0.02), (0.42, -0.04), (0.44, -0.15), (0.26, -0.1), (0.05, -0.13)
    black = Paint(rgb("#14151f"), metal=0.2, wear=0.2)
    mesh = _flier(wing, black, Paint(rgb("#3b4468"), wear=0.2, glow=0.5))
    mesh.face([(0, 0, -0.1), (-0.13, 0, -0.42), (0.13, 0, -0.42)], black)
    with mesh.placed(pitch=-90):
        mesh.lathe([(0.055, 0.2), (0, 0.38)], shining(HOLY), sides=3)
    return mesh


@cache
def bat() -> Mesh:
    wing = (0.04, 0.1), (0.26, 0.27), (0.58, 0.02), (0.38, 0.03), (0.34, -0.17), (0.2, -0.05), (0.06, -0.2)
    mesh = _flier(wing, Paint(rgb("#33182e"), glow=0.3), Paint(rgb("#572a40"), glow=0.5))
    for x in -0.05, 0.05:
        mesh.box((x, 0.06, 0.2), (0.05, 0.05, 0.08), shining(BLOOD))
    return mesh


@cache
def bone() -> Mesh:
    mesh, paint = plain(), Paint(rgb("#a39a82"), glow=0.35)
    mesh.lathe([(0.07, -0.4), (0.05, 0), (0.07, 0.4)], paint, sides=4)
    for x, y in (-0.08, 0.42), (0.08, 0.42), (-0.08, -0.42), (0.08, -0.42):
        with mesh.placed((x, y, 0)):
            mesh.lathe([(0, -0.11), (0.11, 0), (0, 0.11)], paint, sides=4)
    return mesh


@cache
def rib() -> Mesh:
    mesh = plain()
    spine = (0, 0), (0.1, 0.3), (0.06, 0.6), (-0.12, 0.86), (-0.3, 0.96)
    tube(mesh, spine, (0.075, 0.06, 0.055, 0.04, 0), Paint(rgb("#a39a82"), glow=0.35))
    return mesh


@cache
def skull(colour: Colour, gape: float = 0.05) -> Mesh:
    mesh, paint = plain(), shining(colour)
    with mesh.placed((0, 0.1, 0), scale=(1, 0.95, 0.6)):
        ball(mesh, 0.42, paint, sides=8)
    mesh.box((0, -0.22, -0.08), (0.42, 0.22, 0.3), paint)
    mesh.box((0, -0.33 - gape / 2, -0.06), (0.32, gape, 0.26), _BLACK)
    mesh.box((0, -0.38 - gape, -0.08), (0.36, 0.1, 0.3), paint)
    for side in -1, 1:
        plate(mesh, [(side * x, y) for x, y in ((0.05, 0.06), (0.3, 0.18), (0.29, -0.05), (0.1, -0.08))], _BLACK, 0.56)
    plate(mesh, [(0, -0.08), (0.06, -0.22), (-0.06, -0.22)], _BLACK, 0.56)
    return mesh


@cache
def jaw() -> Mesh:
    """The upper one, with its teeth down to the origin."""
    mesh = plain()
    gum = [(x / 10, 0.38 - 0.009 * x * x) for x in range(-5, 6, 2)]
    tube(mesh, gum, (0.04, 0.07, 0.08, 0.08, 0.07, 0.04), shining(rgb("#6e0f18")))
    for ((left, y), (right, other)), length in zip(pairwise(gum), (0.2, 0.44, 0.24, 0.44, 0.2), strict=True):
        plate(mesh, [(left, y), (right, other), ((left + right) / 2, (y + other) / 2 - length)], shining(IVORY))
    return mesh


@cache
def leech() -> Mesh:
    mesh = plain()
    spine = (0, -0.5), (0.12, -0.25), (0, 0), (-0.12, 0.25), (0, 0.48)
    tube(mesh, spine, (0.02, 0.13, 0.16, 0.12, 0.08), Paint(rgb("#4a2233"), metal=0.5, wear=0.2, glow=0.6), sides=5)
    with mesh.placed((0, 0.48, 0)):
        ball(mesh, 0.1, shining(BLOOD), sides=4)
    return mesh


@cache
def eye() -> Mesh:
    mesh = plain()
    almond = (-0.5, 0), (-0.25, -0.2), (0, -0.26), (0.25, -0.2), (0.5, 0), (0.25, 0.2), (0, 0.26), (-0.25, 0.2)
    plate(mesh, [(1.2 * x, 1.25 * y) for x, y in almond], shining(WITCH), 0.02)
    plate(mesh, almond, Paint(rgb("#1c0d2b"), wear=0), 0.04)
    plate(mesh, [(0.44 * x + 0.2 * x * abs(y) * 9, 0.92 * y) for x, y in almond], shining(rgb("#ffd23a")), 0.06)
    plate(mesh, [(-0.06, 0), (0, -0.22), (0.06, 0), (0, 0.22)], _BLACK, 0.08)
    for x in -0.4, -0.2, 0, 0.2, 0.4:
        y = 0.3 - 0.8 * x * x
        plate(mesh, [(x - 0.06, y), (x + 0.06, y), (1.5 * x, y + 0.24)], shining(WITCH), 0.02)
    return mesh
