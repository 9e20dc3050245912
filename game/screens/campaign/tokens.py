"""The tokens on the war table. Each kind of stop has a silhouette of its own, and faces the player."""

from collections.abc import Callable, Sequence
from functools import cache

from components.campaign.road import StopKind
from game.hud.canvas import regular
from game.hud.theme import SideColours, blend, rgb
from game.scene.mesh import BRASS, IRON, STEEL, Mesh, Paint, Place

_PLINTH_RADIUS = 0.47
_TOP = 0.11
_WOOD = Paint(rgb("#4d3823"), wear=0.9)
_CANVAS = Paint(rgb("#8f8268"), wear=0.7)
_BONE = Paint(rgb("#b9b097"), wear=0.6)
_MASONRY = Paint(rgb("#4c4e58"), wear=1.0)
_BASALT = Paint(rgb("#34323b"), metal=0.2, wear=1.0)
_SHADE = Paint(rgb("#0b0a0c"))
_GOLD = Paint(rgb("#c08f35"), metal=0.8, glow=0.2)
_FLAME = Paint(rgb("#e0501a"), glow=1.6)
_CRYSTAL = Paint(rgb("#7a4fe0"), metal=0.3, wear=0.1, glow=1.1)
_AWNING = Paint(rgb("#2a5a48"), wear=0.6)


class _Unlit(Mesh):
    """All that is built in it comes out dark and dull."""

    def face(self, corners: Sequence[Place], paint: Paint, fringed: bool = True) -> None:
        super().face(corners, Paint(blend(paint.colour, _SHADE.colour, 0.42), wear=paint.wear), fringed)


@cache
def token(kind: StopKind, enemy: SideColours, lit: bool = True) -> Mesh:
    mesh = (Mesh if lit else _Unlit)(shortest_fringe=0.25)
    with mesh.placed(scale=_SIZES.get(kind, 1.0)):
        _plinth(mesh, enemy if kind in _HOSTILE else None)
        with mesh.placed((0, _TOP, 0)):
            _BUILDERS[kind](mesh, enemy)
    return mesh


@cache
def bare_plinth() -> Mesh:
    """What is left of a stop once the squad has been there."""
    mesh = Mesh()
    with mesh.placed(scale=0.62):
        _plinth(mesh, None)
        mesh.lathe([(0.2, _TOP), (0.14, _TOP + 0.07), (0, _TOP + 0.12)], _GOLD)
    return mesh


@cache
def signpost() -> Mesh:
    """Stands where the road enters a region or leaves it."""
    mesh = Mesh()
    mesh.lathe([(0.2, 0), (0.12, 0.1)], _MASONRY, sides=5)
    mesh.lathe([(0.04, 0.1), (0.035, 0.8)], _WOOD, sides=4)
    with mesh.placed((0, 0.62, -0.06), pitch=-25, roll=-6):
        mesh.face([(-0.24, -0.09, 0), (0.2, -0.09, 0), (0.34, 0, 0), (0.2, 0.09, 0), (-0.24, 0.09, 0)], _CANVAS)
    return mesh


@cache
def standard_bearer(colours: SideColours) -> Mesh:
    """The squad's own token."""
    mesh = Mesh()
    cloak, helm = Paint(colours.body, metal=0.5, glow=0.25), Paint(colours.cap, 0.6, 0.2, 0.05)
    mesh.lathe([(0.36, 0), (0.36, 0.06), (0.31, 0.1)], BRASS)
    mesh.lathe([(0.28, 0.1), (0.19, 0.42), (0.25, 0.64), (0.12, 0.72)], cloak)
    mesh.lathe([(0.11, 0.72), (0.145, 0.8), (0.13, 0.92), (0, 1.05)], helm)
    with mesh.placed((-0.27, 0.1, 0.02)):
        _banner(mesh, Paint(colours.mark, glow=0.35), 1.45, 0.6)
    with mesh.placed((0.1, 0.4, -0.24), yaw=-15):
        _shield(mesh, helm, 0.17)
    return mesh


