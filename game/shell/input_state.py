"""What screens may know of the input, and how they hold it back."""

from components.core import Cell

_LEAST_HELD_FRAMES = 3


class InputState:
    def __init__(self) -> None:
        self.count = 0
        """Taps, other gestures and key presses so far, heeded or not."""
        self.cursor: Cell | None = None
        """The cell that the arrow keys have come to."""
        self._held_seconds, self._held_frames = 0.0, 0

    @property
    def held(self) -> bool:
        return self._held_seconds > 0 or self._held_frames > 0

    def hold(self, seconds: float = 0.5) -> None:
        """Ignore input for a moment, so that the second half of a double tap lands on nothing."""
        self._held_seconds, self._held_frames = max(seconds, self._held_seconds), _LEAST_HELD_FRAMES

    def pass_frame(self, seconds: float) -> None:
        self._held_seconds, self._held_frames = max(0, self._held_seconds - seconds), max(0, self._held_frames - 1)
