"""Rough ground and cover. Both leave the middle of the hex bare, for a unit or a mark."""

from collections.abc import Iterator

from game.hud.theme import rgb
from game.scene.mesh import Mesh, Paint
from game.screens.hex_battle.scenery.buildings import MASONRY
from game.screens.hex_battle.scenery.plot import Builder, Plot

_ROOT = Paint(rgb("#5c4a36"), wear=1.2)
_SEDGE = Paint(rgb("#75763f"), glow=0.25)
_LEAVES = Paint(rgb("#3a522f"), wear=1.4)
_STAKE = Paint(rgb("#66563f"), wear=1.3)
_PARAPET = MASONRY._replace(colour=rgb("#68645d"))

# Rough ground


def rubble(paint: Paint) -> Builder:
    def build(mesh: Mesh, plot: Plot) -> None:
        for x, z in [*plot.scatter(9, 0.3, 0.4), *plot.scatter(3, 0.17, 0.23)]:
            size = plot.chance.uniform(0.07, 0.12)
            with mesh.placed((x, 0, z), plot.chance.uniform(0, 90), scale=(size * 1.2, size, size * 0.85)):
                mesh.lathe([(1, 0), (0, 0.8)], paint, sides=4)

    return build


def roots(mesh: Mesh, plot: Plot) -> None:
    for x, z in plot.scatter(7, 0.24, 0.33):
        with mesh.placed((x, 0.01, z), plot.chance.uniform(0, 360), roll=-90):
            mesh.lathe([(0, -0.2), (0.055, -0.08), (0, 0.22)], _ROOT, sides=3)
            with mesh.placed(pitch=35):
                mesh.lathe([(0.035, 0), (0, plot.chance.uniform(0.14, 0.2))], _ROOT, sides=3)


def mud(mesh: Mesh, plot: Plot) -> None:
    rubble(Paint(rgb("#54412b"), metal=0.3, wear=0.6))(mesh, plot)
    for x, z in plot.scatter(4, 0.28, 0.38):
        for roll in -32, 0, 32:
            with mesh.placed((x, 0, z), roll=roll):
                mesh.face([(-0.025, 0, 0), (0.025, 0, 0), (0, 0.19, 0)], _SEDGE)


# Cover


def parapet(mesh: Mesh, plot: Plot) -> None:
    for height in _along_the_rim(mesh, plot):
        mesh.box((0, height * 0.3, 0), (0.12, height * 0.6, 0.5), _PARAPET)
        for z in -0.16, 0.16:
            mesh.box((0, height * 0.8, z), (0.125, height * 0.4, 0.18), _PARAPET)


def bushes(mesh: Mesh, plot: Plot) -> None:
    for height in _along_the_rim(mesh, plot):
        for z in -0.16, 0, 0.16:
            size = 0.115, height * plot.chance.uniform(0.9, 1.2), 0.135
            with mesh.placed((0, 0, z), plot.chance.uniform(-30, 30), scale=size):
                mesh.lathe([(0.8, 0), (1, 0.6), (0, 1.1)], _LEAVES, sides=4)


def palisade(mesh: Mesh, plot: Plot) -> None:
    for height in _along_the_rim(mesh, plot):
        for z in -0.19, -0.065, 0.065, 0.19:
            top = height * plot.chance.uniform(1.1, 1.35)
            with mesh.placed((0, 0, z)):
                mesh.lathe([(0.065, 0), (0.065, top * 0.7), (0, top)], _STAKE, sides=3)


def _along_the_rim(mesh: Mesh, plot: Plot) -> Iterator[float]:
    """Places what is built on each slanting side in turn, and yields its height: the near ones hide no unit."""
    for way in (30, 150, 210, 330) if plot.turn else (60, 120, 240, 300):
        with mesh.placed(yaw=way), mesh.placed((0.41, 0, 0)):
            yield 0.25 if way < 180 else 0.15
