"""The Skirmish's two-tier pieces. Guardians are broad and battlemented, soldiers slim and pointed; red's have horns."""

from functools import cache

from components.core import Side
from components.skirmish.state import Kind
from game.hud.canvas import regular
from game.hud.theme import SideColours, blend
from game.scene.mesh import BRASS, IRON, Mesh, Paint


@cache
def figure(kind: Kind, side: Side, colours: SideColours) -> Mesh:
    mesh = Mesh()
    sides = 8 if side == "blue" else 6
    body, cap = Paint(colours.body, metal=0.55, wear=0.55), Paint(blend(colours.cap, colours.ring, 0.2), 0.6, 0.2, 0.02)
    foot, shoulder, height = (0.345, 0.31, 0.52) if kind == "guardian" else (0.32, 0.225, 0.46)
    mesh.lathe([(foot + 0.025, 0), (foot + 0.025, 0.045), (foot, 0.075)], IRON, sides)
    waist = (foot + shoulder) / 2 - 0.025
    mesh.lathe(
        [(foot - 0.015, 0.075), (waist, height * 0.55), (shoulder, height), (shoulder - 0.045, height + 0.04)],
        body,
        sides,
    )
    with mesh.placed((0, height + 0.04, 0)):
        if kind == "guardian":
            _battlements(mesh, cap, sides)
        else:
            mesh.lathe([(0.155, 0), (0.135, 0.035)], BRASS, sides)
            mesh.lathe([(0.125, 0.035), (0.155, 0.1), (0.13, 0.18), (0, 0.33)], cap, sides)
    if side == "red":
        for sign in -1, 1:
            with mesh.placed((sign * (shoulder - 0.03), height - 0.05, 0), roll=sign * 42):
                mesh.lathe([(0.06, 0), (0.045, 0.1), (0, 0.24)], BRASS, sides=4)
    return mesh


def _battlements(mesh: Mesh, paint: Paint, sides: int) -> None:
    mesh.lathe([(0.205, 0), (0.185, 0.035)], BRASS, sides)
    mesh.lathe(
        [(0.155, 0.035), (0.19, 0.12), (0.19, 0.17)],
        paint,
        sides,
        cap=paint._replace(colour=blend(paint.colour, IRON.colour, 0.85)),
    )
    for index, (x, z) in enumerate(regular((0, 0), 0.15, 4, -45)):
        with mesh.placed((x, 0.21, z), yaw=45 + index * 90):
            mesh.box((0, 0, 0), (0.12, 0.09, 0.065), paint)
