"""One player's part in one game: what it is to play, and its own log of what it sent and was answered."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

from msgspec import Struct

from components.core import Side
from game.storage.files import write_whole
from tests.game.net.serving import any_action

UNDO, RESIGN = {"do": "undo"}, {"do": "resign"}


class Part(Struct, frozen=True):
    """Blue hosts."""

    game: str
    """The game's folder."""
    side: Side
    url: str
    offer: dict[str, Any]
    longest: int
    """It resigns after so many commands."""

    @property
    def home(self) -> Path:
        return Path(self.game) / self.side

    @property
    def replay(self) -> Path:
        return self.home / "replay.json"

    @property
    def invite(self) -> str | None:
        with suppress(FileNotFoundError):
            return (Path(self.game) / "invite").read_text()
        return None

    def hand_over(self, invite: str) -> None:
        write_whole(Path(self.game) / "invite", invite.encode(), durable=False)

    def choose(self, legal: dict[str, Any]) -> dict[str, Any]:
        """From the engine's reply to `legal`. It is noted as sent."""
        dice = Random(f"{Path(self.game).name} {self.side} {(count := len(self.commands()))}")
        if count >= self.longest:
            command = RESIGN
        elif "actions" in legal and dice.random() < 0.4:
            command = dice.choice([UNDO, dice.choice(legal["actions"])])
        else:
            command = any_action(legal, dice)
        self._note(command)
        return command

    def answered(self, was_played: bool) -> None:
        """Of the last command. One that is never answered may or may not have been played."""
        self._note(was_played)

    def commands(self) -> list[tuple[dict[str, Any], bool | None]]:
        found: list[tuple[dict[str, Any], bool | None]] = []
        with suppress(FileNotFoundError):
            for entry in map(json.loads, (self.home / "log").read_text().split("\n")[:-1]):
                if not isinstance(entry, bool):
                    found.append((entry, None))
                else:
                    found[-1] = found[-1][0], entry
        return found

    def _note(self, entry: object) -> None:
        with (self.home / "log").open("ab", buffering=0) as log:
            log.write(json.dumps(entry).encode() + b"\n")
