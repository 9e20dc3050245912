"""The paints and pieces that tokens share."""

from game.hud.theme import SideColours, blend, rgb
from game.scene.mesh import BRASS, IRON, STEEL, Mesh, Paint

_PLINTH_RADIUS = 0.47
TOP = 0.11
"""Of a plinth."""
WOOD = Paint(rgb("#4d3823"), wear=0.9)
CANVAS = Paint(rgb("#8f8268"), wear=0.7)
BONE = Paint(rgb("#b9b097"), wear=0.6)
MASONRY = Paint(rgb("#4c4e58"), wear=1.0)
BASALT = Paint(rgb("#34323b"), metal=0.2, wear=1.0)
SHADE = Paint(rgb("#0b0a0c"))
GOLD = Paint(rgb("#c08f35"), metal=0.8, glow=0.2)
FLAME = Paint(rgb("#e0501a"), glow=1.6)


def plinth(mesh: Mesh, enemy: SideColours | None) -> None:
    """An enemy's has six sides and its colour; a safe place's is round."""
    top = Paint(blend(enemy.body, IRON.colour, 0.35) if enemy else rgb("#3b4048"), metal=0.2, wear=0.8)
    profile = [(_PLINTH_RADIUS, 0), (_PLINTH_RADIUS, 0.07), (_PLINTH_RADIUS - 0.05, TOP)]
    if enemy:
        mesh.lathe([(radius * 1.06, y) for radius, y in profile], BRASS, 6, cap=top)
    else:
        mesh.lathe(profile, BRASS, 12, cap=top)


def banner(mesh: Mesh, cloth: Paint, height: float, length: float) -> None:
    mesh.lathe([(0.022, 0), (0.022, height), (0.045, height + 0.03), (0, height + 0.16)], BRASS, sides=4)
    top, low = height - 0.03, height - 0.03 - length * 0.62
    fold, middle = (length * 0.5, -0.08), (top + low) / 2
    mesh.face([(0, low, 0), (fold[0], low, fold[1]), (fold[0], top, fold[1]), (0, top, 0)], cloth)
    for edge in low, top:
        tail = [(fold[0], edge, fold[1]), (length * 1.1, edge - 0.04, 0.03), (fold[0], middle, fold[1])]
        mesh.face(tail if edge == low else tail[::-1], cloth)
    mesh.face([(fold[0], low, fold[1]), (length * 0.8, middle, -0.02), (fold[0], top, fold[1])], cloth)


def shield(mesh: Mesh, paint: Paint, size: float) -> None:
    """Upright, around the origin."""
    outline = [(0, -1.35), (0.85, -0.45), (1, 0.95), (-1, 0.95), (-0.85, -0.45)]
    rim = [(x * size, y * size, 0.0) for x, y in outline]
    mesh.face([(x * 1.2, y * 1.16, 0.01) for x, y, _ in rim], BRASS)
    for a, b in zip(rim, [*rim[1:], rim[0]], strict=True):
        mesh.face([a, b, (0, 0, -size * 0.35)], paint)


def sword(mesh: Mesh) -> None:
    with mesh.placed(scale=(1, 1, 0.45)):
        mesh.lathe([(0.065, -0.26), (0.06, 0.42), (0, 0.58)], STEEL._replace(glow=0.25), sides=4, turn=0)
    mesh.box((0, -0.28, 0), (0.26, 0.05, 0.06), GOLD)
    mesh.lathe([(0.04, -0.48), (0.028, -0.43), (0.028, -0.3)], WOOD, sides=4)


def crossed_swords(mesh: Mesh) -> None:
    for sign in -1, 1:
        with mesh.placed((0, 0, sign * 0.02), roll=sign * 38):
            sword(mesh)
