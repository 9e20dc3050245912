"""All of the player's games in progress: those on the shelves, and those that only memory holds."""

import math

from game.session.backlog import Backlog
from game.session.handle import GameHandle
from game.storage import saves
from game.storage.shelves import Shelf, all_slots
from game.storage.slot import Problem, Slot


class Games:
    def __init__(self) -> None:
        self.backlog = Backlog()
        self.on_screen: GameHandle | None = None

    def slots(self, shelf: str) -> list[Slot]:
        """The shelf's games, newest first."""
        slots = self._with_those_in_memory(Shelf(shelf).slots())
        return sorted((it for it in slots if it.shelf.name == shelf), key=lambda slot: slot.path, reverse=True)

    def unfinished(self) -> list[Slot]:
        """Those of every shelf, the last played first. A file that cannot be opened is listed too."""
        slots = [slot for slot in self._with_those_in_memory(all_slots()) if not self._is_finished(slot)]
        unsaved = [game.slot for game in self.backlog.games]
        return sorted(slots, key=lambda slot: (slot in unsaved, slot.written or math.inf, slot.path), reverse=True)

    def in_memory(self, slot: Slot) -> GameHandle | None:
        return next((game for game in self._held() if game.slot is slot), None)

    def open(self, slot: Slot, problems: list[Problem]) -> GameHandle | None:
        return self.in_memory(slot) or GameHandle.read(slot, problems)

    def latest(self, shelf: str, problems: list[Problem]) -> GameHandle | None:
        """The shelf's game to continue: the one on screen, or else its newest."""
        slots = self.slots(shelf)
        if self.on_screen and self.on_screen.slot in slots:
            return self.on_screen
        return self.open(slots[0], problems) if slots else None

    def forget(self, game: GameHandle) -> None:
        self.backlog.drop(game)
        game.forget()

    def delete(self, slot: Slot) -> None:
        """Raises `OSError` if the disk refuses."""
        if game := self.in_memory(slot):
            self.backlog.drop(game)
        slot.delete()

    def rewind(self) -> None:
        """Call it after an error, which may have left a game half changed, or a whole move unsaved."""
        if self.on_screen and self.on_screen.has_unsaved_move:
            self.backlog.add(self.on_screen)
        self.backlog.games = [game.rewound() for game in self.backlog.games]
        self.on_screen = None

    def _held(self) -> list[GameHandle]:
        """The games that are newer in memory than on the disk, or as new."""
        game = self.on_screen
        current = game and game.slot and not game.slot.overtaken and game not in self.backlog.games
        return [*self.backlog.games, *([game] if game and current else [])]

    def _with_those_in_memory(self, on_disk: list[Slot]) -> list[Slot]:
        held = [game.slot for game in self._held() if game.slot]
        paths = {slot.path for slot in held if not slot.overtaken}
        return [*held, *(slot for slot in on_disk if slot.path not in paths)]

    def _is_finished(self, slot: Slot) -> bool:
        if game := self.in_memory(slot):
            return game.result is not None
        try:
            return any(map(saves.is_finished, slot.files[:1]))
        except saves.SaveError:
            return False
