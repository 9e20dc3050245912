"""The one large thing by which each land is known. It stands beside the field, or behind a turned one."""

from game.hud.canvas import regular
from game.hud.theme import rgb
from game.scene.mesh import IRON, Mesh, Paint
from game.scene.parts import BONE, GILT, plate
from game.screens.hex_battle.scenery.flat import DARK, LAMPLIGHT, beam, pane, panel, shaded, slit
from game.screens.hex_battle.scenery.hazards import EMBERS, flame
from game.screens.hex_battle.scenery.masonry import courses
from game.screens.hex_battle.scenery.nature import ICE, SNOW, spike
from game.screens.hex_battle.scenery.plot import Builder, Plot

_STONE = Paint(rgb("#5f5e5c"), wear=1.0, glow=0.2)
_SLATE = Paint(rgb("#343c44"), wear=1.2, glow=0.15)
_BARK = Paint(rgb("#473c30"), wear=1.6, glow=0.45)
_TIMBER = Paint(rgb("#54402e"), wear=1.0, glow=0.3)
_GHOSTLIGHT = Paint(rgb("#3f9a80"), wear=0.5, glow=1.1)


def enlarged(build: Builder, size: float) -> Builder:
    def monument(mesh: Mesh, plot: Plot) -> None:
        with mesh.placed((0, 0, 0.2 * size), scale=size):
            build(mesh, plot)

    return monument


def hanging_oak(mesh: Mesh, plot: Plot) -> None:
    mesh.lathe([(0.62, 0), (0.33, 0.25), (0.25, 0.9), (0.32, 1.3)], _BARK, sides=6)
    slit(mesh, 0, 0.3, -0.3, 0.1, 0.45, DARK)
    for *bends, width in (
        ((-0.1, 1.1), (-0.55, 1.6), (-0.92, 1.7), (-1.0, 2.1), 0.3),
        ((0.1, 1.1), (0.5, 1.55), (0.9, 1.62), (1.02, 2.0), 0.3),
        ((0, 1.2), (-0.12, 1.8), (0.12, 2.2), (0.02, 2.6), 0.3),
        ((-0.5, 1.55), (-0.48, 2.0), (-0.66, 2.35), 0.15),
        ((0.45, 1.5), (0.56, 2.0), (0.44, 2.4), 0.15),
    ):
        for index in range(len(bends) - 1):
            beam(mesh, bends[index], bends[index + 1], width * 0.55**index, 0, _BARK, taper=0.55)
    for x, top in (-0.76, 1.64), (0.72, 1.58):
        beam(mesh, (x, top - 0.3), (x, top), 0.03, -0.02, BONE)
        slit(mesh, x, top - 0.85, -0.02, 0.15, 0.58, DARK)
        panel(mesh, regular((x, top - 0.52), 0.085, 6), -0.03, BONE)
        for across in -0.14, 0, 0.14:
            beam(mesh, (x + across, top - 0.85), (x + across * 0.8, top - 0.42), 0.03, -0.04, _STONE)
        pane(mesh, x - 0.17, x + 0.17, top - 0.9, top - 0.83, -0.04, _STONE)


def sunken_belfry(mesh: Mesh, plot: Plot) -> None:
    with mesh.placed((0, -0.12, 0), roll=7):
        mossy = _STONE._replace(colour=rgb("#565d50"))
        mesh.box((0, 0.85, 0), (0.9, 1.7, 0.8), mossy)
        courses(mesh, (-0.45, -0.41), (0.45, -0.41), 0.9, mossy, 4, 2)
        slit(mesh, 0, 0, -0.43, 0.18, 0.62, DARK)
        slit(mesh, 0, 0.98, -0.41, 0.27, 0.66, _GHOSTLIGHT)
        panel(mesh, ((-0.19, 1.06), (0.19, 1.06), (0.08, 1.42), (-0.08, 1.42)), -0.42, GILT)
        mesh.lathe([(0.76, 1.68), (0.3, 2.0), (0, 2.7)], _SLATE, sides=4)


def mausoleum(mesh: Mesh, plot: Plot) -> None:
    """A flight of stairs leads to its door."""
    for step in range(5):
        near, top = -0.8 + step * 0.15, 0.13 * (step + 1)
        pane(mesh, -0.5, 0.5, top - 0.13, top, near, shaded(_STONE, 0.5))
        mesh.face(
            [(-0.5, top, near), (0.5, top, near), (0.5, top, near + 0.16), (-0.5, top, near + 0.16)], _STONE, False
        )
    plate(mesh, [(-0.7, 0), (0.7, 0), (0.7, 1.65), (-0.7, 1.65)], shaded(_STONE, 0.3), 0.6, ahead=-0.25)
    plate(mesh, [(-0.82, 1.65), (0.82, 1.65), (0, 2.15)], _STONE, 0.72, ahead=-0.22)
    slit(mesh, 0, 0.65, -0.06, 0.3, 0.92, DARK)
    slit(mesh, 0, 0.65, -0.07, 0.17, 0.68, _GHOSTLIGHT)
    panel(mesh, regular((0, 1.84), 0.12, 6), -0.15, DARK)
    for x in -0.6, 0.6:
        mesh.box((x, 0.82, -0.12), (0.18, 1.64, 0.16), _STONE)
        mesh.box((x, 0.22, -0.48), (0.2, 0.44, 0.56), shaded(_STONE, 0.15))


def giants_sword(mesh: Mesh, plot: Plot) -> None:
    steel = Paint(rgb("#6d7c90"), metal=0.4, wear=0.9, glow=0.25)
    mesh.lathe([(0.85, 0), (0.4, 0.3)], SNOW, sides=6)
    for x, z, size in (-0.45, -0.1, 1.1), (0.45, -0.05, 1.35), (0.12, -0.4, 0.75):
        spike(mesh, plot, (x, z), size, ICE)
    with mesh.placed(roll=8):
        pane(mesh, -0.2, 0, 0, 1.75, 0, steel)
        pane(mesh, 0, 0.2, 0, 1.75, 0, shaded(steel, 0.35))
        for y in 0.7, 1.05, 1.4:
            panel(mesh, ((0, y - 0.13), (0.07, y), (0, y + 0.13), (-0.07, y)), -0.01, Paint(rgb("#58b0e0"), glow=1.2))
        mesh.box((0, 1.82, 0), (1.2, 0.17, 0.18), GILT)
        mesh.box((0, 2.15, 0), (0.15, 0.5, 0.13), IRON)
        plate(mesh, regular((0, 2.48), 0.17, 6), GILT, 0.15)


def burning_mill(mesh: Mesh, plot: Plot) -> None:
    mesh.lathe([(0.62, 0), (0.42, 1.45)], shaded(_STONE, 0.15), sides=6, cap=EMBERS)
    slit(mesh, 0, 0, -0.55, 0.15, 0.5, LAMPLIGHT)
    with mesh.placed((0, 1.4, 0)):
        for x, z, height in (-0.2, 0.05, 0.85), (0.22, 0.05, 0.95), (0, -0.05, 1.25):
            flame(mesh, x, z, height, stir=0.25)
    for roll, length in (35, 1), (125, 1), (215, 0.6), (305, 1):
        with mesh.placed((0, 1.35, -0.56), roll=roll):
            beam(mesh, (0, 0), (0, 1.1 * length), 0.08, -0.01, _TIMBER)
            pane(mesh, 0.04, 0.3, 0.3, 1.05 * length, 0, Paint(rgb("#7a6c56"), wear=2, glow=0.2))
