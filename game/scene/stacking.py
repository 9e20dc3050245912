"""Keeps floating texts from printing over each other."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(eq=False)
class Floater:
    """A text's box as the player sees it, by its middle, in cells. `y` grows upward."""

    x: float
    y: float
    width: float
    height: float


def make_room(floaters: Sequence[Floater]) -> None:
    """Lift each until it is clear of all the later ones, so that the newest stays nearest to its piece."""
    for index in reversed(range(len(floaters))):
        floater = floaters[index]
        while other := next((it for it in floaters[index + 1 :] if _overlap(floater, it)), None):
            floater.y = other.y + (other.height + floater.height) / 2


def _overlap(a: Floater, b: Floater) -> bool:
    return abs(a.x - b.x) < (a.width + b.width) / 2 and abs(a.y - b.y) < (a.height + b.height) / 2 - 1e-9
