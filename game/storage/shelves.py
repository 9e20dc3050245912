"""Games in progress. Each is a file of its own, so that starting one never writes over another.

A shelf is the games of one kind, named after a mode or `other`; its newest game is the one to continue.
"""

import contextlib

from game.storage import saves
from game.storage.shelf_names import COPY_PATTERN, SLOT_PATTERN, ShelfNames, files_like, games_folder
from game.storage.slot import Slot

OTHER, PUZZLES, PRACTICE = "other", "puzzles", "practice"
"""The shelves of scenarios, of puzzles, and of copies taken over from a replay."""
KEPT_GAMES = 10
_KEPT_FOR_EVER = ("campaign",)


class Shelf(ShelfNames):
    def slots(self) -> list[Slot]:
        """The shelf's games, newest first."""
        return [Slot(self, path) for path in self.paths()]

    def new_slot(self) -> Slot:
        return Slot(self, self.new_path())

    def tidy(self) -> None:
        """Forget old games that are finished; their replays stay."""
        if self.name not in _KEPT_FOR_EVER:
            for slot in self.slots()[KEPT_GAMES:]:
                with contextlib.suppress(saves.SaveError, OSError):
                    if saves.is_finished(slot.path):
                        slot.delete()


def all_slots() -> list[Slot]:
    """The games of every shelf, and the copies beside them."""
    folder = games_folder()
    found = files_like(SLOT_PATTERN, folder) + files_like(COPY_PATTERN, folder)
    return [Slot(Shelf(shelf), folder / name) for name, shelf in sorted({it.group("slot", "shelf") for it in found})]
