"""Obstacles that somebody built."""

from game.hud.canvas import regular
from game.hud.theme import rgb
from game.scene.mesh import Mesh, Paint, grown, ring_at
from game.scene.parts import BONE, GILT, WOOD, gem, plate, rod
from game.screens.hex_battle.scenery.hazards import EMBERS
from game.screens.hex_battle.scenery.nature import boulder
from game.screens.hex_battle.scenery.plot import Look, Plot, polar

MASONRY = Paint(rgb("#4c4a49"), wear=1.2)
_DRESSED = Paint(rgb("#595753"), wear=1.0)
_COPING = Paint(rgb("#454443"), wear=1.6)
_WALL = 0.44
_DAUB = Paint(rgb("#6b6354"), wear=1.3)
_CHARRED = Paint(rgb("#352c29"), wear=1.3)
DARK = Paint(rgb("#0b0a0c"))
_CLOTH = Paint(rgb("#4d2450"), wear=0.8, glow=0.1)
_LIGHT = Paint(rgb("#ffc46a"), wear=0, glow=1.2)


def wall(mesh: Mesh, plot: Plot, alike: tuple[Look, ...] = ("wall",)) -> None:
    """A pier, and a stretch toward each wall beside it. A wall that ends here still fills its hex."""
    joined = plot.toward(alike)
    ways = joined if len(joined) > 1 else [first := (joined or [plot.turn % 360])[0], (first + 180) % 360]
    mesh.lathe([(0.3, 0), (0.27, _WALL + 0.02)], MASONRY, sides=6, turn=30 + plot.turn, cap=_COPING)
    for way in ways:
        if way >= 180 and way in joined:
            continue  # the neighbour builds it
        length = 0.6 if way in joined else 0.3
        with mesh.placed(yaw=way), mesh.placed((0.2 + length / 2, 0, 0)):
            mesh.box((0, _WALL / 2, 0), (length, _WALL, 0.3), MASONRY)
    for way in joined:
        if (way + 60) % 360 in joined and way < 120:  # three walls that meet are one mass
            mesh.face(ring_at([(0, 0), polar(1, way), polar(1, way + 60)], _WALL + 0.01), _COPING, fringed=False)
    if len(joined) < 3:
        with mesh.placed(yaw=ways[0] + plot.chance.uniform(-12, 12)):
            mesh.box((0, _WALL + 0.08, 0), (0.3, 0.14, 0.22), _DRESSED)


def broken_column(mesh: Mesh, plot: Plot) -> None:
    mesh.box((0, 0.06, 0), (0.62, 0.12, 0.62), MASONRY, bevel=0.03)
    height, shaft = plot.chance.uniform(0.42, 0.62), regular((0, 0), 0.21, 8)
    snapped = [(x, height + 0.5 * x - 0.25 * z, z) for x, z in shaft]
    mesh.loft([ring_at(grown(shaft, 0.05), 0.12), ring_at(shaft, 0.2), snapped], MASONRY)
    boulder(mesh, plot, (0.34, -0.22), 0.1, MASONRY)


def pillar(mesh: Mesh, plot: Plot) -> None:
    mesh.box((0, 0.05, 0), (0.58, 0.1, 0.58), MASONRY)
    mesh.lathe([(0.25, 0.1), (0.18, 0.18), (0.16, 0.74), (0.21, 0.82)], _DRESSED, sides=6)
    mesh.box((0, 0.86, 0), (0.38, 0.08, 0.38), MASONRY)


def house(mesh: Mesh, plot: Plot) -> None:
    with mesh.placed(yaw=plot.chance.uniform(-28, 28), scale=0.92):
        _gabled(mesh, _DAUB, plot.chance.choice((_LIGHT, DARK)))
        roof = Paint(rgb(plot.chance.choice(("#3d3528", "#3b302b", "#32353c"))), wear=1.7)
        for side in -1, 1:
            with mesh.placed((0, 0.64, 0), roll=side * 42):
                mesh.box((side * 0.25, 0, 0), (0.52, 0.05, 0.7), roof)
        mesh.box((0.18, 0.58, 0.14), (0.11, 0.3, 0.11), MASONRY)