def _plinth(mesh: Mesh, enemy: SideColours | None) -> None:
    """An enemy's has six sides and its colour; a safe place's is round."""
    top = Paint(blend(enemy.body, IRON.colour, 0.35) if enemy else rgb("#3b4048"), metal=0.2, wear=0.8)
    profile = [(_PLINTH_RADIUS, 0), (_PLINTH_RADIUS, 0.07), (_PLINTH_RADIUS - 0.05, _TOP)]
    if enemy:
        mesh.lathe([(radius * 1.06, y) for radius, y in profile], BRASS, 6, cap=top)
    else:
        mesh.lathe(profile, BRASS, 12, cap=top)


def _banner(mesh: Mesh, cloth: Paint, height: float, length: float) -> None:
    mesh.lathe([(0.022, 0), (0.022, height), (0.045, height + 0.03), (0, height + 0.16)], BRASS, sides=4)
    top, low = height - 0.03, height - 0.03 - length * 0.62
    fold, middle = (length * 0.5, -0.08), (top + low) / 2
    mesh.face([(0, low, 0), (fold[0], low, fold[1]), (fold[0], top, fold[1]), (0, top, 0)], cloth)
    for edge in low, top:
        tail = [(fold[0], edge, fold[1]), (length * 1.1, edge - 0.04, 0.03), (fold[0], middle, fold[1])]
        mesh.face(tail if edge == low else tail[::-1], cloth)
    mesh.face([(fold[0], low, fold[1]), (length * 0.8, middle, -0.02), (fold[0], top, fold[1])], cloth)


def _shield(mesh: Mesh, paint: Paint, size: float) -> None:
    """Upright, around the origin."""
    outline = [(0, -1.35), (0.85, -0.45), (1, 0.95), (-1, 0.95), (-0.85, -0.45)]
    rim = [(x * size, y * size, 0.0) for x, y in outline]
    mesh.face([(x * 1.2, y * 1.16, 0.01) for x, y, _ in rim], BRASS)
    for a, b in zip(rim, [*rim[1:], rim[0]], strict=True):
        mesh.face([a, b, (0, 0, -size * 0.35)], paint)


def _sword(mesh: Mesh) -> None:
    with mesh.placed(scale=(1, 1, 0.45)):
        mesh.lathe([(0.065, -0.26), (0.06, 0.42), (0, 0.58)], STEEL._replace(glow=0.25), sides=4, turn=0)
    mesh.box((0, -0.28, 0), (0.26, 0.05, 0.06), _GOLD)
    mesh.lathe([(0.04, -0.48), (0.028, -0.43), (0.028, -0.3)], _WOOD, sides=4)


def _crossed_swords(mesh: Mesh) -> None:
    for sign in -1, 1:
        with mesh.placed((0, 0, sign * 0.02), roll=sign * 38):
            _sword(mesh)


def _battle(mesh: Mesh, enemy: SideColours) -> None:
    with mesh.placed((0, 0.36, 0), pitch=-22):
        with mesh.placed((0, 0, 0.13)):
            _shield(mesh, Paint(blend(enemy.body, enemy.mark, 0.3), glow=0.1), 0.25)
        _crossed_swords(mesh)


def _elite(mesh: Mesh, enemy: SideColours) -> None:
    with mesh.placed((-0.2, 0, 0.24)):
        _banner(mesh, Paint(blend(enemy.body, enemy.mark, 0.5), glow=0.25), 0.95, 0.5)
    with mesh.placed((0, 0.05, -0.06), pitch=-20):
        mesh.lathe([(0.15, 0), (0.16, 0.14), (0.25, 0.22), (0.27, 0.38), (0.19, 0.52), (0, 0.56)], _BONE, sides=6)
        for sign in -1, 1:
            mesh.box((sign * 0.095, 0.3, -0.215), (0.11, 0.1, 0.04), Paint(enemy.mark, glow=1.6))
            mesh.box((sign * 0.035, 0.07, -0.135), (0.02, 0.12, 0.02), _SHADE)
            with mesh.placed((sign * 0.2, 0.4, 0), roll=sign * 48):
                mesh.lathe([(0.085, 0), (0.06, 0.16), (0, 0.36)], BRASS, sides=4)


