"""Bridges: a deck of planks, with a rail wherever one could fall off."""

from game.hud.theme import blend, rgb
from game.scene import shapes
from game.scene.mesh import Mesh, Paint, grown, ring_at
from game.screens.hex_battle.scenery.plot import Plot, strip

_PLANKS = rgb("#3a2f24"), rgb("#514230")
_BEAMS = Paint(rgb("#1e1812"))
_RAIL = Paint(rgb("#6a573f"), wear=1.0)
_PLANK_WIDTH = 3**0.5 / 12
"""Six to a rank, so that the planks of neighbours line up."""


def bridge(mesh: Mesh, plot: Plot, heading: float) -> None:
    """`heading` is the direction in which it is crossed, in degrees."""
    mesh.add(shapes.prism, (tuple(grown(plot.corners, -0.008)), -0.07, -0.012, 0), _BEAMS, fringed=False)
    for index in range(-4, 4):
        plank = strip(
            grown(plot.corners, -0.008), heading, index * _PLANK_WIDTH + 0.018, (index + 1) * _PLANK_WIDTH - 0.018
        )
        mesh.face(ring_at(plank, 0), Paint(blend(*_PLANKS, index % 2 * 0.7 + plot.chance.uniform(0, 0.3)), wear=1.1))
    for way in plot.toward(("water", "pit")):
        with mesh.placed(yaw=way):
            mesh.box((0.48, 0.24, 0), (0.07, 0.06, 0.56), _RAIL)
            for end in -0.275, 0.275:
                # Unsmoothed, since a village on stilts has a hundred of them.
                mesh.add(shapes.box, ((0.48, 0, end), (0.11, 0.82, 0.11), 0), _RAIL, fringed=False)
