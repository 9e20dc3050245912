"""The figures' stances and gestures, as tables. `Posture` says which way each number turns."""

from typing import Literal

from components.figure import Strike
from components.hex_battle.content import StatusName
from game.scene.acting import Gesture
from game.scene.postures import Posture

GestureName = Strike | Literal["invoke", "roar", "whirl", "bash", "spit", "drink"]

# fmt: off
BRACED: Posture = {"left_leg": (0, -18, -6), "right_leg": (0, 18, 6)}
LUNGING: Posture = {"left_leg": (0, 42, 0), "right_leg": (0, -42, 0), "tail": (0, 25, 0)}
WINGS_UP: Posture = {"left_wing": (0, 0, -40), "right_wing": (0, 0, 40)}
WINGS_DOWN: Posture = {"left_wing": (-25, 0, 30), "right_wing": (25, 0, -30)}

GUARD: Posture = {
    **BRACED, "step": (0, -0.02, 0), "trunk": (-14, 12, 0), "head": (12, 4, 0),
    "off_arm": (-28, -42, 0), "main_arm": (0, 8, 14),
}
_DAZED: Posture = {"trunk": (0, 16, 9), "head": (0, 22, 14), "main_arm": (0, 25, 0), "off_arm": (0, 25, 0)}
STANCES: dict[StatusName, Posture] = {"defending": GUARD, "stunned": _DAZED}
"""A figure stays so for as long as it has the status."""

GESTURES: dict[GestureName, Gesture] = {
    "swing": Gesture(
        {**BRACED, **WINGS_UP, "step": (0, 0.02, -0.08), "trunk": (-35, -14, 0), "head": (28, 8, 0),
         "main_arm": (-10, -72, 25), "off_arm": (0, -25, 0)},
        {**LUNGING, **WINGS_DOWN, "step": (0, -0.02, 0.26), "trunk": (32, 24, 0), "head": (-24, -14, 0),
         "main_arm": (-8, 42, 0), "off_arm": (0, 25, -20)},
    ),
    "thrust": Gesture(
        {**BRACED, **WINGS_UP, "step": (0, 0, -0.14), "trunk": (-42, -6, 0), "head": (36, 0, 0),
         "main_arm": (36, 80, 0), "off_arm": (0, -25, 0)},
        {**LUNGING, **WINGS_DOWN, "step": (0, -0.03, 0.32), "trunk": (42, 20, 0), "head": (-36, -14, 0),
         "main_arm": (-36, 55, 0), "off_arm": (0, 30, -25)},
    ),
    "claw": Gesture(
        {**BRACED, **WINGS_UP, "step": (0, 0.05, -0.08), "trunk": (-12, -20, 0), "head": (0, 12, 0),
         "main_arm": (-25, -105, 20), "off_arm": (25, -90, -20)},
        {**LUNGING, **WINGS_DOWN, "step": (0, 0, 0.3), "trunk": (14, 30, 0), "head": (0, -20, 0),
         "main_arm": (28, -15, 0), "off_arm": (-28, -5, 0)},
    ),
    "bite": Gesture(
        {**WINGS_UP, "step": (0, 0.03, -0.16), "tilt": (0, -16, 0), "head": (0, -28, 0), "tail": (0, 30, 0),
         "main_arm": (0, -40, 15), "off_arm": (0, -40, -15), "left_leg": (0, 16, 0), "right_leg": (0, 16, 0)},
        {**WINGS_DOWN, "step": (0, 0.07, 0.42), "tilt": (0, 18, 0), "head": (0, 18, 0), "tail": (0, -15, 0),
         "main_arm": (0, -55, 0), "off_arm": (0, -55, 0), "left_leg": (0, 30, 0), "right_leg": (0, 30, 0)},
    ),
    "shoot": Gesture(
        {**BRACED, "step": (0, 0, 0.04), "trunk": (-12, 8, 0), "head": (12, 6, 0),
         "main_arm": (22, -14, 0), "off_arm": (-18, -12, 0)},
        {**BRACED, "step": (0, 0, -0.08), "trunk": (-20, -10, 0), "head": (20, 4, 0),
         "main_arm": (10, -22, 18), "off_arm": (-12, -14, 0)},
        pause=0.8,
    ),
    "throw": Gesture(
        {**BRACED, **WINGS_UP, "step": (0, 0, -0.08), "trunk": (-48, -16, 0), "head": (40, 8, 0),
         "main_arm": (0, -105, 25), "off_arm": (0, -50, 0)},
        {**LUNGING, **WINGS_DOWN, "step": (0, 0, 0.12), "trunk": (38, 20, 0), "head": (-30, -14, 0),
         "main_arm": (-15, -10, 0), "off_arm": (0, 30, -15)},
    ),
    "cast": Gesture(
        {**WINGS_UP, "step": (0, 0.06, -0.05), "trunk": (-18, -14, 0), "head": (12, -10, 0),
         "main_arm": (-15, -45, 20), "off_arm": (25, -75, -25)},
        {**BRACED, **WINGS_DOWN, "step": (0, 0, 0.12), "trunk": (20, 22, 0), "head": (-16, -14, 0),
         "main_arm": (0, 20, 0), "off_arm": (-10, -65, 0)},
    ),
    "invoke": Gesture(
        {"step": (0, -0.02, 0), "trunk": (0, 22, 0), "head": (0, 20, 0),
         "main_arm": (28, 0, 0), "off_arm": (-28, 0, 0)},
        {**WINGS_UP, "step": (0, 0.1, 0), "trunk": (0, -12, 0), "head": (0, -22, 0),
         "main_arm": (-35, -55, 35), "off_arm": (35, -75, -35)},
        pause=0.55,
    ),
    "roar": Gesture(
        {"step": (0, 0.03, -0.05), "trunk": (0, -18, 0), "head": (0, -18, 0),
         "main_arm": (20, -40, 0), "off_arm": (-20, -40, 0)},
        {**BRACED, **WINGS_UP, "step": (0, -0.02, 0.08), "trunk": (0, 20, 0), "head": (0, -32, 0),
         "main_arm": (-45, -10, 45), "off_arm": (45, -10, -45)},
    ),
    "whirl": Gesture(
        {**BRACED, "tilt": (-50, 0, 0), "trunk": (-30, 10, 0), "main_arm": (-30, 20, 60)},
        {**BRACED, **WINGS_UP, "trunk": (25, 6, 0),
         "main_arm": (-40, 30, 75), "off_arm": (30, 0, -50)},
        pause=0.35, spin=360,
    ),
    "bash": Gesture(
        {**BRACED, "step": (0, 0, -0.12), "trunk": (30, -8, 0), "head": (-24, 0, 0), "off_arm": (-30, -25, 0)},
        {**LUNGING, "step": (0, 0, 0.42), "trunk": (-32, 18, 0), "head": (26, 0, 0), "off_arm": (20, -50, 0)},
    ),
    "spit": Gesture(
        {**WINGS_UP, "step": (0, 0.03, -0.08), "trunk": (0, -22, 0), "head": (0, -20, 0)},
        {**WINGS_DOWN, **BRACED, "step": (0, 0, 0.1), "trunk": (0, 20, 0), "head": (0, -14, 0)},
    ),
    "drink": Gesture(
        {"head": (10, 10, 0), "off_arm": (-40, -60, 0)},
        {"trunk": (0, -10, 0), "head": (0, -20, 0), "off_arm": (-45, -100, 0)},
        pause=0.5,
    ),
}
# fmt: on
