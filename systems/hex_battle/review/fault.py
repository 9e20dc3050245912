"""One true difference between two turns."""

from collections.abc import Iterator
from typing import NamedTuple

from components.review import Reason

DECISIVE, DEATH, MISSION = 1000, 150, 60
"""The weights of a battle, a unit, and a point or a turn of the mission."""
KNACK = 15
"""That of an ability or a potion, apart from its damage."""
SLIGHT = 4
"""That of a difference which is told only for want of a plainer one."""


class Fault(NamedTuple):
    weight: float
    """In points of life, more or less."""
    reason: Reason


Faults = Iterator[Fault]
