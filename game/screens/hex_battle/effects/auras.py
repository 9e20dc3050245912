"""The statuses that wrap a figure. Each keeps to a part of it of its own, and all keep clear of the head."""

import math
from collections.abc import Callable, Mapping
from itertools import pairwise

from components.hex_battle.content import StatusName
from game.hud.theme import rgb
from game.scene.mesh import Mesh, Paint
from game.screens.hex_battle.effects.curves import LEAN
from game.screens.hex_battle.effects.palette import HOLY, PALE, VENOM, shining
from game.screens.hex_battle.effects.shapes import matter, signs, vapours
from game.screens.hex_battle.effects.shapes.signs import add_outlined, add_sign

_MASONRY = Paint(rgb("#767b88"), wear=1.4, glow=0.3)
_VINE = Paint(rgb("#75602f"), wear=1.1, glow=0.45)


def _flames(mesh: Mesh, head: float) -> None:
    ribs = [((x - half, y), (x + half, y)) for y, x, half in vapours.TONGUE]
    tongue = tuple((*low, *high[::-1]) for low, high in pairwise(ribs))
    for x, y, size in (-0.27, 0.3, 0.56), (0.28, 0.24, 0.62), (-0.1, 0.2, 0.3), (0.13, 0.2, 0.26):
        for layer, (colour, share) in enumerate((("#ff4514", 1), ("#ffb636", 0.58))):
            with mesh.placed((x, y * head, -0.22), pitch=LEAN, roll=20 * x, scale=size * share):
                add_sign(mesh, tongue, shining(rgb(colour), stir=0.45), ahead=0.25 * layer)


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
    """They cross in front of the legs."""
    for yaw, x, z, size in (
        (0, 0.3, -0.26, 0.6),
        (180, -0.3, -0.28, 0.52),
        (10, 0.38, 0.02, 0.56),
        (170, -0.38, 0.02, 0.62),
    ):
        with mesh.placed((x, 0.02, z), pitch=-18), mesh.placed(yaw=yaw, scale=(1.15 * size, size, size)):
            matter.add_root(mesh, _VINE, shining(VENOM))


def _battlement(mesh: Mesh, head: float) -> None:
    for index in range(9):
        height = 0.17 if index % 2 else 0.32
        with mesh.placed(yaw=18 - 27 * index):
            mesh.box((0.4, height / 2, 0), (0.1, height, 0.19), _MASONRY)


def _stars(mesh: Mesh, head: float) -> None:
    for degrees in 5, 62, 118, 175:
        x, y = 0.23 * math.cos(math.radians(degrees)), 0.19 * math.sin(math.radians(degrees))
        with mesh.placed((0, head, 0), pitch=LEAN), mesh.placed((x, y + 0.03, -0.1), roll=degrees, scale=0.13):
            add_outlined(mesh, signs.STAR, HOLY, 0.05)


def _bubble(mesh: Mesh, head: float) -> None:
    with mesh.placed((0, 0.6 * head, 0), pitch=LEAN):
        add_sign(mesh, signs.bow(0.44, 0.028, 0, 360, 14, tapers=False), shining(rgb("#4a9cff"), 0.05), ahead=0.3)
        add_sign(mesh, signs.bow(0.385, 0.04, 105, 165, 4), shining(PALE, 0.05), ahead=0.3)


def _wings(mesh: Mesh, head: float) -> None:
    feathers = tuple(
        ((0, 0), (0.6 * x + 0.05, 0.6 * y - 0.05), (x, y), (0.5 * x - 0.02, 0.5 * y + 0.04))
        for x, y in ((0.2, 0.26), (0.3, 0.14), (0.29, 0))
    )
    for side in -1, 1:
        with mesh.placed((0.2 * side, 0.3, -0.2), pitch=LEAN):
            add_outlined(mesh, signs.mirrored(feathers, side), PALE, 0.012)


def _blur(mesh: Mesh, head: float) -> None:
    with mesh.placed((0, 0.55 * head, 0), pitch=LEAN):
        for radius, half in (0.32, 42), (0.4, 26):
            for middle in 0, 180:
                add_sign(
                    mesh, signs.bow(radius, 0.055, middle - half, middle + half, 4), shining(rgb("#35d6b8"), 0.3), 0.25
                )


def _mist(mesh: Mesh, head: float) -> None:
    for index in range(6):
        with mesh.placed(yaw=15 - 42 * index), mesh.placed((0.33, 0.1 + 0.07 * (index % 2), 0), scale=(1, 0.7, 1.3)):
            matter.ball(mesh, 0.15, Paint(rgb("#3b3552"), wear=0, glow=0.8, stir=0.6), sides=5)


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
