"""What masons have left on a field: a statue, a tower and a chapel."""

from game.hud.canvas import regular
from game.hud.theme import rgb
from game.scene.mesh import Mesh, Paint
from game.scene.parts import GILT, plate
from game.screens.hex_battle.scenery.flat import DARK, LAMPLIGHT, beam, pane, panel, shaded, slit
from game.screens.hex_battle.scenery.masonry import MASONRY, courses
from game.screens.hex_battle.scenery.nature import boulder
from game.screens.hex_battle.scenery.plot import Plot

_STONE = Paint(rgb("#5a5a5b"), wear=1.1, glow=0.15)
_MARBLE = Paint(rgb("#70746f"), wear=1.2, glow=0.15)
_GLASS = Paint(rgb("#5a4690"), wear=1.6, glow=0.7)


def statue(mesh: Mesh, plot: Plot) -> None:
    """An angel with a broken wing. Its high, square pedestal tells it from a unit."""
    with mesh.placed((0, 0, -0.18)):
        mesh.box((0, 0.04, 0), (0.66, 0.08, 0.56), MASONRY)
        mesh.box((0, 0.22, 0), (0.46, 0.3, 0.4), _STONE)
        pane(mesh, -0.13, 0.13, 0.16, 0.28, -0.205, shaded(GILT, 0.3))
        with mesh.placed((0, 0.37, 0), pitch=-10):
            mesh.lathe([(0.17, 0), (0.1, 0.38), (0.16, 0.56), (0.05, 0.63)], _MARBLE, sides=5)
            mesh.lathe([(0.05, 0.62), (0.09, 0.7), (0.05, 0.8)], _MARBLE, sides=5)
            panel(mesh, ((-0.08, 0.54), (-0.3, 0.86), (-0.42, 0.6), (-0.33, 0.16)), 0.06, shaded(_MARBLE, 0.15))
            panel(mesh, ((0.08, 0.54), (0.22, 0.36), (0.33, 0.58), (0.24, 0.76)), 0.06, shaded(_MARBLE, 0.15))
            beam(mesh, (0, 0.02), (0, 0.5), 0.045, -0.17, MASONRY)
            beam(mesh, (-0.1, 0.4), (0.1, 0.4), 0.04, -0.17, MASONRY)


def tower(mesh: Mesh, plot: Plot) -> None:
    """Square, so that it sits well in a wall."""
    half, front, back, top = 0.33, -0.48, -0.02, 1.02
    mesh.box((0, top / 2, (front + back) / 2), (2 * half, top, back - front), shaded(_STONE, 0.35))
    courses(mesh, (-half, front - 0.002), (half, front - 0.002), top, _STONE, 5, 2)
    slit(mesh, 0, 0, front - 0.015, 0.11, 0.38, DARK)
    slit(mesh, 0, 0.62, front - 0.015, 0.045, 0.26, LAMPLIGHT)
    for x, z in (-1, front), (0, front), (1, front), (-1, back - 0.08), (0, back - 0.08), (1, back - 0.08):
        mesh.box((x * 0.28, top + 0.05, z + 0.03), (0.17, 0.2, 0.13), _STONE)


def chapel(mesh: Mesh, plot: Plot) -> None:
    """A gable with a rose window. Of a ruin that takes several hexes, the others are the broken walls of its nave."""
    if any(way >= 180 for way in plot.toward(["chapel"])):
        _nave(mesh, plot)
        return
    for x, height in (-0.38, 0.55), (0.38, 0.32):
        mesh.box((x, height / 2, -0.06), (0.13, height, 0.56), MASONRY)
    with mesh.placed((0, 0, -0.38), pitch=-4):
        plate(mesh, ((-0.46, 0), (0.46, 0), (0.46, 0.62), (0.2, 1.0), (0, 1.22), (-0.46, 0.72)), _STONE, 0.12)
        slit(mesh, 0, 0, -0.065, 0.19, 0.58, shaded(_MARBLE, 0.01))
        slit(mesh, 0, 0, -0.07, 0.13, 0.5, DARK)
        panel(mesh, regular((0, 0.8), 0.17, 8), -0.065, DARK)
        panel(mesh, regular((0, 0.8), 0.125, 8), -0.07, _GLASS)
        for start, end in ((-0.13, 0.8), (0.13, 0.8)), ((0, 0.67), (0, 0.93)):
            beam(mesh, start, end, 0.025, -0.075, DARK)
        beam(mesh, (0, 1.16), (0, 1.48), 0.065, -0.06, _MARBLE)
        beam(mesh, (-0.13, 1.35), (0.13, 1.35), 0.065, -0.06, _MARBLE)


def _nave(mesh: Mesh, plot: Plot) -> None:
    with mesh.placed((0, 0, -0.15), pitch=-6):
        plate(mesh, ((-0.5, 0), (0.02, 0), (0.02, 0.82), (-0.22, 0.98), (-0.5, 0.88)), _STONE, 0.16)
        plate(mesh, ((0.02, 0), (0.5, 0), (0.5, 0.4), (0.02, 0.66)), shaded(_STONE, 0.15), 0.16)
        slit(mesh, -0.24, 0.26, -0.085, 0.1, 0.54, DARK)
        slit(mesh, -0.24, 0.3, -0.09, 0.06, 0.44, _GLASS)
    boulder(mesh, plot, (0.24, -0.34), 0.12, MASONRY)
