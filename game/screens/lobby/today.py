"""Today's puzzle and today's campaign: how each stands, and the way into it."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from typing import Literal

from game.match import daily
from game.match.daily import DAILY_MODES, Daily, daily_game
from game.screens.lobby.lobby import Lobby
from game.screens.lobby.problems import report_problems
from game.screens.lobby.puzzles import MakingPuzzle
from game.session.dailies import DAILY_SHELVES, Dailies
from game.session.handle import GameHandle
from game.storage.slot import Problem

State = Literal["new", "begun", "won", "lost"]


class Today:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby, self._dailies = lobby, Dailies(lobby.games)
        self.day = daily.today()
        self._begun: set[tuple[Daily, date]] = set()
        self._reading: Iterator[None] | None = None

    @property
    def unread(self) -> bool:
        return self._reading is not None or self.day != daily.today()

    def look_again(self) -> None:
        self.day, self._reading = daily.today(), self._read()

    def read_on(self) -> bool:
        """Open one save. Returns whether that was the last. At midnight it begins again."""
        if self._reading is None:
            self.look_again()
        for _ in self._reading or ():
            return False
        self._reading = None
        return True

    def state(self, kind: Daily) -> State:
        results = self._lobby.record.of_the_day(DAILY_MODES[kind], self.day)
        if any(it.won for it in results):
            return "won"
        return "begun" if (kind, self.day) in self._begun else "lost" if results else "new"

    def open(self, kind: Daily) -> None:
        """Continue it, or show how it ended. Only a lost puzzle begins again."""
        lobby, shelf, game = self._lobby, DAILY_SHELVES[kind], self._begun_game(kind)
        if game is None and kind == "puzzle":
            lobby.shell.open_dialog(MakingPuzzle(lobby, partial(daily_game, kind, self.day)))
        elif game is None:
            lobby.start(GameHandle.new(daily_game(kind, self.day)), shelf)
        elif not game.result:
            lobby.take_up(game)
        elif kind == "puzzle" and game.result.winner != "blue":
            lobby.start(game.again(), shelf)
        else:
            lobby.play(game)

    def _begun_game(self, kind: Daily) -> GameHandle | None:
        problems: list[Problem] = []
        slot = self._dailies.find(kind, self.day)
        game = self._lobby.games.open(slot, problems) if slot else None
        report_problems(self._lobby.shell, problems, game is not None)
        return game

    def _read(self) -> Iterator[None]:
        begun = set()
        for kind in DAILY_MODES:
            for slot in self._dailies.candidates(kind, self.day):
                if self._dailies.look_at(slot) == (self.day, False):
                    begun.add((kind, self.day))
                yield
        self._begun = begun
