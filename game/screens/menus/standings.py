"""Each mode's newest game, as the home screen tells of it. Saves are opened one a frame, and only if they changed."""

from collections.abc import Hashable
from typing import Any

from msgspec import Struct

from game.screens.base.play_screen import PlayScreen
from game.screens.lobby.lobby import Lobby
from game.session.handle import GameHandle
from game.storage.saves import SaveError
from game.storage.slot import Slot


class Standing(Struct, frozen=True):
    games: int = 0
    """How many the mode has, finished or not."""
    game: GameHandle | None = None
    """The newest; None while it is unread, or if it will not open."""
    view: Any = None

    @property
    def continues(self) -> bool:
        return self.games > 0 and not (self.game and self.game.result)


class Standings:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._slots: dict[str, list[Slot]] = {}
        self._read: dict[str, tuple[Hashable, GameHandle | None, Any]] = {}

    def look_again(self) -> None:
        self._slots = {mode: self._lobby.games.slots(mode) for mode in self._lobby.modes}

    def of(self, mode: str) -> Standing:
        slots, game, screen = self._slots[mode], self._lobby.game, self._lobby.shell.screen
        if game and game.slot in slots and isinstance(screen, PlayScreen):
            return Standing(len(slots), game, screen.view)
        return (
            Standing(len(slots), *self._read[mode][1:]) if slots and mode not in self.unread else Standing(len(slots))
        )

    @property
    def unread(self) -> list[str]:
        shown = self._lobby.game and self._lobby.game.slot
        modes = (mode for mode, slots in self._slots.items() if slots and shown not in slots)
        return [mode for mode in modes if mode not in self._read or self._read[mode][0] != _state(self._slots[mode][0])]

    def read_one(self) -> None:
        mode = self.unread[0]
        slot = self._slots[mode][0]
        try:
            game = self._lobby.games.in_memory(slot) or GameHandle.glance(slot.path)
        except SaveError:  # Continue says why, and falls back on the save before
            self._read[mode] = _state(slot), None, None
        else:
            self._lobby.modes[mode].screens()  # imported now, and not while the screen is composed
            self._read[mode] = _state(slot), game, game.view


def _state(slot: Slot) -> Hashable:
    return slot.path, slot.written
