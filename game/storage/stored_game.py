"""A match together with its autosave file."""

import contextlib
from dataclasses import dataclass
from pathlib import Path

from game.match.match import Match
from game.storage import saves
from game.storage.archive import replays_folder
from game.storage.shelves import PRACTICE, Shelf
from game.storage.slot import Problem, Slot


@dataclass
class StoredGame:
    match: Match
    slot: Slot | None = None
    """None for a lesson, which is not kept."""

    @classmethod
    def begin(cls, match: Match, shelf: Shelf) -> "StoredGame":
        shelf.tidy()
        return cls(match, shelf.new_slot())

    @classmethod
    def resume(cls, shelf: Shelf, problems: list[Problem]) -> "StoredGame | None":
        slots = shelf.slots()
        match = slots[0].read(problems) if slots else None
        return cls(match, slots[0]) if match else None

    @property
    def is_blank(self) -> bool:
        """Whether nobody has played or drafted anything, so that nothing would be lost with it."""
        nothing = self.match.mode.rules.choice_type()
        return self.match.untouched and all(self.match.seat(side).choice == nothing for side in self.match.humans)

    @property
    def replay_path(self) -> Path | None:
        """None until it has ended, and for a game that is not kept."""
        if not (self.slot and self.match.result):
            return None
        shelf, mode = self.slot.shelf.name, self.match.mode.name
        name = self.slot.path.name.replace(shelf, f"{mode}-{shelf}" if shelf == PRACTICE else mode, 1)
        return replays_folder() / name

    def save(self) -> None:
        """Write the autosave, and for a finished game the replay, even if the first fails. Raises `OSError`."""
        if self.slot:
            try:
                self.slot.write(self.match)
            finally:
                if path := self.replay_path:
                    saves.save(self.match, path)

    def try_to_save(self) -> OSError | None:
        """As `save`, but it returns the error."""
        try:
            self.save()
        except OSError as error:
            return error
        return None

    def forget(self) -> None:
        if self.slot:
            with contextlib.suppress(OSError):
                self.slot.delete()
