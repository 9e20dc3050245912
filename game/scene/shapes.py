"""The faces of simple solids."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.hud.canvas import mitres, regular, shifted
from game.hud.rect import Point
from game.scene.facets import Place

Ring = Sequence[Place]


def ring_at(outline: Sequence[Point], height: float) -> list[Place]:
    return [(x, height, z) for x, z in outline]


def grown(outline: Sequence[Point], by: float) -> list[Point]:
    """An anticlockwise outline with every side moved outward."""
    return shifted(outline, mitres(outline, closed=True), by, closed=False)


def face(*corners: Place) -> Iterator[Ring]:
    yield corners


def loft(rings: Sequence[Ring], closed: bool) -> Iterator[Ring]:
    for low, high in pairwise(rings):
        for a, b, c, d in zip(low, [*low[1:], low[0]], [*high[1:], high[0]], high, strict=True):
            corners = (a, b, c, d) if a != b != c != d != a else tuple(dict.fromkeys((a, b, c, d)))
            if len(corners) > 2:
                yield corners
    if closed and len(set(rings[-1])) > 2:
        yield rings[-1]


def lathe(profile: Sequence[Point], sides: int, turn: float, closed: bool) -> Iterator[Ring]:
    return loft([ring_at(regular((0, 0), radius, sides, turn), y) for radius, y in profile], closed)


def prism(outline: Sequence[Point], low: float, high: float, bevel: float) -> Iterator[Ring]:
    rings = [ring_at(outline, low), ring_at(outline, high - bevel)]
    return loft([*rings, ring_at(grown(outline, -bevel), high)] if bevel else rings, closed=True)


def box(centre: Place, size: Place, bevel: float) -> Iterator[Ring]:
    (x, y, z), (across, up, deep) = centre, (length / 2 for length in size)
    outline = [(x - across, z - deep), (x + across, z - deep), (x + across, z + deep), (x - across, z + deep)]
    yield from prism(outline, y - up, y + up, bevel)
    yield ring_at(outline[::-1], y - up)
