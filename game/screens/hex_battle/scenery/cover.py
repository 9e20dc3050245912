"""Cover: one low thing of leaves, wood or sacking, at the back of a tile. What blocks is tall, and has no tile."""

from game.hud.theme import rgb
from game.scene.mesh import Mesh, Paint
from game.screens.hex_battle.scenery.flat import beam, pane, panel, shaded
from game.screens.hex_battle.scenery.plot import Plot

_LEAVES = Paint(rgb("#3c4826"), wear=1.8, glow=0.08)
_BERRY = Paint(rgb("#9a3428"), glow=0.4)
_PLANK = Paint(rgb("#6a5439"), wear=1.0, glow=0.15)
_PEW = Paint(rgb("#57432f"), wear=0.8, glow=0.15)
_SACK = Paint(rgb("#6e6145"), wear=0.9, glow=0.08)


def bushes(mesh: Mesh, plot: Plot) -> None:
    side = plot.chance.choice((-1, 1))
    for x, z, size, shade in (0.03, 0.29, 0.25, 0.01), (-0.27, 0.17, 0.19, 0.16), (0.29, 0.16, 0.16, 0.24):
        with mesh.placed((side * x, 0, z), scale=size):
            mesh.lathe([(0.85, 0), (1.05, 0.7), (0.55, 1.35)], shaded(_LEAVES, shade), sides=6, turn=x * 90)
    for x, y, z in (-0.04, 0.26, 0.06), (0.1, 0.2, 0.02), (-0.28, 0.19, -0.01):
        x *= side
        panel(mesh, ((x, y - 0.04), (x + 0.03, y), (x, y + 0.04), (x - 0.03, y)), z, _BERRY)


def barricade(mesh: Mesh, plot: Plot) -> None:
    """Planks on stakes, and a barrel."""
    side = plot.chance.choice((-1, 1))
    with mesh.placed((-side * 0.05, 0, 0.2), side * 9, pitch=-16):
        for x in -0.27, 0, 0.27:
            panel(
                mesh, ((x - 0.045, 0), (x + 0.045, 0), (x + 0.045, 0.42), (x - 0.02, 0.52)), 0.012, shaded(_PLANK, 0.3)
            )
        beam(mesh, (-0.38, 0.1), (0.38, 0.11), 0.13, 0, shaded(_PLANK, 0.12))
        beam(mesh, (-0.4, 0.27 + side * 0.03), (0.38, 0.3 - side * 0.03), 0.13, 0, _PLANK)
    with mesh.placed((side * 0.34, 0, 0.04)):
        mesh.lathe([(0.1, 0), (0.13, 0.14), (0.1, 0.28)], shaded(_PLANK, 0.15), sides=6, cap=shaded(_PLANK, 0.5))


def sandbags(mesh: Mesh, plot: Plot) -> None:
    bags = (-0.29, 0, 0.17), (0, 0, 0.24), (0.29, 0, 0.17), (-0.15, 0.13, 0.25), (0.15, 0.13, 0.25)
    for index, (x, y, z) in enumerate(bags):
        with mesh.placed((x, y, z), -x * 70, scale=(0.17, 0.15, 0.12)):
            mesh.lathe([(1.05, 0), (0.8, 1)], shaded(_SACK, (0.22, 0.32, 0.18, 0.01, 0.09)[index]), sides=6, turn=0)


def pew(mesh: Mesh, plot: Plot) -> None:
    """One end has given way."""
    side = plot.chance.choice((-1, 1))
    with mesh.placed((0, 0.02, 0.21), side * 8, roll=side * 7):
        mesh.box((0, 0.14, -0.02), (0.7, 0.05, 0.18), _PEW)
        with mesh.placed((0, 0.16, 0.07), pitch=-14):
            pane(mesh, -0.35, 0.35, 0, 0.15, 0, shaded(_PEW, 0.35))
            pane(mesh, -0.255 - side * 0.095, 0.255 - side * 0.095, 0.18, 0.3, 0, _PEW)
        mesh.box((-side * 0.37, 0.17, 0), (0.06, 0.46, 0.26), shaded(_PEW, 0.15))
        mesh.box((side * 0.37, 0.14, 0), (0.06, 0.26, 0.26), shaded(_PEW, 0.15))
