"""What grows and lies round a field. The tall ones stand only behind it and at its sides."""

from game.hud.canvas import polar
from game.hud.theme import INK, blend, rgb
from game.scene.mesh import Mesh, Paint, ring_at
from game.screens.hex_battle.scenery.nature import BARK, BASALT, SNOW, boulder, pine
from game.screens.hex_battle.scenery.plot import Builder, Plot
from game.screens.hex_battle.scenery.relief import WATER_LEVEL

_FIRS = "#2f4836", "#2a4236", "#384d31"
_CROWNS = "#5a3a1e", "#3d4524", "#5c4a22"
_MOSS = Paint(rgb("#39452f"), wear=1.4)
_LAVA = Paint(rgb("#c2440f"), wear=1.4, glow=1.0)


def fir(mesh: Mesh, plot: Plot) -> None:
    pine(mesh, (0, 0), 1.25, Paint(rgb(plot.chance.choice(_FIRS))))


def snowy_fir(mesh: Mesh, plot: Plot) -> None:
    pine(mesh, (0, 0), 1.25, SNOW)


def oak(mesh: Mesh, plot: Plot) -> None:
    leaves = Paint(rgb(plot.chance.choice(_CROWNS)), wear=1.5)
    mesh.lathe([(0.16, 0), (0.06, 0.9)], BARK, sides=4)
    for x, y, z, size in (-0.2, 0.72, 0, 0.3), (0.2, 0.8, -0.04, 0.29), (0, 1.05, 0.06, 0.34):
        with mesh.placed((x, y, z), plot.chance.uniform(0, 72), scale=size):
            mesh.lathe([(1, 0), (0.75, 0.75), (0, 1.15)], leaves, sides=5)


def willow(mesh: Mesh, plot: Plot) -> None:
    with mesh.placed(roll=plot.chance.uniform(-10, 10)):
        mesh.lathe([(0.24, 0), (0.09, 0.25), (0.07, 1.1)], BARK, sides=4)
        mesh.lathe([(0.42, 1.05), (0.28, 1.3), (0, 1.4)], _MOSS, sides=6)
        for degrees in range(165, 390, 30):
            (x, z), (to_x, to_z) = polar(0.4, degrees - 17), polar(0.4, degrees + 17)
            tip = (x + to_x) * 0.56, plot.chance.uniform(0.15, 0.6), (z + to_z) * 0.56
            mesh.face([tip, (to_x, 1.08, to_z), (x, 1.08, z)], _MOSS._replace(glow=0.25))


def blades(colour: str, height: float, count: int = 5, heads: bool = False) -> Builder:
    """A clump of grass, or of reeds with their `heads`."""

    def build(mesh: Mesh, plot: Plot) -> None:
        for index, (x, z) in enumerate(plot.scatter(count, 0.03, height * 0.4)):
            top, lean = height * plot.chance.uniform(0.6, 1), x * 0.9
            paint = Paint(blend(rgb(colour), INK, plot.chance.uniform(0, 0.3)), glow=0.25)
            mesh.face([(x - 0.035, 0, z), (x + 0.035, 0, z), (x + lean, top, z)], paint, fringed=False)
            if heads and index % 3 == 0:
                head = [(x + lean + a, top + b, z) for a, b in ((0, -0.2), (0.035, -0.08), (0, 0.04), (-0.035, -0.08))]
                mesh.face(head, Paint(rgb("#5b3a22"), glow=0.3), fringed=False)

    return build


def stone(paint: Paint, size: float) -> Builder:
    def build(mesh: Mesh, plot: Plot) -> None:
        boulder(mesh, plot, (0, 0), size, paint)

    return build


def sunk(build: Builder) -> Builder:
    def in_water(mesh: Mesh, plot: Plot) -> None:
        with mesh.placed((0, WATER_LEVEL, 0)):
            build(mesh, plot)

    return in_water


def tor(paint: Paint, cap: Paint | None = None) -> Builder:
    def build(mesh: Mesh, plot: Plot) -> None:
        for x, z, radius, height in (-0.06, 0.08, 0.38, 1.1), (0.2, -0.16, 0.24, 0.5):
            with mesh.placed((x, -0.05, z), plot.chance.uniform(0, 72), plot.chance.uniform(-7, 7)):
                mesh.lathe([(radius, 0), (radius * 0.8, height * 0.65), (radius * 0.45, height)], paint, 5, cap=cap)

    return build


def toadstools(mesh: Mesh, plot: Plot) -> None:
    for index, (x, z) in enumerate(plot.scatter(3, 0.06, 0.14)):
        with mesh.placed((x, 0, z), scale=1 - index * 0.22):
            mesh.lathe([(0.09, 0.08), (0, 0.15)], Paint(rgb("#4f9a86"), glow=0.9), sides=4)


def pool(mesh: Mesh, plot: Plot) -> None:
    """Stagnant, with a lily's leaf on it."""
    outline = plot.scatter(7, 0.3, 0.44)
    for a, b in zip(outline, [*outline[1:], outline[0]], strict=True):
        mesh.face(ring_at([(0, 0), a, b], -0.004), Paint(rgb("#122624"), 0.4, 0.4, 0.35), fringed=False)
    mesh.face(ring_at([(x + 0.1, z) for x, z in plot.scatter(5, 0.08, 0.09)], 0), _MOSS._replace(glow=0.4))


def fissure(mesh: Mesh, plot: Plot) -> None:
    for x, z in plot.scatter(3, 0.3, 0.46):
        knee = x * 0.5 - z * 0.2, z * 0.5 + x * 0.2
        mesh.face(ring_at([(z * 0.12, -x * 0.12), knee, (-z * 0.12, x * 0.12)], 0), _LAVA, fringed=False)
        mesh.face(ring_at([(x * 0.4, z * 0.4), (x, z), knee], 0), _LAVA, fringed=False)


def vent(mesh: Mesh, plot: Plot) -> None:
    mesh.lathe([(0.42, 0), (0.24, 0.2), (0.16, 0.45)], BASALT, sides=5, turn=plot.chance.uniform(0, 72), cap=_LAVA)
