"""The Fog Duel's pieces: a crown, a wedge, a tower, a lance and a lantern, each told apart by its outline alone."""

from collections.abc import Callable
from functools import cache

from components.core import Side
from components.duel.pieces import Kind
from game.hud.canvas import regular
from game.hud.theme import SideColours, blend, rgb
from game.scene.mesh import BRASS, IRON, Mesh, Paint
from game.scene.parts import EDGE, GILT, gem, plate, rod, spike


@cache
def figure(kind: Kind, side: Side, colours: SideColours) -> Mesh:
    mesh = Mesh()
    body = Paint(blend(colours.body, colours.mark, 0.06), metal=0.5, wear=0.6, glow=0.06)
    cap = Paint(blend(colours.cap, colours.ring, 0.2), 0.6, 0.2, 0.02)
    mesh.lathe([(0.34, 0), (0.34, 0.04), (0.31, 0.07)], IRON, 8 if side == "blue" else 6)
    with mesh.placed((0, 0.07, 0)):
        _BUILDERS[kind](mesh, body, cap)
    return mesh


def _command(mesh: Mesh, body: Paint, cap: Paint) -> None:
    mesh.lathe([(0.29, 0), (0.15, 0.32), (0.2, 0.58)], body)
    mesh.lathe([(0.22, 0.58), (0.24, 0.68)], GILT, cap=cap)
    for x, z in regular((0, 0), 0.19, 6):
        spike(mesh, (x, 0.66, z), 0.24, GILT, roll=x * 90, pitch=-z * 90)
    gem(mesh, (0, 0.78, 0), 0.08, cap)


def _vanguard(mesh: Mesh, body: Paint, cap: Paint) -> None:
    mesh.lathe([(0.36, 0), (0.2, 0.34)], body, sides=3, turn=-90)
    mesh.lathe([(0.23, 0.34), (0.2, 0.38)], BRASS, sides=3, turn=-90)
    mesh.lathe([(0.2, 0.38), (0, 0.74)], cap, sides=3, turn=-90)
    for sign in -1, 1:
        with mesh.placed((0, 0, 0.08), pitch=-15):
            plate(mesh, [(sign * 0.1, 0.16), (sign * 0.42, 0.56), (sign * 0.1, 0.42)], EDGE)


def _warden(mesh: Mesh, body: Paint, cap: Paint) -> None:
    mesh.box((0, 0.21, 0), (0.46, 0.42, 0.46), body, bevel=0.02)
    mesh.box((0, 0.45, 0), (0.54, 0.07, 0.54), body)
    for x, z in regular((0, 0), 0.27, 4, 45):
        mesh.box((x, 0.55, z), (0.16, 0.14, 0.16), cap)


def _lancer(mesh: Mesh, body: Paint, cap: Paint) -> None:
    mesh.lathe([(0.24, 0), (0.12, 0.26), (0.16, 0.42)], body, sides=6)
    mesh.lathe([(0.1, 0.42), (0.14, 0.52), (0, 0.7)], cap, sides=6)
    with mesh.placed((0.02, 0.02, -0.2), pitch=-14, roll=22):
        rod(mesh, 0.84, BRASS, 0.028)
        plate(mesh, [(0, 0.8), (0.07, 0.9), (0, 1.14), (-0.07, 0.9)], EDGE)
        plate(mesh, [(0, 0.58), (0.24, 0.66), (0, 0.78)], cap, depth=0.015)


def _scout(mesh: Mesh, body: Paint, cap: Paint) -> None:
    mesh.lathe([(0.2, 0), (0.06, 0.14), (0.05, 0.3)], body, sides=6)
    with mesh.placed((0, 0.44, 0), pitch=-30):
        plate(mesh, [(-0.28, 0), (-0.12, -0.14), (0.12, -0.14), (0.28, 0), (0.12, 0.14), (-0.12, 0.14)], cap)
        gem(mesh, (0, 0, -0.03), 0.085, Paint(rgb("#ffd98a"), wear=0, glow=1.4))


_BUILDERS: dict[Kind, Callable[[Mesh, Paint, Paint], None]] = {
    "command": _command,
    "vanguard": _vanguard,
    "warden": _warden,
    "lancer": _lancer,
    "scout": _scout,
}
