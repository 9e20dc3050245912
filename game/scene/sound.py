"""Short sound cues. The device is opened at the first of them, so that it never delays the start."""

from typing import Any, Literal

from panda3d.core import Filename

from game.assets import ASSETS
from game.scene import engine

Cue = Literal[
    "select", "move", "hit", "death", "turn", "victory", "defeat", "refuse",
    "shoot", "block", "heal", "spell", "claim", "coin", "level",
]  # fmt: skip


class Sound:
    def __init__(self) -> None:
        self.volume = 0.0
        self._manager: Any = None
        self._cues: dict[Cue, Any] = {}

    def play(self, cue: Cue) -> None:
        if not self.volume:
            return
        if self._manager is None:
            self._manager = engine.open_audio()
        if cue not in self._cues:
            self._cues[cue] = self._manager.get_sound(Filename.from_os_specific(str(ASSETS / "sounds" / f"{cue}.wav")))
        self._manager.update()
        self._cues[cue].set_volume(self.volume)
        self._cues[cue].play()
