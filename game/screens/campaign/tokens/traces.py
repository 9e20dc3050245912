"""The squad's own token, the signposts that it passes, and what it leaves behind."""

from functools import cache

from game.hud.theme import SideColours
from game.scene.mesh import BRASS, Mesh, Paint
from game.screens.campaign.tokens.parts import BONE, CANVAS, GOLD, MASONRY, TOP, WOOD, banner, plinth, shield, sword

_PLOTS = ((0, -0.04),), ((-0.2, 0), (0.2, -0.06)), ((-0.28, -0.08), (0, 0.12), (0.28, -0.08))
"""Where one, two and three graves stand."""


@cache
def trace(fought: bool, dead: int) -> Mesh:
    """What is left of a stop once the squad has been there: its graves, or a sword in the ground, or a gold stud."""
    mesh = Mesh(shortest_fringe=0.2)
    with mesh.placed(scale=0.85 if dead else 0.62):
        plinth(mesh, None)
        if dead:
            for x, z in _PLOTS[min(dead, len(_PLOTS)) - 1]:
                with mesh.placed((x, TOP, z), pitch=-25, roll=x * 30):
                    mesh.box((0, 0.33, 0), (0.1, 0.66, 0.06), BONE)
                    mesh.box((0, 0.45, 0), (0.36, 0.1, 0.055), BONE)
            return mesh
        mesh.lathe([(0.2, TOP), (0.14, TOP + 0.07), (0, TOP + 0.12)], GOLD)
        if fought:
            with mesh.placed((0.05, 0.55, 0.12), pitch=-20, roll=188, scale=1.1):
                sword(mesh)
    return mesh


@cache
def signpost() -> Mesh:
    """Stands where the road enters a region or leaves it."""
    mesh = Mesh()
    mesh.lathe([(0.2, 0), (0.12, 0.1)], MASONRY, sides=5)
    mesh.lathe([(0.04, 0.1), (0.035, 0.8)], WOOD, sides=4)
    with mesh.placed((0, 0.62, -0.06), pitch=-25, roll=-6):
        mesh.face([(-0.24, -0.09, 0), (0.2, -0.09, 0), (0.34, 0, 0), (0.2, 0.09, 0), (-0.24, 0.09, 0)], CANVAS)
    return mesh


@cache
def standard_bearer(colours: SideColours) -> Mesh:
    """The squad's own token."""
    mesh = Mesh()
    cloak, helm = Paint(colours.body, metal=0.5, glow=0.25), Paint(colours.cap, 0.6, 0.2, 0.05)
    mesh.lathe([(0.36, 0), (0.36, 0.06), (0.31, 0.1)], BRASS)
    mesh.lathe([(0.28, 0.1), (0.19, 0.42), (0.25, 0.64), (0.12, 0.72)], cloak)
    mesh.lathe([(0.11, 0.72), (0.145, 0.8), (0.13, 0.92), (0, 1.05)], helm)
    with mesh.placed((-0.27, 0.1, 0.02)):
        banner(mesh, Paint(colours.mark, glow=0.35), 1.45, 0.6)
    with mesh.placed((0.1, 0.4, -0.24), yaw=-15):
        shield(mesh, helm, 0.17)
    return mesh
