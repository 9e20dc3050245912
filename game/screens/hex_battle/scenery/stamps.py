"""Each kind of tree, house or rock is built once, and stamped wherever it stands."""

import random
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from panda3d.core import Mat4, NodePath

from game.hud.rect import Point
from game.scene.mesh import Mesh
from game.screens.hex_battle.scenery.plot import OPEN_ALL_ROUND, Builder, Look, Plot

_SHORTEST_FRINGE = 1.25


class Stamp(NamedTuple):
    mesh: Mesh
    at: Point
    scale: float = 1
    light: float = 1
    """Less than 1 for what should keep to the background."""
    lean: float = 0
    """How far back it leans for its height, so that a steep look still sees its front."""


@lru_cache(maxsize=512)
def model(build: Builder, variant: int = 0, turn: int = 0, around: tuple[Look, ...] = OPEN_ALL_ROUND) -> Mesh:
    mesh = Mesh(_SHORTEST_FRINGE, backless=True)
    build(mesh, Plot(random.Random(variant), around, turn))
    return mesh


def stamped(stamps: Iterable[Stamp]) -> NodePath:
    """All of them as one solid, which is drawn at one go."""
    whole = NodePath("stamps")
    for mesh, (x, z), scale, light, lean in stamps:
        path = mesh.attach(whole)
        path.set_mat(Mat4(scale, 0, 0, 0, 0, scale, scale * lean, 0, 0, 0, scale, 0, x, 0, z, 1))
        path.set_color_scale(light, light, light, 1)
    whole.flatten_strong()
    return whole
