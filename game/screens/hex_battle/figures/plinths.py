"""What a figure stands on. Blue's is round and red's is a spiked hexagon, so that the sides differ without colour."""

from functools import cache

from components.core import Side
from game.hud import theme
from game.hud.canvas import regular
from game.scene.mesh import Mesh, Paint
from game.scene.parts import GILT

HEIGHT = 0.06
_EARTH = Paint(theme.rgb("#26242a"), wear=1.2)


def side_paint(colours: theme.SideColours) -> Paint:
    return Paint(theme.blend(theme.blend(colours.body, colours.mark, 0.6), theme.INK, 0.28), wear=0.5, glow=0.32)


def plinth(side: Side, tier: int) -> Mesh:
    return _plinth(side, tier, side_paint(theme.side_colours(side)))


@cache
def _plinth(side: Side, tier: int, paint: Paint) -> Mesh:
    mesh = Mesh(shortest_fringe=0.15)
    sides, radius = (12, 0.35) if side == "blue" else (6, 0.37)
    mesh.lathe([(radius, 0), (radius - 0.065, HEIGHT)], paint, sides, cap=_EARTH)
    for turn in range(30, 390, 60) if side == "red" else ():
        with mesh.placed(yaw=turn), mesh.placed((0, 0.03, 0.32), pitch=-78):
            mesh.lathe([(0.065, 0), (0, 0.16)], paint, sides=3)
    for index in range(tier if tier > 1 else 0):
        ((x, z),) = regular((0, 0), 0.25, 1, -90 + 24 * (index - (tier - 1) / 2))
        with mesh.placed((x, HEIGHT, z)):
            mesh.lathe([(0.035, 0), (0, 0.035)], GILT, sides=4)
    return mesh
