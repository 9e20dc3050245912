"""Obstacles that nobody built. Each is low or thin enough to leave the hex behind it in sight."""

from collections.abc import Iterator

from game.hud.canvas import polar
from game.hud.rect import Point
from game.hud.theme import blend, rgb
from game.scene.mesh import Mesh, Paint, Place
from game.screens.hex_battle.scenery.plot import Builder, Plot

ROCK = Paint(rgb("#4b4c53"), wear=1.1)
BARK = Paint(rgb("#45362a"), wear=1.2)
SNOW = Paint(rgb("#7d8a9b"), wear=0.5)
ICE = Paint(rgb("#41607a"), metal=0.4, wear=0.3, glow=0.08)
BASALT = Paint(rgb("#554e52"), metal=0.2, wear=1.2)
MOSSY = Paint(rgb("#434f3c"), wear=1.4)
_DEADWOOD = Paint(rgb("#4f493e"), wear=1.5)
_NEEDLES = Paint(rgb("#1c2d25"), wear=0.9, glow=0.1)
_YOUNG_NEEDLES = Paint(rgb("#35503a"))
_TIERS = (0.5, 0.1, 0.7), (0.37, 0.42, 0.95), (0.23, 0.74, 1.2)
"""Of a pine: the radius, the bottom and the top of each."""


def boulder(mesh: Mesh, plot: Plot, at: Point, size: float, paint: Paint = ROCK) -> None:
    chance = plot.chance
    stretch = size, size * chance.uniform(0.85, 1.15), size * chance.uniform(0.75, 0.95)
    with mesh.placed((at[0], -0.02, at[1]), chance.uniform(0, 360), chance.uniform(-9, 9), scale=stretch):
        mesh.lathe([(0.85, 0), (1, 0.55), (0.55, 1.25)], paint, sides=5)


def rocks(mesh: Mesh, plot: Plot, paint: Paint = ROCK) -> None:
    for at, size in ((-0.05, 0.04), 0.37), ((0.27, -0.15), 0.2), ((-0.2, -0.3), 0.13):
        boulder(mesh, plot, at, size, paint)


def pine(mesh: Mesh, at: Point, size: float, crown: Paint = _YOUNG_NEEDLES, tiers: int = 3) -> None:
    """Its tiers are ragged, and paler toward the top, so that they are told apart from above too."""
    with mesh.placed((at[0], 0, at[1]), scale=size):
        for tier, (radius, low, top) in enumerate(_TIERS[-tiers:], 3 - tiers):
            paint = _NEEDLES._replace(colour=blend(_NEEDLES.colour, crown.colour, (0, 0.4, 1)[tier]))
            drop = _TIERS[-tiers][1] - 0.1
            mesh.add(_boughs, (radius, low - drop, top - drop, tier * 30), paint, fringed=False)


def _boughs(radius: float, low: float, top: float, turn: int) -> Iterator[list[Place]]:
    notch = low + (top - low) * 0.2
    for way in range(turn, turn + 360, 60):
        (a, b), (x, z), (c, d) = polar(radius * 0.68, way - 30), polar(radius, way), polar(radius * 0.68, way + 30)
        yield [(0, top, 0), (a, notch, b), (x, low, z), (c, notch, d)]


def pines(mesh: Mesh, plot: Plot, crown: Paint = _YOUNG_NEEDLES) -> None:
    """One tree fills the hex, and a young one stands between it and the next."""
    pine(mesh, (plot.chance.uniform(-0.06, 0.06), -0.1), plot.chance.choice((1.0, 1.12)), crown)
    for at in _gaps(plot)[:1]:
        pine(mesh, at, 0.95, crown, tiers=2)


def snowy_pines(mesh: Mesh, plot: Plot) -> None:
    pines(mesh, plot, SNOW)


def stump(mesh: Mesh, plot: Plot) -> None:
    mesh.lathe([(0.4, 0), (0.22, 0.12), (0.17, 0.4)], _DEADWOOD, sides=6, cap=Paint(rgb("#15110d")))
    for x, z in plot.scatter(4, 0.1, 0.11):
        with mesh.placed((x, 0.36, z)):
            mesh.lathe([(0.09, 0), (0, plot.chance.uniform(0.18, 0.4))], _DEADWOOD, sides=3)
    for roll in -48, 36:
        with mesh.placed((roll / 500, 0.26, 0), plot.chance.uniform(-30, 30), roll=roll):
            mesh.lathe([(0.06, 0), (0, 0.46)], _DEADWOOD, sides=4)


def old_tree(mesh: Mesh, plot: Plot) -> None:
    mesh.lathe([(0.3, 0), (0.13, 0.1), (0.095, 0.5), (0, 1.0)], _DEADWOOD, sides=5)
    for height, roll, length in (0.3, -58, 0.5), (0.42, 52, 0.52), (0.58, -34, 0.4):
        with mesh.placed((0, height, 0), plot.chance.uniform(-35, 35), roll=roll):
            mesh.lathe([(0.07, 0), (0, length)], _DEADWOOD, sides=4)
            with mesh.placed((0, length * 0.5, 0), roll=-roll):
                mesh.lathe([(0.035, 0), (0, 0.28)], _DEADWOOD, sides=3)


def spike(mesh: Mesh, plot: Plot, at: Point, size: float, paint: Paint = ICE) -> None:
    with mesh.placed((at[0], -0.02, at[1]), roll=at[0] * 50 + plot.chance.uniform(-8, 8), scale=size):
        mesh.lathe([(0.15, 0), (0.19, 0.45), (0, 0.72)], paint, sides=5)


def spikes(mesh: Mesh, plot: Plot, paint: Paint = ICE) -> None:
    for x, z, size in (0, 0.03, 1.2), (-0.22, -0.12, 0.75), (0.22, -0.14, 0.85):
        spike(mesh, plot, (x, z), size, paint)


def crags(paint: Paint) -> Builder:
    def build(mesh: Mesh, plot: Plot) -> None:
        spikes(mesh, plot, paint)
        for at in _gaps(plot)[:1]:
            boulder(mesh, plot, at, 0.3, paint)

    return build


def snags(mesh: Mesh, plot: Plot) -> None:
    stump(mesh, plot)
    for at in _gaps(plot):
        boulder(mesh, plot, at, 0.3, MOSSY)
        spike(mesh, plot, (at[0], at[1] - 0.15), 0.6, BARK)


def _gaps(plot: Plot) -> list[Point]:
    """Where this obstacle meets the next. Each gap is filled from one of its two hexes."""
    return [polar(0.5, way) for way in plot.toward(["obstacle", "tree"]) if way < 180]
