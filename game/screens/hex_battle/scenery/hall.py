"""The walls of a hall, cut away toward the player."""

from collections.abc import Iterator
from functools import cache

from game.hud.canvas import polar, regular
from game.hud.theme import rgb
from game.scene.mesh import Mesh, Paint, ring_at
from game.screens.hex_battle.scenery import buildings, ruins
from game.screens.hex_battle.scenery.flat import DARK, beam, pane, panel, slit
from game.screens.hex_battle.scenery.masonry import courses
from game.screens.hex_battle.scenery.plot import Builder, Plot
from game.screens.hex_battle.scenery.site import Site

_WALL = Paint(rgb("#393b45"), wear=1.0, glow=0.2)
_TRIM = Paint(rgb("#454852"), wear=0.8, glow=0.15)
_MOONLIGHT = Paint(rgb("#4a6d9c"), wear=0.8, glow=1.1)
_ROYAL = Paint(rgb("#452049"), wear=0.8, glow=0.6)
_BAY, _HEIGHT, _SIDE_HEIGHT = 1.5, 1.4, 0.7
_AWAY, _THICK = 0.5, 0.5
"""How far from the field the walls stand, and how thick they are: they hide the edge of the floor."""


def furnishings(site: Site) -> Iterator[tuple[Builder, float, float, float]]:
    """Each with its `x`, `z` and scale. A field that has no throne of its own gets one behind it."""
    right, far = site.half_size
    bays = round((right + _AWAY + _THICK) / _BAY - 0.5)
    scale = (right + _AWAY + _THICK) / (bays + 0.5) / _BAY
    for bay in range(-bays, bays + 1):
        yield _draped_bay if bay % 2 else _window_bay if bay else _bare_bay, bay * _BAY * scale, far + _AWAY, scale
    thrones = [site.middle(spot)[0] for spot, look in site.field.items() if look == "throne"]
    yield _rose_window, next((x for x in thrones if abs(x) < 0.3), 0), far + _AWAY - 0.02, scale
    if not thrones:
        yield buildings.great_throne, 0, far + 0.13, 0.8
    for side in -1, 1:
        yield _side_wall(far + _AWAY), side * (right + _AWAY + _THICK / 2), 0, 1
        for z in () if site.turned else (-0.55 * far, 0.1 * far, 0.75 * far):
            yield ruins.brazier, side * (right + 0.26), z, 1.1


def _bay(mesh: Mesh, height: float = _HEIGHT) -> None:
    half = _BAY / 2
    courses(mesh, (-half, 0), (half, 0), height, _WALL, 4)
    mesh.face(ring_at([(-half, 0), (half, 0), (half, _THICK), (-half, _THICK)], height), _WALL, fringed=False)
    for x in -half, half - 0.1:
        pane(mesh, x, x + 0.1, 0, height, -0.02, _TRIM)


def _window_bay(mesh: Mesh, plot: Plot) -> None:
    _bay(mesh)
    slit(mesh, 0, 0.3, -0.02, 0.38, 1.05, DARK)
    for x, height in (-0.22, 0.55), (0, 0.85), (0.22, 0.55):
        slit(mesh, x, 0.37, -0.03, 0.085, height, _MOONLIGHT)


def _bare_bay(mesh: Mesh, plot: Plot) -> None:
    _bay(mesh, 1.75)


def _rose_window(mesh: Mesh, plot: Plot) -> None:
    panel(mesh, regular((0, 1.02), 0.68, 12), -0.03, DARK)
    panel(mesh, regular((0, 1.02), 0.6, 12), -0.04, _MOONLIGHT)
    for x, y in (polar(0.62, degrees) for degrees in range(0, 180, 30)):
        beam(mesh, (-x, 1.02 - y), (x, 1.02 + y), 0.055, -0.05, DARK)
    panel(mesh, regular((0, 1.02), 0.2, 6), -0.06, _MOONLIGHT._replace(colour=rgb("#9c5a3a")))


def _draped_bay(mesh: Mesh, plot: Plot) -> None:
    _bay(mesh)
    with mesh.placed(scale=1.1):
        ruins.hanging(mesh, 1.22, -0.03, _ROYAL)


@cache
def _side_wall(half: float) -> Builder:
    def build(mesh: Mesh, plot: Plot) -> None:
        mesh.box((0, _SIDE_HEIGHT / 2 - 0.3, 0), (_THICK, _SIDE_HEIGHT + 0.6, 2 * half), _WALL)
        for share in -0.93, -0.3, 0.33:
            mesh.box((0, _SIDE_HEIGHT / 2 + 0.12, share * half), (_THICK + 0.12, _SIDE_HEIGHT + 0.24, 0.5), _TRIM)

    return build
