"""How the figures get from hex to hex, as a table. `Posture` says which way each number turns."""

from typing import Literal

from components.figure import Gait
from game.scene.acting import Stride
from game.screens.hex_battle.stage.poses import BRACED, LUNGING, WINGS_DOWN, WINGS_UP
from game.screens.hex_battle.stage.reactions import STRUCK

# fmt: off
STRIDES: dict[Gait | Literal["dash", "push"], Stride] = {
    "walk": Stride(
        {"trunk": (-10, 12, 4), "head": (10, -8, 0), "left_leg": (0, 42, 0), "right_leg": (0, -42, 0),
         "main_arm": (0, 22, 0), "off_arm": (0, -28, 0), "tail": (20, 0, 0)},
        {"trunk": (10, 12, -4), "head": (-10, -8, 0), "left_leg": (0, -42, 0), "right_leg": (0, 42, 0),
         "main_arm": (0, -28, 0), "off_arm": (0, 22, 0), "tail": (-20, 0, 0)},
        0.13, hop=0.07,
    ),
    "glide": Stride(
        {"step": (0, 0.06, 0), "tilt": (0, 14, -3), "head": (0, -12, 0), "tail": (15, 20, 0),
         "main_arm": (0, 15, 15), "off_arm": (0, 25, -20)},
        {"step": (0, 0.09, 0), "tilt": (0, 14, 3), "head": (0, -12, 0), "tail": (-15, 20, 0),
         "main_arm": (0, 22, 20), "off_arm": (0, 18, -15)},
        0.13,
    ),
    "crawl": Stride(
        {"tilt": (-12, 6, 0), "head": (12, 0, 0), "left_leg": (0, 35, 0), "right_leg": (0, -35, 0),
         "main_arm": (0, 30, 0), "off_arm": (0, -40, 0), "tail": (35, 0, 0)},
        {"tilt": (12, 6, 0), "head": (-12, 0, 0), "left_leg": (0, -35, 0), "right_leg": (0, 35, 0),
         "main_arm": (0, -40, 0), "off_arm": (0, 30, 0), "tail": (-35, 0, 0)},
        0.13, hop=0.03,
    ),
    "fly": Stride(
        {**WINGS_UP, "step": (0, 0.12, 0.12), "tilt": (0, -14, 0), "left_leg": (0, 35, 0), "right_leg": (0, 35, 0)},
        {**WINGS_DOWN, "step": (0, 0.2, 0.12), "tilt": (0, -22, 0), "left_leg": (0, 25, 0), "right_leg": (0, 25, 0)},
        0.13,
    ),
    "dash": Stride(
        {**LUNGING, **WINGS_UP, "tilt": (0, 22, 0), "main_arm": (0, -110, 15), "off_arm": (0, -40, -35)},
        {**BRACED, **WINGS_DOWN, "trunk": (0, 26, 0), "head": (0, -18, 0),
         "main_arm": (0, -50, 20), "off_arm": (0, 10, -35)},
        0.3, hop=0.7,
    ),
    "push": Stride(
        {**STRUCK, "tilt": (0, -22, 0), "left_leg": (0, -30, 0), "right_leg": (0, 10, 0)},
        {**STRUCK, "tilt": (0, -16, 0), "left_leg": (0, 10, 0), "right_leg": (0, -30, 0)},
        0.12, backward=True,
    ),
}
# fmt: on
