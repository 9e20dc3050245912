"""Single faces, for details that a solid would be wasted on."""

import math
from collections.abc import Sequence

from game.hud.rect import Point
from game.hud.theme import INK, WHITE, blend, rgb
from game.scene.mesh import Mesh, Paint

DARK = Paint(rgb("#0b0a0c"))
LAMPLIGHT = Paint(rgb("#e8a040"), wear=0, glow=1.2)


def shaded(paint: Paint, by: float) -> Paint:
    """Darker, or lighter if `by` is below zero."""
    return paint._replace(colour=blend(paint.colour, INK if by > 0 else WHITE, abs(by)))


def panel(mesh: Mesh, outline: Sequence[Point], z: float, paint: Paint) -> None:
    """It faces the player. Its outline is `(x, y)`, anticlockwise."""
    mesh.face([(x, y, z) for x, y in outline], paint, fringed=False)


def pane(mesh: Mesh, left: float, right: float, low: float, high: float, z: float, paint: Paint) -> None:
    panel(mesh, ((left, low), (right, low), (right, high), (left, high)), z, paint)


def beam(mesh: Mesh, start: Point, end: Point, width: float, z: float, paint: Paint, taper: float = 1) -> None:
    (x, y), (to_x, to_y), share = start, end, width / 2 / math.dist(start, end)
    a, b = (to_y - y) * share, (x - to_x) * share
    tip = (to_x + a * taper, to_y + b * taper), (to_x - a * taper, to_y - b * taper)
    panel(mesh, ((x - a, y - b), (x + a, y + b), *tip), z, paint)


def slit(mesh: Mesh, x: float, low: float, z: float, half: float, height: float, paint: Paint) -> None:
    """A pointed window or door."""
    shoulder = low + height - half * 1.5
    outline = (x - half, low), (x + half, low), (x + half, shoulder), (x, low + height), (x - half, shoulder)
    panel(mesh, outline, z, paint)
