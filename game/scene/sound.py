"""Short sound cues. The device is opened at the first of them, so that it never delays the start."""

import math
import time
from typing import Any, Literal

from panda3d.core import AudioSound, Filename

from game.assets import ASSETS
from game.scene import engine

Cue = Literal[
    "select", "move", "hit", "death", "turn", "victory", "defeat", "refuse",
    "shoot", "block", "heal", "spell", "claim", "coin", "level",
    "omen", "crash", "hiss", "horn", "your_turn", "arrival",
    "whoosh", "chain", "anvil", "shout", "hymn", "bell", "wail", "curse", "fire", "frost", "bubble", "rumble", "wings",
]  # fmt: skip

_RETRY_SECONDS = 3.0
"""While no device plays, one is looked for no more often than this."""
_SILENCE_SECONDS = 30.0
"""After so long a silence the device is opened anew, since the system may prefer another by now."""


class Sound:
    def __init__(self) -> None:
        self.volume = 0.0
        self._manager: Any = None
        self._cues: dict[Cue, Any] = {}
        self._opened_at = self._played_at = -math.inf

    def play(self, cue: Cue) -> None:
        if not self.volume:
            return
        now = time.perf_counter()
        silence, self._played_at = now - self._played_at, now
        if silence < _SILENCE_SECONDS and (self._start(cue) or now - self._opened_at < _RETRY_SECONDS):
            return
        if self._manager is not None:
            self._manager.shutdown()
        self._manager, self._cues, self._opened_at = engine.open_audio(), {}, now
        self._start(cue)

    def _start(self, cue: Cue) -> bool:
        """Whether it plays. On a device that has been unplugged, a sound is over as soon as it starts."""
        if cue not in self._cues:
            self._cues[cue] = self._manager.get_sound(Filename.from_os_specific(str(ASSETS / "sounds" / f"{cue}.wav")))
        sound = self._cues[cue]
        sound.set_volume(self.volume)
        sound.play()
        self._manager.update()
        return bool(sound.status() == AudioSound.PLAYING)
