"""The streak that a blow leaves in the air for a moment, so that a quick one can still be read."""

import math
from functools import cache
from itertools import pairwise

from game.hud.theme import rgb
from game.scene.mesh import SHADOW_PASS, Mesh, Paint, Place
from game.scene.pieces import RING_ORDER, Piece
from game.scene.postures import between
from game.scene.stage import Stage
from game.scene.timeline import Animation
from game.screens.hex_battle.stage.poses import GestureName

_SECONDS = 0.2
_LIGHT = Paint(rgb("#e9e2cf"), wear=0, glow=0.8)
_STREAKS: dict[GestureName, tuple[tuple[Place, Place, Place, float], ...]] = {
    "swing": (((-0.5, 1.15, 0.05), (-0.5, 0.95, -1.15), (0.4, 0.35, -0.85), 0.11),),
    "thrust": (((-0.25, 0.55, -0.1), (-0.15, 0.55, -0.6), (-0.04, 0.55, -1.1), 0.05),),
    "claw": tuple(((x - 0.3, 1, -0.45), (x - 0.15, 0.8, -1), (x + 0.2, 0.35, -0.85), 0.03) for x in (-0.14, 0, 0.14)),
    "bite": tuple(((x, 0.55, -0.5), (x, 0.55, -0.95), (x / 10, 0.5, -1), 0.045) for x in (-0.28, 0.28)),
}
"""Where each starts, what it bends toward, where it ends, and its half width; for a figure that faces the player."""


def leave_trail(stage: Stage, piece: Piece, gesture: GestureName) -> None:
    if gesture in _STREAKS and not stage.calm:
        stage.timeline.play_alongside(_fade(stage, _mesh(gesture), piece.place, piece.heading))


def _fade(stage: Stage, mesh: Mesh, at: Place, heading: float) -> Animation:
    trail = mesh.attach(stage.props)
    trail.set_pos_hpr(at, (heading, 0, 0))
    trail.hide(SHADOW_PASS)
    trail.set_transparency(True)
    trail.set_two_sided(True)
    trail.set_depth_test(False)
    trail.set_bin("fixed", RING_ORDER + 2)
    try:
        for share in stage.timeline.during(_SECONDS):
            trail.set_alpha_scale(0.8 * (1 - share))
            yield
    finally:
        trail.remove_node()


@cache
def _mesh(gesture: GestureName) -> Mesh:
    """Level ribbons, since the player looks down. Each is widest near its end."""
    mesh = Mesh()
    for start, bend, end, width in _STREAKS[gesture]:
        edges = []
        for share in (step / 8 for step in range(9)):
            here, on = (_along(start, bend, end, it) for it in (share, share + 0.01))
            across, deep = on[0] - here[0], on[2] - here[2]
            half = (0.002 + width * math.sin(math.pi * share**2)) / math.hypot(across, deep)
            edges.append([(here[0] + side * deep, here[1], here[2] - side * across) for side in (-half, half)])
        for (a, b), (d, c) in pairwise(edges):
            mesh.face([a, b, c, d], _LIGHT, fringed=False)
    return mesh


def _along(start: Place, bend: Place, end: Place, share: float) -> Place:
    return between(between(start, bend, share), between(bend, end, share), share)
