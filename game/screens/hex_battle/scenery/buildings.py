"""Obstacles that somebody built."""

from game.hud.canvas import regular
from game.hud.theme import rgb
from game.scene.mesh import Mesh, Paint, grown, ring_at
from game.scene.parts import BONE, GILT, WOOD, gem, plate, rod
from game.screens.hex_battle.scenery.flat import DARK, LAMPLIGHT, pane, panel, shaded, slit
from game.screens.hex_battle.scenery.masonry import DRESSED, MASONRY
from game.screens.hex_battle.scenery.nature import boulder
from game.screens.hex_battle.scenery.plot import Plot

_CLOTH = Paint(rgb("#4d2450"), wear=0.8, glow=0.1)
_VELVET = Paint(rgb("#3c1c44"), wear=0.6, glow=0.4)
_GOLD = GILT._replace(colour=rgb("#9a7a3c"), glow=0.45)


def broken_column(mesh: Mesh, plot: Plot) -> None:
    mesh.box((0, 0.06, 0), (0.62, 0.12, 0.62), MASONRY, bevel=0.03)
    height, shaft = plot.chance.uniform(0.42, 0.62), regular((0, 0), 0.21, 8)
    snapped = [(x, height + 0.5 * x - 0.25 * z, z) for x, z in shaft]
    mesh.loft([ring_at(grown(shaft, 0.05), 0.12), ring_at(shaft, 0.2), snapped], MASONRY)
    boulder(mesh, plot, (0.34, -0.22), 0.1, MASONRY)


def pillar(mesh: Mesh, plot: Plot) -> None:
    mesh.box((0, 0.07, -0.1), (0.56, 0.14, 0.56), MASONRY)
    with mesh.placed((0, 0, -0.1)):
        mesh.lathe([(0.22, 0.14), (0.18, 0.8), (0.24, 0.92)], DRESSED, sides=6, cap=shaded(MASONRY, 0.2))


def tent(mesh: Mesh, plot: Plot) -> None:
    mesh.lathe([(0.45, 0), (0.36, 0.24), (0, 0.62)], Paint(rgb("#665e4b"), wear=1.2), sides=6)
    mesh.face([(-0.13, 0, -0.4), (0.13, 0, -0.4), (0, 0.25, -0.325)], DARK)
    rod(mesh, 0.76, WOOD)


def grave(mesh: Mesh, plot: Plot) -> None:
    mesh.box((0, 0.05, -0.08), (0.4, 0.1, 0.62), Paint(rgb("#4d463e"), wear=1.5))
    with mesh.placed((0, 0, 0.2), plot.chance.uniform(-12, 12), roll=plot.chance.uniform(-9, 9)):
        if plot.chance.random() < 0.5:
            mesh.box((0, 0.31, 0), (0.13, 0.62, 0.1), DRESSED)
            mesh.box((0, 0.42, 0), (0.42, 0.12, 0.09), DRESSED)
        else:
            plate(mesh, [(-0.21, 0), (0.21, 0), (0.21, 0.4), (0.1, 0.54), (-0.1, 0.54), (-0.21, 0.4)], DRESSED, 0.1)
            pane(mesh, -0.02, 0.02, 0.18, 0.44, -0.055, DARK)
            pane(mesh, -0.09, 0.09, 0.34, 0.38, -0.055, DARK)


def altar(mesh: Mesh, plot: Plot) -> None:
    mesh.box((0, 0.04, 0), (0.84, 0.08, 0.6), MASONRY, bevel=0.02)
    mesh.box((0, 0.18, 0), (0.6, 0.2, 0.34), MASONRY)
    mesh.box((0, 0.32, 0), (0.76, 0.08, 0.46), DRESSED, bevel=0.015)
    mesh.box((0, 0.26, 0), (0.24, 0.21, 0.48), _CLOTH)
    mesh.box((0, 0.54, 0.1), (0.05, 0.36, 0.05), GILT)
    mesh.box((0, 0.61, 0.1), (0.22, 0.05, 0.045), GILT)
    for x in -0.27, 0.27:
        mesh.box((x, 0.43, 0), (0.055, 0.14, 0.055), BONE)
        gem(mesh, (x, 0.55, 0), 0.035, LAMPLIGHT)


def throne(mesh: Mesh, plot: Plot) -> None:
    """As large as the hexes behind it allow. At the end of a turned field it faces down the hall."""
    last = plot.around[1] == plot.around[2] == "margin"
    yaw, size = (-16, 0.74) if last and plot.turn else (0, 1.05 if last else 0.45)
    with mesh.placed((0.12, 0, -0.22) if yaw else (0, 0, 0), yaw, scale=size):
        great_throne(mesh, plot)


def great_throne(mesh: Mesh, plot: Plot) -> None:
    """On steps, with a crown of blades for a back: it shows over whoever stands before it."""
    mesh.box((0, 0.17, 0), (0.96, 0.34, 0.7), MASONRY)
    mesh.box((0, 0.5, 0), (0.56, 0.32, 0.44), _VELVET)
    for x in -0.35, 0.35:
        mesh.box((x, 0.6, 0), (0.14, 0.52, 0.5), _GOLD)
    for x, top in (-0.42, 1.6), (0.42, 1.6), (-0.23, 1.9), (0.23, 1.9), (0, 2.2):
        blade = (x * 0.8, 0.34), (x + 0.15, top - 0.45), (x * 1.25, top), (x - 0.15, top - 0.45)
        panel(mesh, blade, 0.26 + abs(x) / 10, shaded(_GOLD, 0.01 + abs(x) * 0.6))
    slit(mesh, 0, 0.34, 0.24, 0.36, 1.42, _GOLD)
    slit(mesh, 0, 0.6, 0.23, 0.27, 1.02, _VELVET)
