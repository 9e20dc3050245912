"""Weapons and shields. Those that are swung stand on their grip, one high, with the edge toward -x."""

from functools import cache

from game.hud.theme import rgb
from game.scene.mesh import Mesh, Paint
from game.scene.parts import plate
from game.screens.hex_battle.effects.shapes.matter import plain

BRIGHT = Paint(rgb("#6c7788"), metal=0.3, wear=0.5, glow=0.35)
DARK = Paint(rgb("#343a47"), metal=0.3, wear=0.8, glow=0.3)
GOLD = Paint(rgb("#7d5c22"), metal=0.3, wear=0.7, glow=0.35)
HAFT = Paint(rgb("#4c3622"), wear=0.8, glow=0.25)
_KITE = (0, -0.5), (0.32, -0.18), (0.38, 0.36), (0, 0.46), (-0.38, 0.36), (-0.32, -0.18)


def _hafted() -> Mesh:
    mesh = plain()
    mesh.lathe([(0.04, 0), (0.045, 1)], HAFT, sides=4)
    return mesh


@cache
def sword() -> Mesh:
    mesh = plain()
    mesh.loft(
        [[(w, y, 0), (0, y, w / 2), (-w, y, 0), (0, y, -w / 2)] for w, y in ((0.07, 0.24), (0.08, 0.8), (0, 1))], BRIGHT
    )
    mesh.box((0, 0.22, 0), (0.36, 0.06, 0.07), GOLD)
    mesh.lathe([(0.055, 0), (0.03, 0.06), (0.03, 0.2)], HAFT, sides=4)
    return mesh


@cache
def shield() -> Mesh:
    mesh = plain()
    plate(mesh, _KITE, BRIGHT, 0.06)
    plate(mesh, [(0.78 * x, 0.8 * y) for x, y in _KITE], DARK, 0.1)
    mesh.box((0, 0.04, 0), (0.1, 0.62, 0.14), GOLD)
    mesh.box((0, 0.12, 0), (0.48, 0.1, 0.14), GOLD)
    return mesh


@cache
def axe() -> Mesh:
    mesh = _hafted()
    plate(mesh, [(0.08, 0.76), (0.08, 0.92), (-0.26, 1.04), (-0.26, 0.6)], DARK, 0.08)
    plate(mesh, [(-0.26, 1.08), (-0.36, 0.95), (-0.39, 0.82), (-0.36, 0.68), (-0.26, 0.54)], BRIGHT, 0.04)
    return mesh


@cache
def hammer() -> Mesh:
    mesh = _hafted()
    mesh.box((0, 0.86, 0), (0.46, 0.26, 0.24), DARK)
    for x in -0.24, 0.24:
        mesh.box((x, 0.86, 0), (0.09, 0.32, 0.3), BRIGHT)
    return mesh


@cache
def scythe() -> Mesh:
    mesh = plain()
    mesh.lathe([(0.016, 0), (0.02, 1)], HAFT, sides=4)
    plate(mesh, [(0.03, 1), (-0.22, 0.99), (-0.2, 0.88), (0.03, 0.87)], BRIGHT, 0.02)
    plate(mesh, [(-0.22, 0.99), (-0.42, 0.9), (-0.58, 0.72), (-0.2, 0.88)], BRIGHT, 0.02)
    return mesh
