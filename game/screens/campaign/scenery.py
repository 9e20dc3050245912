"""What grows and stands in each kind of country on the war table."""

import random
from collections.abc import Callable, Sequence

from msgspec import Struct

from game.hud.canvas import regular
from game.hud.theme import Colour, blend, rgb
from game.scene.mesh import Mesh, Paint

Prop = Callable[[Mesh, random.Random], None]
"""Builds one thing around the origin, within about a third of a cell."""

_BARK = Paint(rgb("#453a2e"), wear=0.9)
_SNOW = Paint(rgb("#9fb0c4"), wear=0.3)
_LAVA = Paint(rgb("#b8300c"), wear=1.3, glow=1.0)


class Country(Struct, frozen=True):
    low: Colour
    high: Colour
    """The ground's colour drifts between these two."""
    road: Colour
    pool: Paint
    shore: Colour
    pools: int
    props: Sequence[Prop]
    """Repeat one to make it commoner."""
    landmark: Prop
    """Twice as large, along the far edge."""


def _tinted(code: str, chance: random.Random, wear: float = 0.8) -> Paint:
    return Paint(blend(rgb(code), rgb("#000000"), chance.uniform(0, 0.25)), wear=wear)


def _pine(code: str, tip: Paint | None = None) -> Prop:
    def build(mesh: Mesh, chance: random.Random) -> None:
        needles = _tinted(code, chance)
        mesh.lathe([(0.22, 0.04), (0.07, 0.36)], needles, sides=5)
        mesh.lathe([(0.16, 0.32), (0, 0.68)], tip or needles, sides=5)

    return build


def _oak(code: str) -> Prop:
    def build(mesh: Mesh, chance: random.Random) -> None:
        mesh.lathe([(0.05, 0), (0.035, 0.2)], _BARK, sides=3)
        mesh.lathe([(0.1, 0.17), (0.24, 0.3), (0.13, 0.5)], _tinted(code, chance), sides=5)

    return build


def _dead_tree(mesh: Mesh, chance: random.Random) -> None:
    mesh.lathe([(0.06, 0), (0, 0.66)], _BARK, sides=3)
    for height, sign in (0.2, -1), (0.32, 1):
        with mesh.placed((0, height, 0), roll=sign * chance.uniform(35, 60)):
            mesh.lathe([(0.03, 0), (0, 0.3)], _BARK, sides=3)


def _reeds(mesh: Mesh, chance: random.Random) -> None:
    paint = _tinted("#6a7440", chance)
    for x, z in regular((0, 0), 0.09, 4):
        with mesh.placed((x, 0, z), roll=chance.uniform(-16, 16)):
            mesh.lathe([(0.03, 0), (0, chance.uniform(0.25, 0.42))], paint, sides=3)


def _rock(code: str) -> Prop:
    def build(mesh: Mesh, chance: random.Random) -> None:
        with mesh.placed(scale=(1, chance.uniform(0.7, 1.3), 0.75)):
            mesh.lathe([(0.2, 0), (0.11, 0.16)], _tinted(code, chance, 1.1), sides=5)

    return build


def _spire(paint: Paint) -> Prop:
    def build(mesh: Mesh, chance: random.Random) -> None:
        for x, height in (-0.07, chance.uniform(0.4, 0.62)), (0.1, 0.28):
            with mesh.placed((x, 0, 0), roll=x * 130):
                mesh.lathe([(0.12, 0), (0, height)], paint, sides=4)

    return build


def _column(mesh: Mesh, chance: random.Random) -> None:
    stone = _tinted("#67655f", chance, 1.1)
    mesh.lathe([(0.16, 0), (0.16, 0.06)], stone, sides=4)
    mesh.lathe([(0.08, 0.06), (0.07, chance.uniform(0.2, 0.52))], stone, sides=5)


def _cottage(mesh: Mesh, chance: random.Random) -> None:
    mesh.lathe([(0.2, 0), (0.2, 0.17)], _tinted("#70675a", chance), sides=4)
    mesh.lathe([(0.26, 0.17), (0, 0.4)], _tinted("#54301f", chance), sides=4)


def _broken_tower(mesh: Mesh, chance: random.Random) -> None:
    stone = _tinted("#55565b", chance, 1.2)
    mesh.lathe([(0.2, 0), (0.16, 0.36)], stone, sides=6, cap=_tinted("#17171a", chance))
    for x, z in regular((0, 0), 0.12, 6)[:3]:
        height = chance.uniform(0.06, 0.22)
        mesh.box((x, 0.34 + height / 2, z), (0.09, height, 0.09), stone)
    mesh.box((0.26, 0.07, 0), (0.22, 0.14, 0.07), stone)


def _peak(code: str, summit: Paint, crater: bool = False) -> Prop:
    def build(mesh: Mesh, chance: random.Random) -> None:
        rock, height = _tinted(code, chance, 1.2), chance.uniform(0.26, 0.36)
        mesh.lathe([(0.36, 0), (0.13, height)], rock, sides=5, cap=summit)
        if not crater:
            mesh.lathe([(0.13, height), (0, height * 1.6)], summit, sides=5)

    return build


COUNTRIES = {
    "ruins": Country(
        rgb("#2d2f26"),
        rgb("#423e30"),
        rgb("#6f6248"),
        Paint(rgb("#23394a"), metal=0.5, wear=0.3),
        rgb("#2b2a22"),
        2,
        (_oak("#4c5528"), _oak("#574424"), _oak("#3c4a28"), _column, _column, _cottage, _rock("#5a5a58")),
        _broken_tower,
    ),
    "forest": Country(
        rgb("#242220"),
        rgb("#403a2e"),
        rgb("#6b5b43"),
        Paint(rgb("#23404f"), metal=0.5, wear=0.3),
        rgb("#1f2419"),
        1,
        (_pine("#2c3527"), _pine("#1d1a19"), _pine("#4a2f1c"), *[_dead_tree] * 3, _oak("#5c421f"), _rock("#54585a")),
        _broken_tower,
    ),
    "marsh": Country(
        rgb("#1a2324"),
        rgb("#2c3430"),
        rgb("#544e3e"),
        Paint(rgb("#1f423c"), metal=0.5, wear=0.6, glow=0.3),
        rgb("#161d19"),
        16,
        (_dead_tree, _dead_tree, _reeds, _reeds, _reeds, _oak("#33452e"), _rock("#464e48")),
        _broken_tower,
    ),
    "frost": Country(
        rgb("#38445a"),
        rgb("#58667c"),
        rgb("#38393f"),
        Paint(rgb("#38709c"), metal=0.5, wear=0.6, glow=0.2),
        rgb("#66758a"),
        3,
        (*[_pine("#24403c", _SNOW)] * 4, _spire(Paint(rgb("#6fa6d6"), 0.4, 0.3, 0.25)), _rock("#4c5360")),
        _peak("#424958", _SNOW),
    ),
    "ash": Country(
        rgb("#1f1c1e"),
        rgb("#3b322f"),
        rgb("#62564d"),
        _LAVA,
        rgb("#2a0f0a"),
        3,
        (*[_spire(Paint(rgb("#2c2931"), 0.5, 0.8))] * 2, _dead_tree, _rock("#423b3a"), _rock("#4a3229")),
        _peak("#352e2e", _LAVA, crater=True),
    ),
}
