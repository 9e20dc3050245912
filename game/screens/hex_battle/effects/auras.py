"""The statuses that wrap a figure. Each keeps to a part of it of its own, and all keep clear of the head."""

import math
from collections.abc import Callable, Mapping

from components.hex_battle.content import StatusName
from game.hud.theme import rgb
from game.scene.mesh import Mesh, Paint
from game.screens.hex_battle.effects.curves import LEAN
from game.screens.hex_battle.effects.palette import GHOST, HOLY, PALE, VENOM, WARD, shining
from game.screens.hex_battle.effects.shapes import matter, signs
from game.screens.hex_battle.effects.shapes.signs import add_sign

_MASONRY = Paint(rgb("#77787c"), wear=1.2, glow=0.15)


def _flames(mesh: Mesh, head: float) -> None:
    for x, y, z, size in (
        (-0.27, 0.2, 0.05, 0.62),
        (0.28, 0.15, 0.1, 0.72),
        (-0.12, 0.06, -0.24, 0.36),
        (0.17, 0.06, -0.2, 0.42),
    ):
        with mesh.placed((x, y * head, z), pitch=-22, roll=30 * x, scale=size):
            matter.add_flame(mesh, stir=0.7)


def _bubbles(mesh: Mesh, head: float) -> None:
    for x, y, radius in (
        (-0.3, 0.3, 0.085),
        (-0.24, 0.62, 0.06),
        (-0.3, 0.95, 0.075),
        (0.27, 0.45, 0.07),
        (0.25, 0.85, 0.05),
        (0.02, 0.3, 0.06),
    ):
        with mesh.placed((x, y * head, -0.2)):
            matter.ball(mesh, radius, shining(VENOM, stir=0.5))


def _ice(mesh: Mesh, head: float) -> None:
    for yaw, size in (0, 0.52), (180, 0.56), (-42, 0.36), (222, 0.38), (-90, 0.26), (40, 0.6), (140, 0.5):
        with mesh.placed(yaw=yaw), mesh.placed((0.27, 0.02, 0), roll=26, scale=(1.2 * size, size, 1.2 * size)):
            matter.add_crystal(mesh)


def _roots(mesh: Mesh, head: float) -> None:
    for yaw, size in (10, 0.62), (170, 0.62), (-48, 0.5), (228, 0.5):
        with mesh.placed(yaw=yaw), mesh.placed((0.3, 0, 0), scale=size):
            matter.add_root(mesh)


def _battlement(mesh: Mesh, head: float) -> None:
    for index, yaw in enumerate(range(-20, 220, 30)):
        height = 0.13 if index % 2 else 0.25
        with mesh.placed(yaw=-yaw - 5):
            mesh.box((0.39, height / 2, 0), (0.09, height, 0.2), _MASONRY)


def _stars(mesh: Mesh, head: float) -> None:
    for degrees in 5, 62, 118, 175:
        x, y = 0.27 * math.cos(math.radians(degrees)), 0.24 * math.sin(math.radians(degrees))
        with mesh.placed((0, head + 0.1, 0), pitch=LEAN), mesh.placed((x, y + 0.03, -0.1), roll=degrees, scale=0.2):
            add_sign(mesh, signs.STAR, shining(HOLY, stir=0.25))


def _bubble(mesh: Mesh, head: float) -> None:
    with mesh.placed((0, 0.6 * head, 0), pitch=LEAN):
        add_sign(mesh, signs.bow(0.53, 0.035, 0, 360, 14, tapers=False), shining(WARD), ahead=0.3)
        add_sign(mesh, signs.bow(0.45, 0.06, 105, 165, 4), shining(PALE), ahead=0.3)


def _wings(mesh: Mesh, head: float) -> None:
    feathers = tuple(
        ((0, 0), (0.6 * x + 0.05, 0.6 * y - 0.05), (x, y), (0.5 * x - 0.02, 0.5 * y + 0.04))
        for x, y in ((0.2, 0.26), (0.3, 0.14), (0.29, 0))
    )
    for side in -1, 1:
        with mesh.placed((0.2 * side, 0.3, -0.2), pitch=LEAN):
            add_sign(mesh, signs.mirrored(feathers, side), shining(PALE, stir=0.4))


def _blur(mesh: Mesh, head: float) -> None:
    with mesh.placed((0, 0.55 * head, 0), pitch=LEAN):
        for radius, half in (0.36, 42), (0.46, 26):
            for middle in 0, 180:
                add_sign(mesh, signs.bow(radius, 0.055, middle - half, middle + half, 4), shining(GHOST, 0.3), 0.25)


def _mist(mesh: Mesh, head: float) -> None:
    for index in range(7):
        with mesh.placed(yaw=51 * index), mesh.placed((0.33, 0.14 + 0.07 * (index % 2), 0), scale=(1, 0.7, 1.3)):
            matter.ball(mesh, 0.15, Paint(rgb("#6f6690"), wear=0, glow=0.8, stir=0.6), sides=5)


AURAS: Mapping[StatusName, Callable[[Mesh, float], None]] = {
    "burning": _flames,
    "poisoned": _bubbles,
    "chilled": _ice,
    "rooted": _roots,
    "fortified": _battlement,
    "stunned": _stars,
    "shielded": _bubble,
    "hasted": _wings,
    "evasive": _blur,
    "hidden": _mist,
}
"""Each is given the height of the figure's head."""
