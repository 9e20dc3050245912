"""Ground that hurts. It lies flat in the middle, so that a unit or a mark on it stays in sight."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.hud.canvas import regular
from game.hud.theme import rgb
from game.scene.mesh import Mesh, Paint, Place, grown, ring_at
from game.screens.hex_battle.scenery.plot import Plot

EMBERS = Paint(rgb("#d8501a"), wear=1.6, glow=0.7)
_CHAR = Paint(rgb("#1a1210"), wear=1.2)
_COALS = Paint(rgb("#431c10"), wear=2.4, glow=0.6)
_FLAMES = [Paint(rgb(it), wear=0, glow=1.1) for it in ("#8c260a", "#b4560f", "#dca63c")]
_TONGUE = (0, 0, 0.17), (0.22, -0.02, 0.3), (0.5, 0.07, 0.19), (0.76, -0.03, 0.08), (1, 0.1, 0)
"""From the bottom up: a height, the middle there, and half of the width."""
_LOG = Paint(rgb("#231a16"), wear=1.2)
_SCUM = Paint(rgb("#20260f"), wear=1.2)
_SLIME = Paint(rgb("#31451a"), metal=0.2, wear=1.3, glow=0.35)
_BUBBLE = Paint(rgb("#6b8c30"), metal=0.3, wear=0.2, glow=0.3, stir=0.8)
_FLOOD = Paint(rgb("#1d4150"), metal=0.35, wear=0.5, glow=0.3)
_RIPPLE = Paint(rgb("#4f7f8e"), glow=0.3, stir=0.7)


def flame(mesh: Mesh, x: float, z: float, height: float, stir: float = 1, layers: int = 3) -> None:
    """Flat tongues, one within another. One that stands high needs less `stir`, as wavering grows with the height."""
    for layer, paint in enumerate(_FLAMES[:layers]):
        size, rows = height * (1, 0.72, 0.42)[layer], _TONGUE if layer == 0 else (*_TONGUE[:3], _TONGUE[4])
        mesh.add(_tongue, (x, z - 0.012 * layer, size, rows), paint._replace(stir=stir), fringed=False)


def _tongue(x: float, z: float, size: float, rows: Sequence[Place]) -> Iterator[list[Place]]:
    """It leans back to face the player, and curls away from the middle."""
    curl = -1 if x < 0 else 1
    edges = [
        [(x + (curl * middle + side * half) * size, y * size, z + y * size * 0.35) for side in (-1, 1)]
        for y, middle, half in rows
    ]
    for low, high in pairwise(edges):
        yield [*low, *high[::-1]]


def fire(mesh: Mesh, plot: Plot) -> None:
    """One blaze, at the back of its hex."""
    _puddle(mesh, plot, _CHAR, _COALS)
    for x, z, height, layers in (-0.21, 0.1, 0.52, 2), (0.22, 0.08, 0.6, 2), (0, 0.03, 0.82, 3):
        flame(mesh, x, z, height * plot.chance.uniform(0.9, 1.1), 0.7, layers)
    for yaw in -24, 30:
        with mesh.placed((0, 0.02, -0.12), yaw):
            mesh.face(ring_at([(-0.3, -0.04), (0.3, -0.04), (0.3, 0.04), (-0.3, 0.04)], 0), _LOG, fringed=False)


def poison(mesh: Mesh, plot: Plot) -> None:
    _puddle(mesh, plot, _SCUM, _SLIME)
    for index, (x, z) in enumerate(plot.scatter(4, 0.22, 0.35)):
        with mesh.placed((x, 0.008, z), scale=(0.095, 0.05, 0.07)[index % 3]):
            mesh.lathe([(1, 0), (0.55, 0.8)], _BUBBLE, sides=5)


def flood(mesh: Mesh, plot: Plot) -> None:
    """Shallow water over the whole tile."""
    mesh.face(ring_at(grown(plot.corners, -0.02), 0.004), _FLOOD, fringed=False)
    for x, z in plot.scatter(2, 0.15, 0.28):
        mesh.face(ring_at([(x - 0.16, z), (x + 0.16, z), (x, z + 0.05)], 0.008), _RIPPLE, fringed=False)


def _puddle(mesh: Mesh, plot: Plot, rim: Paint, middle: Paint) -> None:
    """Below the marks, which lie at 0.014."""
    mesh.face(ring_at(regular((0, 0), 0.47, 8), 0.003), rim, fringed=False)
    mesh.face(ring_at(regular((0, 0), 0.39, 8, plot.chance.uniform(0, 40)), 0.006), middle, fringed=False)
