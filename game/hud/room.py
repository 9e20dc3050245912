"""Fits a screen's widgets into a window of any size. It needs no window itself."""

from collections.abc import Callable

from msgspec import Struct

from game.hud.layout import Widget
from game.hud.plan import Plan
from game.hud.rect import Rect

_LEAST_LANDSCAPE, _LEAST_PORTRAIT = (960, 720), (720, 1000)
_SHRINK, _MOST_SHRINKS = 0.93, 12


class Room(Struct, frozen=True):
    """The window as a screen sees it, in points."""

    width: float
    height: float
    portrait: bool
    scale: float = 1
    """Pixels to a point."""


Compose = Callable[[Room], Widget | None]


def is_portrait(size: tuple[int, int]) -> bool:
    width, height = size
    return width < height * 1.1


def fitted(compose: Compose, size: tuple[int, int], zoom: float) -> Plan:
    """Lay out at the window's own scale, and smaller for as long as anything would be cut."""
    width, height = size
    portrait = is_portrait(size)
    least_width, least_height = _LEAST_PORTRAIT if portrait else _LEAST_LANDSCAPE
    scale = min(width / least_width, height / least_height) * zoom
    for _ in range(_MOST_SHRINKS):
        plan = Plan(scale)
        if widget := compose(Room(width / scale, height / scale, portrait, scale)):
            widget.place(plan, Rect(0, 0, width, height))
        if not plan.overflows:
            break
        scale *= _SHRINK
    return plan
