"""Finds the games in which a date's puzzle or campaign has been begun."""

from collections.abc import Hashable
from datetime import date, datetime, time, timedelta

from game.match.daily import DAILY_MODES, Daily
from game.session.games import Games
from game.session.handle import GameHandle
from game.storage.saves import SaveError
from game.storage.shelves import PUZZLES
from game.storage.slot import Slot

DAILY_SHELVES: dict[Daily, str] = {"puzzle": PUZZLES, "campaign": DAILY_MODES["campaign"]}
_ANY_TIME_ZONE = timedelta(days=2)


class Dailies:
    """Only saves that are recent enough are opened, each once for as long as it does not change."""

    def __init__(self, games: Games) -> None:
        self._games = games
        self._glanced: dict[Hashable, tuple[date | None, bool]] = {}

    def candidates(self, kind: Daily, day: date) -> list[Slot]:
        """Newest first."""
        earliest = (datetime.combine(day, time()) - _ANY_TIME_ZONE).timestamp()
        return [it for it in self._games.slots(DAILY_SHELVES[kind]) if (it.written or earliest) >= earliest]

    def find(self, kind: Daily, day: date) -> Slot | None:
        """The newest that is unfinished, or else the newest."""
        found = [slot for slot in self.candidates(kind, day) if self.look_at(slot)[0] == day]
        return min(found, key=lambda slot: self.look_at(slot)[1], default=None)

    def look_at(self, slot: Slot) -> tuple[date | None, bool]:
        """Whose date's game it holds, and whether that has ended."""
        if game := self._games.in_memory(slot):
            return game.day, game.result is not None
        if (key := (slot.path, slot.written)) not in self._glanced:
            self._glanced[key] = _glance(slot)
        return self._glanced[key]


def _glance(slot: Slot) -> tuple[date | None, bool]:
    for path in slot.files:
        try:
            game = GameHandle.glance(path)
        except SaveError:  # the save before may tell; opening the game will say what is wrong
            continue
        return game.day, game.result is not None
    return None, False
