"""What a drag or the wheel can move."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from msgspec import Struct

from game.hud.rect import Point, Rect


class Grip(ABC):
    """A drag's hold on something: a piece, the camera, a list or a handle."""

    @abstractmethod
    def move(self, to: Point) -> bool:
        """Returns whether the HUD or the stage must be brought up to date."""

    @abstractmethod
    def release(self, speed: Point) -> bool:
        """Returns whether the drag has meant anything. A short one that has not is taken for a tap."""

    def cancel(self) -> None:
        """Let go at once, also while it glides, and do nothing more."""

    def glide(self, seconds: float) -> bool:
        """Each frame after the release, for as long as it returns that it is still moving."""
        return False


class Surface(Struct, frozen=True):
    """A part of the HUD that takes drags, also those that start on a button within it."""

    rect: Rect
    grab: Callable[[Point], Grip]
    """Given where the drag has started."""
    wheel: Callable[[int], object]
    """Given the notches; positive is onward."""
    tap: Callable[[Point], object] | None = None
    """If it minds just where it is tapped. The buttons within it are then left to the keyboard."""
