"""The games whose last save the disk refused. They stay in memory, also off screen, until it takes them."""

import time
from collections.abc import Callable

from game.session.handle import GameHandle

FIRST_PAUSE, LONGEST_PAUSE = 0.25, 2.0
_PAUSES_AT_QUIT = (0.0, 0.2, 0.4, 0.8)


class Backlog:
    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self.games: list[GameHandle] = []
        self._clock = clock
        self._pause, self._due = FIRST_PAUSE, 0.0

    def note(self, game: GameHandle, error: OSError | None) -> None:
        """Call it after each autosave."""
        if error:
            self.add(game)
        else:
            self.drop(game)

    def add(self, game: GameHandle) -> None:
        self.drop(game)
        self.games.append(game)
        self._pause, self._due = FIRST_PAUSE, self._clock() + FIRST_PAUSE

    def drop(self, game: GameHandle) -> None:
        self.games = [other for other in self.games if other is not game]

    def retry(self) -> bool:
        """Try again if it is time. Call it often. Returns whether that has emptied the backlog."""
        if not self.games or self._clock() < self._due:
            return False
        self._try_all()
        self._pause = min(2 * self._pause, LONGEST_PAUSE)
        self._due = self._clock() + self._pause
        return not self.games

    def flush(self) -> None:
        """The last tries, at quit. A game whose file stays locked is written under a new name."""
        for pause in _PAUSES_AT_QUIT:
            if self.games:
                time.sleep(pause)
                self._try_all()
        for game in self.games:
            if game.slot and game.has_unsaved_move:
                game.slot.step_aside()
        self._try_all()

    def _try_all(self) -> None:
        self.games = [game for game in self.games if game.autosave()]
