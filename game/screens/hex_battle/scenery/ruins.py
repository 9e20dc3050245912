"""What people have left round a field: ruins, tombs, fires and flags."""

from game.hud.theme import INK, blend, rgb
from game.scene.mesh import IRON, Mesh, Paint
from game.scene.parts import GILT, WOOD, plate, rod
from game.screens.hex_battle.scenery.flat import DARK, slit
from game.screens.hex_battle.scenery.hazards import EMBERS, flame
from game.screens.hex_battle.scenery.masonry import MASONRY
from game.screens.hex_battle.scenery.plot import Plot

OLD_STONE = MASONRY._replace(colour=rgb("#4a4947"), glow=0.12)
_PALE = Paint(rgb("#62625f"), wear=1.1, glow=0.12)
_CLOTHS = "#4d2450", "#5a4a22", "#3a3f44"
"""Neither side's colour."""


def arch(mesh: Mesh, plot: Plot) -> None:
    """Pointed, and one half of it may have fallen."""
    whole = plot.chance.random() < 0.5
    for side in -1, 1:
        standing = whole or side < 0
        height = 0.9 if standing else 0.6
        mesh.box((side * 0.42, height / 2, 0), (0.22, height, 0.26), OLD_STONE)
        if standing:
            for course in (
                ((0.31, 0.9), (0.55, 0.9), (0.42, 1.3), (0.22, 1.16)),
                ((0.22, 1.16), (0.42, 1.3), (0, 1.6), (0, 1.34)),
            ):
                plate(mesh, [(side * x, y) for x, y in course], _PALE, 0.22)


def ruined_wall(mesh: Mesh, plot: Plot) -> None:
    with mesh.placed(yaw=plot.chance.uniform(-20, 20)):
        for x, height in zip((-0.32, 0, 0.32), plot.chance.sample((0.35, 0.7, 1.05), 3), strict=True):
            paint = OLD_STONE._replace(colour=blend(OLD_STONE.colour, INK, plot.chance.uniform(0, 0.2)))
            outline = [(x - 0.16, 0), (x + 0.16, 0), (x + 0.16, height), (x - 0.16, height + 0.1)]
            plate(mesh, outline, paint, 0.22)
            if height > 1:
                slit(mesh, x, 0.45, -0.115, 0.06, 0.42, DARK)


def tower(mesh: Mesh, plot: Plot) -> None:
    mesh.lathe([(0.5, 0), (0.41, 0.3), (0.39, 1.2), (0.48, 1.32), (0.48, 1.42)], OLD_STONE, sides=6, cap=DARK)
    slit(mesh, 0, 0.62, -0.36, 0.07, 0.36, Paint(rgb("#ffb85a"), wear=0, glow=1.2))
    for way in range(30, 390, 60):
        with mesh.placed(yaw=way):
            mesh.box((0.37, 1.5, 0), (0.1, 0.17, 0.26), _PALE)


def statue(mesh: Mesh, plot: Plot) -> None:
    """A hooded mourner that leans on a sword."""
    mesh.box((0, 0.15, 0), (0.5, 0.3, 0.5), OLD_STONE)
    mesh.lathe([(0.22, 0.3), (0.14, 0.8), (0.22, 1.02), (0.09, 1.1), (0.13, 1.24), (0, 1.42)], _PALE, sides=5)
    slit(mesh, 0, 1.1, -0.115, 0.055, 0.17, DARK)
    mesh.face([(0, 0.3, -0.24), (0.04, 0.85, -0.2), (-0.04, 0.85, -0.2)], IRON)
    mesh.face([(-0.13, 0.82, -0.21), (0.13, 0.82, -0.21), (0, 0.9, -0.21)], IRON)


