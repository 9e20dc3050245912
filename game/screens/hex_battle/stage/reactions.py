"""How the figures take a blow, and how they fall, as tables. `Posture` says which way each number turns."""

from typing import Literal

from components.figure import Gait
from game.scene.acting import Gesture
from game.scene.postures import Posture
from game.screens.hex_battle.stage.poses import BRACED, GUARD, WINGS_DOWN, WINGS_UP

Reaction = Literal["flinch", "stagger", "blocked", "evaded"]

# fmt: off
STRUCK: Posture = {
    **WINGS_UP, "step": (0, 0.02, -0.13), "tilt": (0, -10, 0), "trunk": (12, -18, 0), "head": (0, -8, 10),
    "main_arm": (-20, -20, 35), "off_arm": (20, -20, -35), "right_leg": (0, -25, 0), "tail": (0, 30, 0),
}
_SHIELDED: Posture = {**GUARD, "trunk": (-24, 8, 0), "head": (20, 16, 0), "off_arm": (-12, -38, 0)}

REACTIONS: dict[Reaction, Gesture] = {
    "flinch": Gesture(STRUCK, STRUCK, pause=0.9),
    "stagger": Gesture(STRUCK, {**STRUCK, "step": (0, 0.04, -0.32), "tilt": (0, -20, 0)}, pause=0.4),
    "blocked": Gesture(_SHIELDED, {**_SHIELDED, "step": (0, -0.02, -0.08)}, pause=0.85),
    "evaded": Gesture(
        {**BRACED, "step": (0, -0.03, 0), "trunk": (0, 14, 0)},
        {**WINGS_UP, "step": (0.28, 0.05, -0.18), "tilt": (0, -12, 20), "trunk": (25, -12, 10),
         "main_arm": (0, -20, 40), "off_arm": (0, -20, -30), "right_leg": (0, 0, 25)},
        pause=0.55,
    ),
}

_TOPPLING = Gesture(
    {**STRUCK, "tilt": (0, -18, 0), "trunk": (0, 24, 0), "head": (0, 25, 0), "main_arm": (0, 30, 25)},
    {**WINGS_DOWN, "step": (0, 0.1, 0.3), "tilt": (0, -86, 0), "head": (35, 0, 0), "right_leg": (0, -25, 10),
     "main_arm": (-50, 20, 70), "off_arm": (50, 20, -70)},
    pause=0.3,
)
FALLS: dict[Gait, Gesture] = {
    "walk": _TOPPLING,
    "glide": Gesture(
        {"step": (0, 0.12, 0), "trunk": (0, -20, 0), "head": (0, -30, 0),
         "main_arm": (-30, -60, 40), "off_arm": (30, -60, -40)},
        {"step": (0, -0.42, 0), "trunk": (0, 45, 0), "head": (0, 35, 0),
         "main_arm": (0, 10, 40), "off_arm": (0, 10, -40)},
        pause=0.35,
    ),
    "crawl": Gesture(
        {"step": (0, 0.05, -0.05), "tilt": (0, -25, 0), "head": (0, -30, 0)},
        {"step": (-0.22, 0.14, 0), "tilt": (0, 0, 88), "head": (0, 25, 0), "main_arm": (0, -35, 0),
         "off_arm": (0, -20, 0), "left_leg": (0, 30, 0), "right_leg": (0, 15, 0)},
        pause=0.3,
    ),
    "fly": Gesture(
        {**WINGS_UP, "step": (0, 0.14, 0), "tilt": (0, -20, 0)},
        {**WINGS_DOWN, "step": (0, -0.35, 0), "tilt": (0, 25, 30)},
        pause=0.3, spin=140,
    ),
}
# fmt: on