def burnt_house(mesh: Mesh, plot: Plot) -> None:
    with mesh.placed(yaw=plot.chance.uniform(-28, 28), scale=0.92):
        _gabled(mesh, _DAUB._replace(colour=rgb("#5e554b")), EMBERS, depth=0.07)
        mesh.box((0, 0.02, 0), (0.56, 0.04, 0.5), EMBERS._replace(colour=rgb("#5e2610")))
        mesh.box((0, 0.12, 0.27), (0.64, 0.24, 0.06), _CHARRED)
        for side in -1, 1:
            mesh.box((side * 0.3, 0.14, 0), (0.06, 0.28, 0.56), _DAUB._replace(colour=rgb("#4a433c")))
            for z in -0.27, 0.2:
                with mesh.placed((side * 0.36, 0.28, z), roll=-side * 45):
                    rod(mesh, plot.chance.choice((0.3, 0.55, 0.55)), _CHARRED, 0.04)


def _gabled(mesh: Mesh, paint: Paint, window: Paint, depth: float = 0.58) -> None:
    with mesh.placed((0, 0, depth / 2 - 0.29)):
        plate(mesh, [(-0.32, 0), (0.32, 0), (0.32, 0.33), (0, 0.61), (-0.32, 0.33)], paint, depth)
    for left, right, low, paint in (-0.185, -0.035, 0, DARK), (0.095, 0.205, 0.15, window):
        mesh.face([(left, low, -0.3), (right, low, -0.3), (right, 0.26, -0.3), (left, 0.26, -0.3)], paint)


def tent(mesh: Mesh, plot: Plot) -> None:
    mesh.lathe([(0.45, 0), (0.36, 0.24), (0, 0.62)], Paint(rgb("#665e4b"), wear=1.2), sides=6)
    mesh.face([(-0.13, 0, -0.4), (0.13, 0, -0.4), (0, 0.25, -0.325)], DARK)
    rod(mesh, 0.76, WOOD)


def grave(mesh: Mesh, plot: Plot) -> None:
    mesh.box((0, 0.05, -0.08), (0.4, 0.1, 0.62), Paint(rgb("#4d463e"), wear=1.5))
    with mesh.placed((0, 0, 0.2), plot.chance.uniform(-12, 12), roll=plot.chance.uniform(-9, 9)):
        if plot.chance.random() < 0.5:
            mesh.box((0, 0.31, 0), (0.13, 0.62, 0.1), _DRESSED)
            mesh.box((0, 0.42, 0), (0.42, 0.12, 0.09), _DRESSED)
        else:
            plate(mesh, [(-0.21, 0), (0.21, 0), (0.21, 0.4), (0.1, 0.54), (-0.1, 0.54), (-0.21, 0.4)], _DRESSED, 0.1)
            mesh.box((0, 0.31, -0.05), (0.04, 0.26, 0.01), DARK)
            mesh.box((0, 0.36, -0.05), (0.18, 0.04, 0.01), DARK)


def altar(mesh: Mesh, plot: Plot) -> None:
    mesh.box((0, 0.04, 0), (0.84, 0.08, 0.6), MASONRY, bevel=0.02)
    mesh.box((0, 0.18, 0), (0.6, 0.2, 0.34), MASONRY)
    mesh.box((0, 0.32, 0), (0.76, 0.08, 0.46), _DRESSED, bevel=0.015)
    mesh.box((0, 0.26, 0), (0.24, 0.21, 0.48), _CLOTH)
    mesh.box((0, 0.54, 0.1), (0.05, 0.36, 0.05), GILT)
    mesh.box((0, 0.61, 0.1), (0.22, 0.05, 0.045), GILT)
    for x in -0.27, 0.27:
        mesh.box((x, 0.43, 0), (0.055, 0.14, 0.055), BONE)
        gem(mesh, (x, 0.55, 0), 0.035, _LIGHT)


def throne(mesh: Mesh, plot: Plot) -> None:
    mesh.lathe([(0.52, 0), (0.52, 0.07), (0.43, 0.07), (0.43, 0.14)], MASONRY, sides=6, turn=30)
    mesh.box((0, 0.23, -0.03), (0.36, 0.18, 0.36), _CLOTH, bevel=0.02)
    with mesh.placed((0, 0.14, 0.18)):
        plate(mesh, [(-0.24, 0), (0.24, 0), (0.24, 0.6), (0, 0.86), (-0.24, 0.6)], GILT, 0.08)
        plate(mesh, [(-0.16, 0.1), (0.16, 0.1), (0.16, 0.55), (0, 0.72), (-0.16, 0.55)], _CLOTH, 0.11)
    for x in -0.22, 0.22:
        mesh.box((x, 0.29, -0.03), (0.08, 0.3, 0.4), GILT, bevel=0.02)
        gem(mesh, (x, 0.82, 0.18), 0.055, GILT)
