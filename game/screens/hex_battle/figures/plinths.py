"""What a figure stands on."""

from functools import cache

from components.core import Side
from game.scene.mesh import IRON, Mesh

HEIGHT = 0.06


@cache
def plinth(side: Side, tier: int) -> Mesh:
    mesh = Mesh(shortest_fringe=0.35)
    mesh.lathe([(0.35, 0), (0.33, HEIGHT)], IRON, 8 if side == "blue" else 6)
    return mesh
