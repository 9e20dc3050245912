"""Rough ground and cover. Both leave the middle of the hex bare, for a unit or a mark."""

from collections.abc import Iterator

from game.hud.theme import rgb
from game.scene.mesh import Mesh, Paint
from game.screens.hex_battle.scenery.buildings import MASONRY
from game.screens.hex_battle.scenery.nature import boulder
from game.screens.hex_battle.scenery.plot import Builder, Plot

_ROOT = Paint(rgb("#5c4a36"), wear=1.2)
_SEDGE = Paint(rgb("#75763f"))
_LEAVES = Paint(rgb("#3a522f"), wear=1.4)
_STAKE = Paint(rgb("#66563f"), wear=1.3)
_PARAPET = MASONRY._replace(colour=rgb("#7a756c"))

# Rough ground


def rubble(paint: Paint) -> Builder:
    def build(mesh: Mesh, plot: Plot) -> None:
        for x, z in [*plot.scatter(10, 0.3, 0.41), *plot.scatter(4, 0.17, 0.23)]:
            size = plot.chance.uniform(0.055, 0.105)
            with mesh.placed((x, 0, z), plot.chance.uniform(0, 90), scale=(size * 1.2, size, size * 0.85)):
                mesh.lathe([(1, 0), (0.6, 0.75)], paint, sides=4)

    return build


def roots(mesh: Mesh, plot: Plot) -> None:
    for x, z in plot.scatter(8, 0.24, 0.33):
        with mesh.placed((x, 0.01, z), plot.chance.uniform(0, 360), roll=-90):
            mesh.lathe([(0.02, -0.17), (0.05, -0.12), (0.035, 0.04)], _ROOT, sides=4)
            for pitch in -35, 30:
                with mesh.placed((0, 0.02, 0), pitch=pitch):
                    mesh.lathe([(0.03, 0), (0, plot.chance.uniform(0.12, 0.2))], _ROOT, sides=3)
    for at in plot.scatter(4, 0.2, 0.4):
        boulder(mesh, plot, at, 0.06, MASONRY)


def mud(mesh: Mesh, plot: Plot) -> None:
    rubble(Paint(rgb("#54412b"), metal=0.3, wear=0.6))(mesh, plot)
    for x, z in plot.scatter(4, 0.28, 0.38):
        for roll in -32, 0, 32:
            with mesh.placed((x, 0, z), roll=roll):
                mesh.lathe([(0.022, 0), (0, 0.17)], _SEDGE, sides=3)


# Cover


def parapet(mesh: Mesh, plot: Plot) -> None:
    for height in _along_the_rim(mesh):
        mesh.box((0, height * 0.3, 0), (0.12, height * 0.6, 0.5), _PARAPET)
        for z in -0.16, 0.16:
            mesh.box((0, height * 0.8, z), (0.125, height * 0.4, 0.18), _PARAPET)


def bushes(mesh: Mesh, plot: Plot) -> None:
    for height in _along_the_rim(mesh):
        for z in -0.16, 0, 0.16:
            size = 0.115, height * plot.chance.uniform(0.9, 1.2), 0.135
            with mesh.placed((0, 0, z), plot.chance.uniform(-30, 30), scale=size):
                mesh.lathe([(0.7, 0), (1, 0.55), (0.45, 1)], _LEAVES, sides=5)


def palisade(mesh: Mesh, plot: Plot) -> None:
    for height in _along_the_rim(mesh):
        for z in -0.19, -0.065, 0.065, 0.19:
            top = height * plot.chance.uniform(1.1, 1.35)
            with mesh.placed((0, 0, z)):
                mesh.lathe([(0.065, 0), (0.065, top * 0.7), (0, top)], _STAKE, sides=4)


def _along_the_rim(mesh: Mesh) -> Iterator[float]:
    """Places what is built on each slanting side in turn, and yields its height: the near ones hide no unit."""
    for way in 60, 120, 240, 300:
        with mesh.placed(yaw=way), mesh.placed((0.41, 0, 0)):
            yield 0.25 if way < 180 else 0.15
