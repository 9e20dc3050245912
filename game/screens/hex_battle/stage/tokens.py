"""The banner over the hexes that a mission wants held."""

from functools import lru_cache

from components.core import Side
from game.hud.theme import Colour
from game.scene.mesh import Mesh, Paint
from game.scene.parts import GILT, gem, plate, rod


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
