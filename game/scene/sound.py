"""Short sound cues."""

from typing import Literal

Cue = Literal[
    "select", "move", "hit", "death", "turn", "victory", "defeat", "refuse",
    "shoot", "block", "heal", "spell", "claim", "coin", "level",
]  # fmt: skip


class Sound:
    def __init__(self) -> None:
        self.volume = 0.0

    def play(self, cue: Cue) -> None:
        pass
