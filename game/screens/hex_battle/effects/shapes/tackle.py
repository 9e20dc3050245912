"""What is shot, thrown, rung or worn."""

from functools import cache

from game.hud.canvas import regular
from game.hud.theme import Colour, rgb
from game.scene.mesh import Mesh, Paint
from game.screens.hex_battle.effects.palette import HOLY, shining
from game.screens.hex_battle.effects.shapes.arms import BRIGHT, DARK, GOLD, HAFT
from game.screens.hex_battle.effects.shapes.matter import ball, plain, tube


@cache
def arrow() -> Mesh:
    """Its point is at the origin, and it flies along +z, as the hook and the link do."""
    mesh = plain()
    with mesh.placed(pitch=-90):
        mesh.lathe([(0.022, -1), (0.022, -0.2)], Paint(rgb("#a08558"), glow=0.4), sides=3)
        mesh.lathe([(0, -0.22), (0.08, -0.24), (0, 0)], BRIGHT, sides=4)
        mesh.lathe([(0.1, -1.02), (0.02, -0.7)], shining(rgb("#d8d2c0")), sides=3)
    return mesh


@cache
def hook() -> Mesh:
    mesh = plain()
    with mesh.placed(pitch=-90):
        tube(mesh, [(0, -0.5), (0, 0.1)], (0.06, 0.07), BRIGHT)
        for yaw in 0, 120, 240:
            with mesh.placed(yaw=yaw + 30):
                tube(mesh, [(0, 0.05), (0.2, 0.14), (0.38, 0), (0.36, -0.3)], (0.07, 0.07, 0.055, 0), BRIGHT, 3)
    return mesh


@cache
def link() -> Mesh:
    mesh = plain()
    inner, outer = ([(x, 0, 1.6 * z) for x, z in regular((0, 0), radius, 6, 30)] for radius in (0.16, 0.38))
    mesh.loft([outer, [(x, 0.1, z) for x, _, z in inner]], BRIGHT, closed=False)
    return mesh


@cache
def flail() -> Mesh:
    mesh = plain()
    ball(mesh, 0.34, DARK)
    for yaw, roll in (0, 0), *((yaw, 75) for yaw in range(0, 360, 60)):
        with mesh.placed(yaw=yaw, roll=roll):
            mesh.lathe([(0.11, 0.26), (0, 0.62)], BRIGHT, sides=3)
    return mesh


@cache
def bell() -> Mesh:
    """It hangs from the origin."""
    mesh = plain()
    mesh.lathe([(0.5, -1), (0.46, -0.88)], shining(HOLY), sides=8)
    mesh.lathe([(0.46, -0.88), (0.32, -0.68), (0.27, -0.3), (0.16, -0.16), (0.05, -0.13), (0.07, 0)], GOLD, sides=8)
    with mesh.placed((0, -1.08, 0)):
        ball(mesh, 0.11, DARK, sides=4)
    return mesh


@cache
def crown() -> Mesh:
    mesh = plain()
    mesh.loft(
        [[(x, y, z) for x, z in regular((0, 0), r, 7, -90)] for r, y in ((0.42, 0), (0.46, 0.2))], GOLD, closed=False
    )
    for x, z in regular((0, 0), 0.44, 7, -90):
        with mesh.placed((x, 0.16, z)):
            mesh.lathe([(0.16, 0), (0, 0.45)], GOLD, sides=3)
    return mesh


@cache
def flask(colour: Colour) -> Mesh:
    mesh = plain()
    mesh.lathe([(0, -0.42), (0.26, -0.4), (0.38, -0.15), (0.3, 0.1)], shining(colour), sides=6)
    mesh.lathe([(0.3, 0.1), (0.11, 0.24), (0.11, 0.44), (0.17, 0.5)], BRIGHT, sides=6, cap=HAFT)
    return mesh
