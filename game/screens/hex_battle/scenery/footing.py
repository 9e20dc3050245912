"""Rough ground. It is low, and leaves the middle of the hex bare for a unit or a mark."""

from game.hud.theme import rgb
from game.scene.mesh import Mesh, Paint, ring_at
from game.screens.hex_battle.scenery.flat import panel, shaded
from game.screens.hex_battle.scenery.plot import Builder, Plot

_SEDGE = Paint(rgb("#62653a"), glow=0.25)
_PUDDLE = Paint(rgb("#2c3a3d"), metal=0.3, wear=0.3, glow=0.3)
_CLOD = Paint(rgb("#4a453a"), wear=1.2)


def rubble(paint: Paint) -> Builder:
    def build(mesh: Mesh, plot: Plot) -> None:
        for index, (x, z) in enumerate(plot.scatter(5, 0.25, 0.33)):
            _stone(mesh, plot, x, z, (0.17, 0.1, 0.14, 0.09, 0.12)[index], shaded(paint, 0.05 + index % 3 * 0.12))

    return build


def mud(mesh: Mesh, plot: Plot) -> None:
    """A puddle among stones and tussocks."""
    outline = [(x * 1.15, z * 0.85) for x, z in plot.scatter(8, 0.22, 0.27)]
    mesh.face(ring_at(outline, 0.004), _PUDDLE, fringed=False)
    for index, (x, z) in enumerate(plot.scatter(5, 0.3, 0.36)):
        if index % 2:
            _stone(mesh, plot, x, z, 0.12, _CLOD)
            continue
        for lean, top in (-0.11, 0.17), (0.01, 0.25), (0.12, 0.16):
            panel(mesh, ((x - 0.04, 0), (x + 0.04, 0), (x + lean, top)), z + lean / 20, _SEDGE)


def _stone(mesh: Mesh, plot: Plot, x: float, z: float, size: float, paint: Paint) -> None:
    with mesh.placed((x, -0.02, z), plot.chance.uniform(0, 90), pitch=12):
        mesh.lathe([(size, 0), (size * 0.7, size * 0.75)], paint, sides=4)
