"""Materials and simple shapes that figures are built from."""

from collections.abc import Sequence
from itertools import pairwise

from game.hud.rect import Point
from game.hud.theme import rgb
from game.scene.mesh import Mesh, Paint, Place

WOOD = Paint(rgb("#52402e"), wear=0.9)
GILT = Paint(rgb("#ab8640"), metal=0.8, wear=0.7, glow=0.06)
BONE = Paint(rgb("#b3aa92"), wear=0.6, glow=0.05)
EDGE = Paint(rgb("#939ba8"), metal=0.6, wear=0.6, glow=0.08)


def plate(mesh: Mesh, outline: Sequence[Point], paint: Paint, depth: float = 0.035, ahead: float = 0) -> None:
    """An upright convex plate that faces the player, its outline given as `(x, y)`."""
    clockwise = sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise([*outline, outline[0]])) < 0
    with mesh.placed(pitch=90):
        mesh.prism(outline[::-1] if clockwise else outline, ahead - depth / 2, ahead + depth / 2, paint)


def rod(mesh: Mesh, length: float, paint: Paint = WOOD, radius: float = 0.026) -> None:
    mesh.lathe([(radius, 0), (radius, length)], paint, sides=4)


def spike(mesh: Mesh, at: Place, length: float, paint: Paint, roll: float = 0, pitch: float = 0) -> None:
    with mesh.placed(at, pitch=pitch, roll=roll):
        mesh.lathe([(0.022 + length * 0.13, 0), (0, length)], paint, sides=3)


def gem(mesh: Mesh, at: Place, radius: float, paint: Paint) -> None:
    with mesh.placed(at):
        mesh.lathe([(0, -radius * 1.3), (radius, 0), (0, radius * 1.3)], paint, sides=5)
