"""How a figure holds itself, and which way it faces."""

import math
from collections.abc import Mapping
from typing import Literal

from components.figure import Joint
from game.scene.mesh import Place

Posture = Mapping[Joint | Literal["step", "tilt"], Place]
"""Each joint's yaw, pitch and roll in degrees; the `tilt` of the whole figure about its feet, likewise; and its `step`
off its plinth, in cells: to its left, up and ahead. What is left out is at rest.

A positive yaw brings the main shoulder forward. A positive pitch bows the trunk, lowers an arm and swings a leg back.
A positive roll leans the trunk toward the off arm, and spreads the main arm.
"""

NONE: Place = (0, 0, 0)
_MOST_TURNED_AT_REST = 40.0


def blended(start: Posture, end: Posture, share: float) -> Posture:
    return {key: between(start.get(key, NONE), end.get(key, NONE), share) for key in {*start, *end}}


def between(a: Place, b: Place, share: float) -> Place:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share


def heading_to(start: Place, end: Place, otherwise: float = 0) -> float:
    """In degrees: 0 faces the player, and 90 the player's right."""
    across, deep = end[0] - start[0], end[2] - start[2]
    return math.degrees(math.atan2(across, -deep)) if math.hypot(across, deep) > 0.01 else otherwise


def turned(start: float, end: float, share: float) -> float:
    """Part of the shorter way round."""
    return start + ((end - start + 180) % 360 - 180) * share


def at_ease(heading: float) -> float:
    """A heading to the same side that still shows the player a face."""
    to_the_front = math.degrees(math.asin(math.sin(math.radians(heading))))
    return max(-_MOST_TURNED_AT_REST, min(_MOST_TURNED_AT_REST, to_the_front))
