"""The walls of a hall, cut away toward the player."""

from collections.abc import Iterator

from game.hud.theme import rgb
from game.scene.mesh import Mesh, Paint
from game.scene.parts import plate
from game.screens.hex_battle.scenery import buildings, ruins
from game.screens.hex_battle.scenery.plot import Builder, Plot
from game.screens.hex_battle.scenery.site import Site

_WALL = Paint(rgb("#32343d"), wear=1.3, glow=0.2)
_TRIM = Paint(rgb("#3f424b"), wear=1.0, glow=0.15)
_MOONLIGHT = Paint(rgb("#4a6d9c"), wear=0.8, glow=1.1)
_ROYAL = Paint(rgb("#452049"), wear=0.8, glow=0.6)
_BAY, _HEIGHT = 1.5, 1.4
_BEHIND, _ASIDE = 0.4, 1.15
"""How far from the field the walls stand."""


def furnishings(site: Site) -> Iterator[tuple[Builder, float, float, float]]:
    """Each with its `x`, `z` and scale. A field that has no throne of its own gets one behind it."""
    right, far = site.half_size
    bays = round((right + _ASIDE) / _BAY - 0.5)
    scale = (right + _ASIDE) / (bays + 0.5) / _BAY
    for bay in range(-bays, bays + 1):
        yield _draped_bay if bay % 2 else _window_bay, bay * _BAY * scale, far + _BEHIND, scale
    if "throne" not in site.field.values():
        yield buildings.throne, 0, far + 0.12, 0.95
    for side in -1, 1:
        yield ruins.tower, side * (right + _ASIDE), far + _BEHIND, 0.95
        for step in range(int(2 * far / _BAY)):
            z = far - (step + 0.4) * _BAY
            yield _side_wall, side * (right + _ASIDE), z, 1
            yield ruins.statue if step % 2 else ruins.brazier, side * (right + 0.55), z, 0.95


def _bay(mesh: Mesh) -> None:
    mesh.box((0, _HEIGHT / 2 - 0.3, 0.14), (_BAY, _HEIGHT + 0.6, 0.28), _WALL)
    mesh.box((0, 0.1, -0.03), (_BAY, 0.2, 0.08), _TRIM)
    for side in -1, 1:
        mesh.box((side * (_BAY / 2 - 0.07), _HEIGHT / 2 + 0.05, 0.06), (0.14, _HEIGHT + 0.1, 0.44), _TRIM)


def _window_bay(mesh: Mesh, plot: Plot) -> None:
    _bay(mesh)
    ruins.slit(mesh, 0, 0.3, -0.01, 0.38, 1.05, buildings.DARK)
    for x, height in (-0.22, 0.55), (0, 0.85), (0.22, 0.55):
        ruins.slit(mesh, x, 0.37, -0.02, 0.085, height, _MOONLIGHT)


def _draped_bay(mesh: Mesh, plot: Plot) -> None:
    _bay(mesh)
    with mesh.placed(scale=1.1):
        ruins.hanging(mesh, 1.22, -0.03, _ROYAL)


def _side_wall(mesh: Mesh, plot: Plot) -> None:
    mesh.box((0, 0, 0), (0.3, 1.3, _BAY), _WALL)
    plate(mesh, [(-0.24, -0.6), (0.24, -0.6), (0.24, 0.9), (0, 1.15), (-0.24, 0.9)], _TRIM, 0.34, ahead=_BAY / 2)