def tomb(mesh: Mesh, plot: Plot) -> None:
    with mesh.placed(yaw=plot.chance.uniform(-20, 20)):
        plate(mesh, [(-0.3, 0), (0.3, 0), (0.3, 0.52), (-0.3, 0.52)], OLD_STONE, 0.56)
        plate(mesh, [(-0.37, 0.52), (0.37, 0.52), (0, 0.8)], _PALE, 0.64)
        slit(mesh, 0, 0, -0.285, 0.12, 0.44, DARK)


def headstone(mesh: Mesh, plot: Plot) -> None:
    with mesh.placed(roll=plot.chance.uniform(-14, 14)):
        plate(mesh, [(-0.13, -0.05), (0.13, -0.05), (0.13, 0.3), (0, 0.4), (-0.13, 0.3)], _PALE, 0.07)


def cross(mesh: Mesh, plot: Plot) -> None:
    mesh.lathe([(0.32, 0), (0.16, 0.25)], OLD_STONE, sides=5)
    with mesh.placed(roll=plot.chance.uniform(-7, 7)):
        mesh.box((0, 0.8, 0), (0.13, 1.2, 0.11), _PALE)
        mesh.box((0, 1.05, 0), (0.56, 0.14, 0.1), _PALE)


def dolmen(mesh: Mesh, plot: Plot) -> None:
    for side in -1, 1:
        with mesh.placed((side * 0.3, 0, 0), plot.chance.uniform(-20, 20)):
            mesh.lathe([(0.22, 0), (0.16, 0.85)], OLD_STONE, sides=4)
    plate(mesh, [(-0.52, 0.82), (0.5, 0.86), (0.44, 1.08), (-0.42, 1.06)], _PALE, 0.32)


def brazier(mesh: Mesh, plot: Plot) -> None:
    mesh.lathe([(0.13, 0), (0.05, 0.38), (0.22, 0.56)], IRON, sides=5, cap=EMBERS)
    with mesh.placed((0, 0.5, 0)):
        flame(mesh, 0, -0.03, 0.62, stir=0.35)


def campfire(mesh: Mesh, plot: Plot) -> None:
    mesh.lathe([(0.27, 0), (0.21, 0.07)], OLD_STONE, sides=6, cap=EMBERS)
    flame(mesh, 0, -0.04, 0.62)


def banner(mesh: Mesh, plot: Plot) -> None:
    with mesh.placed(roll=plot.chance.uniform(-6, 6)):
        rod(mesh, 1.6, WOOD, 0.035)
        hanging(mesh, 1.48, -0.05, Paint(rgb(plot.chance.choice(_CLOTHS)), wear=1.0, glow=0.5))


def hanging(mesh: Mesh, top: float, z: float, cloth: Paint) -> None:
    """A swallow-tailed cloth under a bar, with a lozenge on it."""
    for outline, paint, ahead in (
        (((-0.22, -0.95), (0, -0.72), (0, 0), (-0.22, 0)), cloth, 0),
        (((0, -0.72), (0.22, -0.95), (0.22, 0), (0, 0)), cloth, 0),
        (((0, -0.52), (0.1, -0.35), (0, -0.18), (-0.1, -0.35)), GILT._replace(glow=0.4), 0.01),
        (((-0.28, -0.03), (0.28, -0.03), (0.28, 0.04), (-0.28, 0.04)), GILT._replace(glow=0.3), 0.01),
    ):
        mesh.face([(x, top + y, z - ahead) for x, y in outline], paint, fringed=False)


def cart(mesh: Mesh, plot: Plot) -> None:
    with mesh.placed(yaw=plot.chance.uniform(-25, 25), roll=12):
        mesh.box((0, 0.3, 0), (0.66, 0.2, 0.4), WOOD)
        mesh.box((0, 0.4, 0), (0.56, 0.01, 0.3), DARK)
        mesh.box((0.45, 0.24, -0.15), (0.4, 0.04, 0.04), WOOD)
        with mesh.placed((-0.08, 0.2, -0.2), pitch=90):
            mesh.lathe([(0.22, 0), (0.22, 0.05), (0.16, 0.05)], WOOD._replace(glow=0.4), sides=7, cap=DARK)
