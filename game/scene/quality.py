"""Which quality is drawn: the one that the player chose, as far as the graphics card can."""

import statistics
from collections import deque
from typing import Literal

from game.scene import log
from game.scene.lighting import Lighting

_FRAMES_JUDGED = 15
_SLOW_SECONDS = 1 / 24
"""Longer than a frame that merely waits for a 30 Hz display."""


class Quality:
    def __init__(self, lighting: Lighting, slow: bool) -> None:
        """`slow` says that the renderer is already known to be too slow for full quality."""
        self._lighting, self._slow = lighting, slow
        self._chosen = "auto"
        self._frames: deque[float] = deque(maxlen=_FRAMES_JUDGED)

    def choose(self, chosen: Literal["auto", "low", "full"]) -> None:
        self._chosen = chosen
        self._apply()

    def after_drawing(self, seconds: float) -> bool:
        """Step down if the frame just drawn shows the need. Returns whether the look has changed."""
        if self._chosen == "auto" and self._lighting.look == "full":
            self._frames.append(seconds)
            # By the median, since one frame may be long for any reason.
            self._slow = len(self._frames) == _FRAMES_JUDGED and statistics.median(self._frames) > _SLOW_SECONDS
        return self._apply()

    def _apply(self) -> bool:
        before = self._lighting.look
        self._lighting.use_quality(self._chosen == "full" or (self._chosen == "auto" and not self._slow))
        if changed := self._lighting.look != before:
            log.note(f"the look is now {self._lighting.look}")
        return changed
