"""The small solids that tell of a mission: a leader's crown, a ward's shield, and the banner over marked hexes."""

from contextlib import AbstractContextManager
from functools import lru_cache

from components.core import Side
from components.hex_battle.missions import Objective
from game.hud.theme import Colour, rgb
from game.scene.mesh import Mesh, Paint
from game.scene.parts import GILT, gem, plate, rod

_GOLD = Paint(rgb("#b88a2c"), metal=0.3, wear=0.3, glow=0.75)
_SILVER = Paint(rgb("#7d848f"), metal=0.3, wear=0.3, glow=0.4)
_SHIELD = (0, -0.04), (0.16, 0.11), (0.18, 0.34), (0, 0.4), (-0.18, 0.34), (-0.16, 0.11)


def over_the_head(goal: Objective) -> Mesh:
    return (crown if goal.mission.goal == "slay" else shield)(goal.optional)


@lru_cache(maxsize=2)
def crown(optional: bool) -> Mesh:
    mesh, paint = Mesh(), _SILVER if optional else _GOLD
    with _facing_the_player(mesh, optional):
        mesh.box((0, 0.04, 0), (0.36, 0.09, 0.05), paint)
        for x, height in (-0.12, 0.26), (0, 0.33), (0.12, 0.26):
            plate(mesh, [(x - 0.07, 0.08), (x + 0.07, 0.08), (x * 1.9, height)], paint)
            gem(mesh, (x * 1.9, height, 0), 0.032, paint)
    return mesh


@lru_cache(maxsize=2)
def shield(optional: bool) -> Mesh:
    mesh, paint = Mesh(), _SILVER if optional else _GOLD
    with _facing_the_player(mesh, optional):
        plate(mesh, _SHIELD, paint)
        mesh.box((0, 0.19, -0.02), (0.06, 0.27, 0.02), Paint(rgb("#1c1408")))
        mesh.box((0, 0.23, -0.02), (0.22, 0.06, 0.02), Paint(rgb("#1c1408")))
    return mesh


@lru_cache(maxsize=8)
def banner(side: Side | None, colour: Colour) -> Mesh:
    """Nobody's is cut straight, Blue's to a point and Red's to two, so that they differ without colour."""
    mesh, cloth = Mesh(), Paint(colour, wear=0.5, glow=0.3)
    rod(mesh, 0.95, GILT, 0.024)
    gem(mesh, (0, 0.98, 0), 0.04, GILT)
    with mesh.placed((0, 0.9, -0.03), pitch=-25):
        mesh.box((0, 0, 0), (0.38, 0.035, 0.04), GILT)
        for x in -0.15, 0.15:
            middle, edge = {None: (0.34, 0.34), "blue": (0.48, 0.3), "red": (0.27, 0.48)}[side]
            plate(mesh, [(0, 0), (0, -middle), (x, -edge), (x, 0)], cloth, 0.015)
    return mesh


def _facing_the_player(mesh: Mesh, optional: bool) -> AbstractContextManager[None]:
    return mesh.placed((0, 0.06, 0), pitch=-45, scale=0.8 if optional else 1.1)
