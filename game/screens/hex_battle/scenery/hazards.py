"""Ground that hurts. It lies flat in the middle, so that a unit or a mark on it stays in sight."""

from game.hud.canvas import regular
from game.hud.theme import rgb
from game.scene.mesh import Mesh, Paint, ring_at
from game.screens.hex_battle.scenery.plot import Plot, polar

EMBERS = Paint(rgb("#d8501a"), wear=1.6, glow=0.7)
_CHAR = Paint(rgb("#1a1210"), wear=1.2)
_COALS = Paint(rgb("#431c10"), wear=2.4, glow=0.6)
_FLAME = Paint(rgb("#a83c14"), wear=0.2, glow=1.0, stir=1)
_FLAME_TIP = Paint(rgb("#c87426"), wear=0, glow=1.1, stir=1)
_SCUM = Paint(rgb("#20260f"), wear=1.2)
_SLIME = Paint(rgb("#31451a"), metal=0.2, wear=1.3, glow=0.35)
_BUBBLE = Paint(rgb("#6b8c30"), metal=0.3, wear=0.2, glow=0.3, stir=0.8)


def flame(mesh: Mesh, x: float, z: float, height: float, stir: float = 1) -> None:
    """One that stands high needs less `stir`, since wavering grows with the height."""
    with mesh.placed((x, 0, z), yaw=x * 400, scale=height):
        mesh.lathe([(0.16, 0), (0.25, 0.36)], _FLAME._replace(stir=stir), sides=4)
        mesh.lathe([(0.25, 0.36), (0, 1.1)], _FLAME_TIP._replace(stir=stir), sides=4)


def fire(mesh: Mesh, plot: Plot) -> None:
    _puddle(mesh, plot, _CHAR, _COALS)
    for degrees in range(30, 390, 60):
        x, z = polar(plot.chance.uniform(0.3, 0.37), degrees + plot.chance.uniform(-10, 10))
        flame(mesh, x, z, (0.32 + 0.22 * z) * plot.chance.uniform(0.8, 1.2))


def poison(mesh: Mesh, plot: Plot) -> None:
    _puddle(mesh, plot, _SCUM, _SLIME)
    for index, (x, z) in enumerate(plot.scatter(6, 0.22, 0.35)):
        with mesh.placed((x, 0.008, z), scale=(0.095, 0.05, 0.07)[index % 3]):
            mesh.lathe([(1, 0), (0.55, 0.8)], _BUBBLE, sides=5)


def _puddle(mesh: Mesh, plot: Plot, rim: Paint, middle: Paint) -> None:
    """Below the marks, which lie at 0.014."""
    mesh.face(ring_at(regular((0, 0), 0.48, 12), 0.003), rim, fringed=False)
    mesh.face(ring_at(regular((0, 0), 0.42, 9, plot.chance.uniform(0, 40)), 0.006), middle, fringed=False)
