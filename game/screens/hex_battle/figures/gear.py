"""What the Hex Battle's figures carry. The gear makes the silhouette, so it is drawn far larger than life."""

from itertools import pairwise
from typing import NamedTuple

from game.hud.canvas import regular
from game.scene.mesh import IRON, Mesh, Paint, grown
from game.scene.parts import BONE, GILT, gem, plate, rod


class Livery(NamedTuple):
    cloth: Paint
    trim: Paint
    metal: Paint
    magic: Paint


def blade(mesh: Mesh, length: float, livery: Livery) -> None:
    plate(mesh, [(-0.04, 0.08), (0.04, 0.08), (0.05, length * 0.7), (0, length), (-0.05, length * 0.7)], livery.metal)
    mesh.box((0, 0.07, 0), (0.17, 0.035, 0.05), GILT)


def wings(mesh: Mesh, span: float, paint: Paint) -> None:
    for sign in -1, 1:
        for outline in [(0, 0), (0.45, -0.2), (0.55, 0.6)], [(0.45, -0.2), (1, 0.1), (0.55, 0.6)]:
            plate(mesh, [(sign * x * span, y * span) for x, y in outline], paint, depth=0.015)


def tower_shield(mesh: Mesh, livery: Livery) -> None:
    outline = [(0, -0.3), (0.2, -0.14), (0.21, 0.26), (-0.21, 0.26), (-0.2, -0.14)]
    with mesh.placed((-0.12, 0.3, -0.29), yaw=-14, pitch=-20):
        plate(mesh, outline, livery.metal, depth=0.05)
        plate(mesh, grown(outline, -0.04), livery.cloth, ahead=0.02)
        plate(mesh, regular((0, 0.03), 0.1, 4), livery.trim, ahead=0.04)
    with mesh.placed((0.31, 0.2, -0.08), roll=10):
        rod(mesh, 0.4)
        mesh.lathe([(0.03, 0.38), (0.09, 0.46), (0.03, 0.58)], livery.metal, sides=5)


def great_axe(mesh: Mesh, livery: Livery) -> None:
    with mesh.placed((0.17, 0.04, -0.2), pitch=-12, roll=11):
        rod(mesh, 0.98, radius=0.03)
        for sign, reach in (1, 0.24), (-1, 0.16):
            bit = [(0, 0.73), (reach * 0.8, 0.6), (reach, 0.79), (reach * 0.8, 0.98), (0, 0.85)]
            plate(mesh, [(sign * x, y) for x, y in bit], livery.metal)


def bow(mesh: Mesh, livery: Livery) -> None:
    limb = [(0, -0.42), (0.13, -0.26), (0.19, 0), (0.13, 0.26), (0, 0.42)]
    with mesh.placed((0.19, 0.48, -0.14), pitch=-22):
        for (x, y), (next_x, next_y) in pairwise(limb):
            plate(mesh, [(x, y), (x + 0.055, y), (next_x + 0.055, next_y), (next_x, next_y)], GILT)
        mesh.box((0.015, 0, 0), (0.014, 0.82, 0.014), BONE)
        mesh.box((0.02, 0, -0.02), (0.44, 0.022, 0.02), BONE)
        plate(mesh, [(0.24, -0.05), (0.34, 0), (0.24, 0.05)], livery.metal, ahead=0.02)


def spear(mesh: Mesh, livery: Livery) -> None:
    with mesh.placed((0.02, 0.06, -0.22), pitch=-12, roll=22):
        rod(mesh, 0.76)
        plate(mesh, [(0, 0.7), (0.07, 0.8), (0, 1.04), (-0.07, 0.8)], livery.metal)


def daggers(mesh: Mesh, livery: Livery) -> None:
    for sign in -1, 1:
        with mesh.placed((sign * 0.17, 0.22, -0.18), pitch=-25, roll=sign * 42):
            blade(mesh, 0.42, livery)


def crook(mesh: Mesh, livery: Livery) -> None:
    with mesh.placed((0.29, 0, -0.1), pitch=-10):
        rod(mesh, 0.72)
        mesh.box((0, 0.86, 0), (0.075, 0.32, 0.05), livery.magic)
        mesh.box((0, 0.89, 0), (0.26, 0.08, 0.055), livery.magic)


def orb(mesh: Mesh, livery: Livery) -> None:
    with mesh.placed((0.12, 0.3, -0.08), pitch=25, roll=62):
        mesh.lathe([(0.05, 0), (0.075, 0.2)], livery.cloth, sides=4, cap=IRON)
    gem(mesh, (0.32, 0.56, -0.18), 0.1, livery.magic)


def sword(mesh: Mesh, livery: Livery) -> None:
    with mesh.placed((0.24, 0.22, -0.14), pitch=-15, roll=12):
        blade(mesh, 0.68, livery)
