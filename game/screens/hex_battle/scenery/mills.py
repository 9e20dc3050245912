"""A windmill, whole or on fire."""

from game.hud.theme import rgb
from game.scene.mesh import Mesh, Paint
from game.screens.hex_battle.scenery.flat import DARK, LAMPLIGHT, beam, pane, panel, shaded, slit
from game.screens.hex_battle.scenery.hazards import EMBERS, flame
from game.screens.hex_battle.scenery.houses import burnt_house
from game.screens.hex_battle.scenery.plot import Plot

_PLASTER = Paint(rgb("#4a4642"), wear=1.4, glow=0.12)
_THATCH = Paint(rgb("#3d3022"), wear=1.5)
_SPAR = Paint(rgb("#33261b"), wear=0.8, glow=0.2)
_SAILCLOTH = Paint(rgb("#948768"), wear=1.3, glow=0.35)
_HUB, _SAIL = (0, 0.98, -0.56), 0.74


def windmill(mesh: Mesh, plot: Plot) -> None:
    _tower(mesh, DARK)
    with mesh.placed((0, 0, -0.16)):
        mesh.lathe([(0.35, 0.94), (0.24, 1.18), (0, 1.36)], _THATCH, sides=6)
    _sails(mesh, (1, 1, 1, 1))


def burning_mill(mesh: Mesh, plot: Plot) -> None:
    """Of a mill that takes several hexes, the nearest has the sails and the others are its stores."""
    if any(way >= 180 for way in plot.toward(["mill"])):
        burnt_house(mesh, plot)
        return
    _tower(mesh, LAMPLIGHT)
    with mesh.placed((0, 0.92, -0.4)):
        for x, z, height, layers in (-0.2, 0.08, 0.5, 2), (0.2, 0.08, 0.54, 2), (0, 0, 0.54, 3):
            flame(mesh, x, z, height, 0.25, layers)
    for x, height in (-0.36, 0.4), (0.37, 0.5):
        flame(mesh, x, -0.4, height, 0.7)
    _sails(mesh, (1, 1, 1, 0.74))


def _tower(mesh: Mesh, inside: Paint) -> None:
    with mesh.placed((0, 0, -0.16)):
        mesh.lathe([(0.43, 0), (0.29, 0.96)], _PLASTER, sides=6, cap=EMBERS if inside is LAMPLIGHT else DARK)
    slit(mesh, 0, 0, -0.537, 0.11, 0.36, inside)


def _sails(mesh: Mesh, cloths: tuple[float, ...]) -> None:
    """They stand as an X, between the hexes behind. `cloths` are the shares of each that are left."""
    for index, left in enumerate(cloths):
        with mesh.placed(_HUB, pitch=-10), mesh.placed(roll=42 + 90 * index):
            pane(mesh, 0.02, 0.26, 0.18, _SAIL * left, 0, shaded(_SAILCLOTH, 0.02 + index % 2 * 0.14))
            beam(mesh, (0, 0), (0, _SAIL + 0.03), 0.055, -0.012, _SPAR)
            for y in (it for it in (0.36, 0.54, 0.72) if it < _SAIL * left):
                pane(mesh, 0, 0.25, y - 0.012, y + 0.012, -0.008, _SPAR)
    with mesh.placed(_HUB):
        panel(mesh, ((0, -0.09), (0.09, 0), (0, 0.09), (-0.09, 0)), -0.03, _SPAR)