def _last_battle(mesh: Mesh, enemy: SideColours) -> None:
    roof, light = Paint(enemy.body, metal=0.4), Paint(enemy.ring, glow=1.2)
    mesh.box((0, 0.14, -0.1), (0.56, 0.28, 0.2), _BASALT, bevel=0.02)
    mesh.box((0, 0.1, -0.205), (0.13, 0.2, 0.02), light)
    for x, z, radius, height in (0, 0.12, 0.19, 0.66), (-0.3, -0.08, 0.115, 0.38), (0.3, -0.08, 0.115, 0.38):
        with mesh.placed((x, 0, z)):
            mesh.lathe([(radius * 1.1, 0), (radius * 0.85, height * 0.8), (radius * 1.15, height)], _BASALT, sides=6)
            mesh.lathe([(radius * 1.25, height), (radius * 0.4, height + radius * 1.2), (0, height * 1.7)], roof, 6)
            mesh.box((0, height * 0.68, -radius * 0.8), (radius * 0.36, radius * 0.7, 0.03), light)


def _camp(mesh: Mesh, enemy: SideColours) -> None:
    with mesh.placed((-0.08, 0, 0.12), yaw=18):
        front, back, half, ridge = -0.2, 0.24, 0.31, 0.52
        mesh.face([(-half, 0, front), (half, 0, front), (0, ridge, front)], _CANVAS)
        mesh.face([(-0.13, 0, front - 0.005), (0.13, 0, front - 0.005), (0, 0.36, front - 0.005)], _SHADE)
        mesh.face([(half, 0, front), (half, 0, back), (0, ridge, back), (0, ridge, front)], _CANVAS)
        mesh.face([(-half, 0, back), (-half, 0, front), (0, ridge, front), (0, ridge, back)], _CANVAS)
        with mesh.placed((0, ridge - 0.04, front)):
            mesh.lathe([(0.018, 0), (0.018, 0.16)], _WOOD, sides=4)
    with mesh.placed((0.17, 0, -0.23)):
        for yaw in 30, -50:
            with mesh.placed(yaw=yaw):
                mesh.box((0, 0.025, 0), (0.28, 0.05, 0.05), _WOOD)
        mesh.lathe([(0.06, 0.04), (0.1, 0.12), (0, 0.36)], _FLAME, sides=5)


def _shop(mesh: Mesh, enemy: SideColours) -> None:
    mesh.box((0, 0.11, 0.04), (0.56, 0.22, 0.3), _WOOD, bevel=0.02)
    for x in -0.28, 0.28:
        mesh.box((x, 0.3, 0.04), (0.04, 0.6, 0.04), _WOOD)
    for stripe in range(5):
        left, paint = -0.36 + stripe * 0.144, _CANVAS if stripe % 2 else _AWNING
        right = left + 0.144
        mesh.face([(left, 0.56, -0.06), (right, 0.56, -0.06), (right, 0.72, 0.26), (left, 0.72, 0.26)], paint)
        mesh.face([(left + 0.072, 0.45, -0.08), (right, 0.56, -0.06), (left, 0.56, -0.06)], paint)
    for x, z, height in (-0.12, -0.25, 0.16), (0.06, -0.3, 0.07), (0.2, -0.21, 0.11):
        with mesh.placed((x, 0, z)):
            mesh.lathe([(0.085, 0), (0.085, height)], _GOLD, sides=6)


def _shrine(mesh: Mesh, enemy: SideColours) -> None:
    mesh.lathe([(0.2, 0), (0.2, 0.07), (0.12, 0.09), (0.1, 0.2), (0.15, 0.24)], _MASONRY, sides=6)
    mesh.lathe([(0, 0.3), (0.15, 0.54), (0, 0.92)], _CRYSTAL, sides=4, turn=20)
    for index, (x, z) in enumerate(regular((0, 0), 0.32, 4, 0)[:3]):
        with mesh.placed((x, 0, z)):
            height = 0.36 if index == 1 else 0.5
            mesh.lathe([(0.1, 0), (0.075, height), (0, height + 0.09)], _MASONRY, sides=4)


_BUILDERS: dict[str, Callable[[Mesh, SideColours], None]] = {
    "battle": _battle,
    "elite": _elite,
    "last_battle": _last_battle,
    "camp": _camp,
    "shop": _shop,
    "shrine": _shrine,
}
_HOSTILE = ("battle", "elite", "last_battle")
_SIZES = {"last_battle": 1.5, "elite": 1.08}
