"""Smoke over what burns. It lies on the ground behind its fire: from above it rises, yet it can hide nobody."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from game.hud.canvas import regular
from game.hud.rect import Point
from game.hud.theme import rgb
from game.scene.mesh import FRINGE_ORDER, SHADOW_PASS, Mesh, Paint, ring_at
from game.screens.hex_battle.scenery.hexes import mill_size
from game.screens.hex_battle.scenery.plot import Look
from game.screens.hex_battle.scenery.site import Site

_BUILDINGS: tuple[Look, ...] = ("house", "mill", "chapel", "tower", "tent", "wagon", "palisade")
_MOST = 6
"""See-through pixels are dear to a software renderer."""
_PUFFS, _LEVEL = 11, 0.016
_GREYS = "#77726e", "#5c5856", "#6a6460"


class Plume(NamedTuple):
    at: Point
    length: float


def plumes(site: Site) -> list[Plume]:
    """The longest first, and of those the furthest, which veil the least of the field."""
    return sorted(_plumes(site), key=lambda it: (-it.length, -it.at[1]))[:_MOST]


def _plumes(site: Site) -> Iterator[Plume]:
    for spot, look in site.field.items():
        x, z = site.middle(spot)
        if look == "mill":
            size = mill_size(site, spot)
            yield Plume((x, z + 1.05 * size - 0.8), 3.2)
        elif site.is_alight(spot):
            yield Plume((x, z + 0.2), 2.0)
        elif look == "fire" and any(it in _BUILDINGS for it in site.around(spot)):
            yield Plume((x, z + 0.25), 1.6)


def attach_smoke(parent: Any, site: Site) -> None:
    for index, ((x, z), length) in enumerate(plumes(site)):
        path = _column(index % 3).attach(parent)
        path.set_pos_hpr_scale((x, _LEVEL, z), (0, 0, 0), length)
        path.set_transparency(True)
        path.set_depth_write(False)
        path.set_bin("fixed", FRINGE_ORDER + 1)
        path.hide(SHADOW_PASS)


@cache
def _column(variant: int) -> Mesh:
    """One unit long. The shader moves each puff on from the age that it has here."""
    mesh = Mesh()
    for index in range(_PUFFS):
        age = (index + 0.5 + variant * 0.15) / _PUFFS
        aside = 0.14 + (-0.07, 0.06, 0, 0.09, -0.04)[(index + variant) % 5]
        outline = regular((aside * age, age), (0.2, 0.16, 0.18)[index % 3] * age, 7, index * 23)
        mesh.face(ring_at(outline, 0), Paint(rgb(_GREYS[index % 3], 0.55), wear=0.5, glow=0.4, stir=-age), False)
    return mesh
