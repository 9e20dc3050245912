"""What the dead leave on the ground: low and dull, so that nobody takes it for a unit or an obstacle."""

import math
import random
from collections.abc import Mapping
from functools import lru_cache

from components.core import Cell
from components.figure import Remains
from components.hex_battle.state import Profile
from game.content.figure_parts import stock_parts
from game.hud.theme import rgb
from game.scene.mesh import Mesh, Paint, ring_at
from game.scene.props import Prop
from game.scene.stage import Stage
from game.screens.hex_battle.figures.rigs import parts_of

_STAINS: dict[Remains, tuple[str, str]] = {
    "blood": ("#341012", "#2c0b0e"),
    "arms": ("#341012", "#2c0b0e"),
    "bones": ("#1e1c1b", "#191716"),
    "ash": ("#1b1a1c", "#403f43"),
    "ichor": ("#221c2b", "#1a1422"),
}
"""The stain, and its middle."""
_OLD_BONE, _OLD_STEEL = Paint(rgb("#726b5b"), wear=0.9), Paint(rgb("#646973"), metal=0.4, wear=1.0)
_OLD_WOOD = Paint(rgb("#43352a"), wear=1.2)
_FLECKS = (-0.08, 0, 0.11), (0.05, 0.07, 0.08), (0.19, 0.13, 0.04), (0.08, -0.1, 0.035), (-0.15, -0.17, 0.03)
_BONES: dict[Remains, tuple[tuple[float, float, float], ...]] = {
    "bones": ((0.17, 0.1, 20), (-0.16, -0.1, 50), (0.02, -0.2, 115)),
    "ichor": ((0.1, 0.04, 30), (-0.08, -0.05, 100)),
}
"""Where each lies, and its heading."""
_VARIANTS = 3


def remains_of(profile: Profile | None) -> Remains:
    """By the first of its parts that says, or else by how it fights. One that was never seen leaves plain blood."""
    if profile is None:
        return "blood"
    own: Remains = "ash" if profile.damage_type == "fire" else "arms" if profile.style == "melee" else "blood"
    parts = (stock_parts().get(entry.partition(":")[0]) for entry in parts_of(profile))
    return next((it.remains for it in parts if it and it.remains), own)


def show_remains(stage: Stage, remains: Mapping[Cell, Remains], sizes: Mapping[Cell, float] | None = None) -> None:
    """`sizes` are the shares to which some of them have spread."""
    assert stage.board
    props = {}
    for cell, kind in remains.items():
        size = max(0.01, (sizes or {}).get(cell, 1))
        props[cell] = Prop(_mesh(kind, sum(cell.encode()) % _VARIANTS), stage.board.place(cell), (size, 1, size))
    stage.show_props("remains", props)


@lru_cache(maxsize=16)
def _mesh(kind: Remains, variant: int) -> Mesh:
    mesh, chance = Mesh(shortest_fringe=0.16), random.Random(variant)
    outer, inner = (Paint(rgb(colour), wear=0.8) for colour in _STAINS[kind])
    with mesh.placed(yaw=25 + 115 * variant):
        for x, z, radius in (-0.05, 0, 0.23), (0.14, 0.1, 0.15), (0.33, -0.1, 0.05), (-0.2, -0.27, 0.06):
            mesh.face(ring_at(_blot(chance, x, z, radius), 0.006), outer)
        for x, z, radius in _FLECKS if kind == "ash" else ((-0.03, 0.02, 0.13), (0.12, 0.09, 0.08)):
            mesh.face(ring_at(_blot(chance, x, z, radius), 0.009), inner)
        if kind == "arms":
            _blade(mesh)
        for x, z, yaw in _BONES.get(kind, ()):
            with mesh.placed((x, 0.025, z), yaw=yaw, pitch=90):
                mesh.lathe([(0.035, -0.13), (0.016, -0.08), (0.016, 0.08), (0.035, 0.13)], _OLD_BONE, sides=3)
    if kind == "bones":
        _skull(mesh)
    return mesh


def _blot(chance: random.Random, x: float, z: float, radius: float) -> list[tuple[float, float]]:
    sides = 8 if radius > 0.1 else 5
    turns = [(math.tau * (corner + chance.uniform(-0.3, 0.3)) / sides) for corner in range(sides)]
    return [(x + 1.15 * radius * math.cos(turn), z + 0.9 * radius * math.sin(turn)) for turn in turns]


def _blade(mesh: Mesh) -> None:
    with mesh.placed((0.02, 0, -0.06), yaw=25):
        mesh.prism([(-0.12, -0.03), (0.22, -0.03), (0.31, 0), (0.22, 0.03), (-0.12, 0.03)], 0.01, 0.025, _OLD_STEEL)
        mesh.box((-0.13, 0.025, 0), (0.03, 0.03, 0.17), _OLD_STEEL)
        mesh.box((-0.2, 0.025, 0), (0.12, 0.03, 0.035), _OLD_WOOD)


def _skull(mesh: Mesh) -> None:
    """It looks up at the player."""
    with mesh.placed((-0.02, 0, 0.05), yaw=15):
        mesh.lathe([(0.085, 0.005), (0.09, 0.05), (0.065, 0.085)], _OLD_BONE, sides=6)
        mesh.box((0, 0.03, -0.1), (0.08, 0.05, 0.06), _OLD_BONE)
        for x in -0.032, 0.032:
            mesh.box((x, 0.08, -0.035), (0.038, 0.02, 0.04), Paint(rgb("#141210")))
