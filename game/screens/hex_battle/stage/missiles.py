"""What flies from a figure's hand: an arrow, a dart, a flask or a spell."""

import math
from functools import lru_cache

from components.hex_battle.content import DamageType
from game.hud.theme import INK, WHITE, Colour, blend
from game.scene.mesh import SHADOW_PASS, Mesh, Paint, Place
from game.scene.parts import BONE, EDGE, WOOD
from game.scene.postures import between, heading_to
from game.scene.stage import Stage
from game.scene.timeline import Animation
from game.screens.hex_battle.emblems import DAMAGE_COLOURS
from game.screens.hex_battle.stage.poses import GestureName

_ARCS: dict[GestureName, float] = {"shoot": 0.06, "throw": 0.2}
"""The height of its flight, for each cell of its length."""
_CHEST = 0.55


def seconds_between(start: Place, end: Place) -> float:
    return 0.05 + 0.03 * math.dist(start, end)


def fly(stage: Stage, gesture: GestureName, damage_type: DamageType, start: Place, foot: Place) -> Animation:
    """It flies point first to the chest of whoever stands at `foot`. A flask tumbles."""
    end = foot[0], foot[1] + _CHEST, foot[2]
    missile, arc = _mesh(gesture, damage_type).attach(stage.props), _ARCS.get(gesture, 0.03)
    missile.hide(SHADOW_PASS)
    try:
        for share in stage.timeline.during(seconds_between(start, end)):
            x, y, z = between(start, end, share)
            tumble = 540 * share if gesture == "throw" and damage_type != "physical" and not stage.calm else 0
            pitch = 90 + math.degrees(math.atan(4 * arc * (2 * share - 1))) + tumble
            height = 4 * arc * math.dist(start, end) * share * (1 - share)
            length = 1 if tumble else min(1, 0.2 + 2.5 * share)  # or its tail would stick out behind its sender
            missile.set_pos_hpr_scale((x, y + height, z), (heading_to(start, end), pitch, 0), (1, length, 1))
            yield
    finally:
        missile.remove_node()


@lru_cache(maxsize=32)
def _mesh(gesture: GestureName, damage_type: DamageType) -> Mesh:
    """It points up."""
    mesh, colour = Mesh(shortest_fringe=0.2), DAMAGE_COLOURS[damage_type]
    tip = EDGE._replace(glow=0.6) if damage_type == "physical" else Paint(colour, glow=0.6)
    if gesture == "shoot":
        mesh.lathe([(0.018, -0.5), (0.018, 0)], WOOD._replace(glow=1.2), sides=3)
        mesh.lathe([(0, -0.04), (0.055, 0), (0, 0.16)], tip, sides=4)
        mesh.lathe([(0, -0.47), (0.07, -0.52), (0, -0.32)], BONE._replace(glow=0.5), sides=3)
    elif gesture == "throw" and damage_type == "physical":
        mesh.lathe([(0, -0.62), (0.026, -0.55), (0.026, -0.06)], WOOD._replace(glow=1.2), sides=4)
        mesh.lathe([(0, -0.07), (0.06, -0.03), (0, 0.18)], tip, sides=4)
    elif gesture == "throw":
        return flask(colour)
    else:
        mesh.lathe([(0, -0.12), (0.11, 0), (0, 0.13)], Paint(blend(colour, WHITE, 0.2), glow=0.6), sides=6)
        mesh.lathe([(0, -0.75), (0.05, -0.3), (0.13, -0.03)], Paint(blend(colour, INK, 0.4), glow=0.6), sides=5)
    return mesh


@lru_cache(maxsize=8)
def flask(colour: Colour) -> Mesh:
    mesh = Mesh(shortest_fringe=0.2)
    mesh.lathe([(0, -0.11), (0.1, -0.06), (0.1, 0.02), (0.035, 0.08)], Paint(colour, glow=0.3), 5)
    mesh.lathe([(0.035, 0.08), (0.04, 0.16)], BONE, sides=4)
    return mesh
