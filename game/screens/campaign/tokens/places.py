"""What stands on the plinth of a stop where nobody fights, and of one that is not known yet."""

from itertools import pairwise

from game.hud.canvas import polar, regular
from game.hud.theme import rgb
from game.scene.mesh import Mesh, Paint
from game.scene.parts import plate
from game.screens.campaign.tokens.parts import BONE, CANVAS, FLAME, GOLD, MASONRY, SHADE, WOOD
from game.screens.hex_battle.scenery.flat import pane, panel

_CRYSTAL = Paint(rgb("#7a4fe0"), metal=0.3, wear=0.1, glow=1.1)
_AWNING = Paint(rgb("#2a5a48"), wear=0.6)
_PAGE = Paint(rgb("#a89a78"), wear=0.5, glow=0.2)
_BINDING = Paint(rgb("#5a2a1c"), wear=0.8)
_MIST = Paint(rgb("#2c3340"), wear=0.8, glow=0.1)
_DOUBT = Paint(rgb("#6f7d96"), wear=0.5, glow=0.25)


def camp(mesh: Mesh) -> None:
    with mesh.placed((-0.08, 0, 0.12), yaw=18):
        front, back, half, ridge = -0.2, 0.24, 0.31, 0.52
        mesh.face([(-half, 0, front), (half, 0, front), (0, ridge, front)], CANVAS)
        mesh.face([(-0.13, 0, front - 0.005), (0.13, 0, front - 0.005), (0, 0.36, front - 0.005)], SHADE)
        mesh.face([(half, 0, front), (half, 0, back), (0, ridge, back), (0, ridge, front)], CANVAS)
        mesh.face([(-half, 0, back), (-half, 0, front), (0, ridge, front), (0, ridge, back)], CANVAS)
        with mesh.placed((0, ridge - 0.04, front)):
            mesh.lathe([(0.018, 0), (0.018, 0.16)], WOOD, sides=4)
    with mesh.placed((0.17, 0, -0.23)):
        for yaw in 30, -50:
            with mesh.placed(yaw=yaw):
                mesh.box((0, 0.025, 0), (0.28, 0.05, 0.05), WOOD)
        mesh.lathe([(0.06, 0.04), (0.1, 0.12), (0, 0.36)], FLAME, sides=5)


def shop(mesh: Mesh) -> None:
    mesh.box((0, 0.11, 0.04), (0.56, 0.22, 0.3), WOOD, bevel=0.02)
    for x in -0.28, 0.28:
        mesh.box((x, 0.3, 0.04), (0.04, 0.6, 0.04), WOOD)
    for stripe in range(5):
        left, paint = -0.36 + stripe * 0.144, CANVAS if stripe % 2 else _AWNING
        right = left + 0.144
        mesh.face([(left, 0.56, -0.06), (right, 0.56, -0.06), (right, 0.72, 0.26), (left, 0.72, 0.26)], paint)
        mesh.face([(left + 0.072, 0.45, -0.08), (right, 0.56, -0.06), (left, 0.56, -0.06)], paint)
    for x, z, height in (-0.12, -0.25, 0.16), (0.06, -0.3, 0.07), (0.2, -0.21, 0.11):
        with mesh.placed((x, 0, z)):
            mesh.lathe([(0.085, 0), (0.085, height)], GOLD, sides=6)


def shrine(mesh: Mesh) -> None:
    mesh.lathe([(0.2, 0), (0.2, 0.07), (0.12, 0.09), (0.1, 0.2), (0.15, 0.24)], MASONRY, sides=6)
    mesh.lathe([(0, 0.3), (0.15, 0.54), (0, 0.92)], _CRYSTAL, sides=4, turn=20)
    for index, (x, z) in enumerate(regular((0, 0), 0.32, 4, 0)[:3]):
        with mesh.placed((x, 0, z)):
            height = 0.36 if index == 1 else 0.5
            mesh.lathe([(0.1, 0), (0.075, height), (0, height + 0.09)], MASONRY, sides=4)


def event(mesh: Mesh) -> None:
    """An open book on a lectern, by a candle."""
    mesh.lathe([(0.17, 0), (0.06, 0.08), (0.06, 0.3)], WOOD, sides=4)
    with mesh.placed((0, 0.2, -0.2), pitch=-42):
        pane(mesh, -0.4, 0.4, -0.04, 0.5, 0.02, _BINDING)
        for side in -1, 1:
            with mesh.placed(yaw=side * -12):
                left, right = sorted((side * 0.012, side * 0.36))
                mesh.face([(left, 0, 0), (right, 0, 0), (right, 0.47, 0), (left, 0.47, 0)], _PAGE)
                for y in 0.1, 0.22, 0.34:
                    pane(mesh, left + 0.06, right - 0.06, y, y + 0.04, -0.005, WOOD)
        panel(mesh, ((-0.03, -0.15), (0.04, -0.13), (0.03, 0.1), (-0.02, 0.1)), -0.03, GOLD)
    with mesh.placed((0.2, 0, 0.28)):
        mesh.lathe([(0.05, 0), (0.05, 0.68)], BONE, sides=4)
        mesh.lathe([(0.02, 0.68), (0.06, 0.75), (0, 0.94)], FLAME, sides=4)


def unknown(mesh: Mesh) -> None:
    """A question mark over a bank of mist."""
    for x, z, size in (-0.2, 0.02, 0.22), (0.2, 0.06, 0.24), (0, 0.2, 0.22):
        with mesh.placed((x, 0, z), scale=size):
            mesh.lathe([(1, 0), (0.75, 0.5), (0, 0.75)], _MIST, sides=6)
    with mesh.placed((0, 0.04, -0.24), pitch=-35, scale=0.88):
        outer, inner = ([polar(radius, it) for it in range(180, -80, -42)] for radius in (0.29, 0.14))
        edges = [((a, b + 0.7), (c, d + 0.7)) for (a, b), (c, d) in zip(outer, inner, strict=True)]
        edges[-1] = (0.075, 0.42), (-0.075, 0.52)
        for (a, b), (d, c) in pairwise([*edges, ((0.075, 0.27), (-0.075, 0.27))]):
            plate(mesh, (a, b, c, d), _DOUBT, 0.07)
        plate(mesh, regular((0, 0.11), 0.1, 6), _DOUBT, 0.07)
