"""The ways into a game on this machine: starting, continuing, learning and watching."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from components.chronicle import Run
from components.core import Side
from game.locale import _
from game.match.new_game import NewGame
from game.screens.base.lesson import Lesson
from game.screens.base.modes import ModeRow
from game.screens.base.rules_sheet import RulesSheet
from game.screens.lobby.billing import billing_of
from game.screens.lobby.problems import describe_recovery, report_chronicle, report_problems, report_record
from game.session.chronicle import Chronicle
from game.session.games import Games
from game.session.handle import GameHandle
from game.session.host import Host
from game.session.record import Record
from game.shell.navigator import Billing, Navigator
from game.shell.screen import Screen
from game.shell.shell import Shell
from game.storage.recovery import put_back_sound_saves
from game.storage.shelves import OTHER, PRACTICE, PUZZLES, Shelf
from game.storage.slot import Problem


class LocalLobby(Navigator):
    """It keeps the host of the game on screen, and gives that screen the host's seats."""

    record: Record
    chronicle: Chronicle

    def __init__(self, shell: Shell, modes: Mapping[str, ModeRow]) -> None:
        self.shell, self.modes = shell, modes
        self.games, self.record = Games(), Record(partial(report_record, shell))
        self.chronicle = Chronicle(partial(report_chronicle, shell))
        self.given_scenario: Path | None = None
        """The file named on the command line, which the menu lists too."""
        self._host: Host | None = None
        self._replaced: GameHandle | None = None
        """The unfinished game that the one on screen took the place of."""
        if count := put_back_sound_saves():
            shell.notices.warn(describe_recovery(count))

    @abstractmethod
    def watch(self, game: GameHandle) -> None: ...

    @abstractmethod
    def review(self, game: GameHandle, origin: Screen | None = None) -> None:
        """`origin` is the replay that asks for it, and that Back leads to."""

    # The game on screen

    @property
    def game(self) -> GameHandle | None:
        return self.games.on_screen

    def update(self) -> None:
        """Let the AIs play on, and try refused saves again. A dialog stops neither."""
        # Waiting for the animation, where it can be seen, keeps an autosave from making it stutter.
        if self.shell.dialogs or not self.shell.stage.timeline.busy:
            if self._host:
                self._host.update()
            self.chronicle.retry()
            self.record.retry()
            if self.game and self.game.result and self.record.read_on():  # for the result's line on the streak
                self.shell.refresh()
            if self.games.backlog.retry():
                self.shell.report_disk(None)
                self.shell.refresh()

    def leave_game(self) -> None:
        if self._host:
            self._host.stop()
        self.games.on_screen = self._host = self._replaced = None

    def close(self) -> None:
        """The game is quitting: write whatever is not on the disk."""
        if (game := self.game) and game.slot and game.slot.has_vanished:
            self.games.backlog.add(game)
        self.leave_game()
        self.games.backlog.flush()
        self.chronicle.retry(now=True)
        self.record.retry(now=True)
        self.shell.keep_settings()

    def show(self, screen: Screen) -> None:
        """Leave the game on screen for a screen that plays none."""
        self.leave_game()
        self.shell.show(screen)

    def play(self, game: GameHandle, lesson: Lesson | None = None) -> Host:
        host = game.host(partial(self._saved, game))
        self.show(self.modes[game.mode].screens().play(self.shell, host.seats(), lesson))
        self.games.on_screen, self._host = game, host
        if game.result:
            self.record.look_again()
        if game.slot and game.slot.shelf.name != self.shell.settings.last_shelf:
            self.shell.change_settings(last_shelf=game.slot.shelf.name)
        return host

    def _saved(self, game: GameHandle, error: OSError | None) -> None:
        solved = self.shell.settings.puzzles_solved
        won = game.result and game.result.winner == "blue"
        if won and game.is_puzzle and not game.grade and game.puzzle_key not in solved:  # the record counts the graded
            self.shell.change_settings(puzzles_solved=(*solved, game.puzzle_key))
        self.chronicle.enter(game)
        self.record.enter(game)
        self.games.backlog.note(game, error)
        self.shell.keep_settings()
        if error or not self.games.backlog.games:
            self.shell.report_disk(error)
        self.shell.refresh()  # an open dialog may show something that an AI has just changed

    # Starting and continuing

    def start(self, game: GameHandle, shelf: str | None = None) -> None:
        """Make this the game in progress of its mode, or of another shelf. An unfinished one there is kept."""
        shelf = shelf or game.mode
        old = kept = self.in_progress(shelf)
        needless = old is not None and not old.result and (old.is_blank or _gives_way(old, game))
        if needless:
            kept = self._replaced if old is self.game else None  # a second tap on New Battle
        self.play(game.shelved(Shelf(shelf))).save()
        if old and needless and (old.is_blank or not self.games.backlog.games):
            self.games.forget(old)
        if kept and not kept.result:
            self._replaced = kept
            text = _("Your unfinished game is kept in the menu, under Games in progress.")
            self.shell.notices.offer(text, "bring_back", _("Bring it back"), partial(self._bring_back, kept))

    def _bring_back(self, old: GameHandle) -> None:
        if self.game and self.game.is_blank:
            self.games.forget(self.game)
        self.take_up(old)

    def take_up(self, game: GameHandle) -> None:
        """Play a game that is on a shelf already, as that shelf's newest."""
        if game.slot:
            game.slot.bring_to_front()
        self.play(game)

    def shelf_of_scenario(self, game: GameHandle) -> str:
        """A shelf that leaves the mode's own game in progress alone. Campaigns are kept side by side in any case."""
        if self.modes[game.mode].solo:
            return game.mode
        return PUZZLES if game.is_puzzle else OTHER

    def in_progress(self, shelf: str) -> GameHandle | None:
        """The shelf's game to continue. The player is told of any file that could not be opened."""
        problems: list[Problem] = []
        game = self.games.latest(shelf, problems)
        report_problems(self.shell, problems, game is not None)
        return game

    def has_game(self, shelf: str) -> bool:
        return bool(self.games.slots(shelf))

    def resume(self, shelf: str) -> bool:
        """Play the shelf's game. Returns whether it has one."""
        if game := self.in_progress(shelf):
            self.play(game)
        return game is not None

    def open_last(self) -> None:
        if not any(map(self.resume, dict.fromkeys((self.shell.settings.last_shelf, "skirmish")))):
            first = not self.has_game("skirmish")
            host = self.play(GameHandle.new(NewGame("skirmish")).shelved(Shelf("skirmish")))
            if first:  # otherwise it would bury a game that may well open the next time
                host.save()

    def open_set_up(self, mode: str) -> None:
        self.shell.open_dialog(self.modes[mode].screens().set_up(self.shell))

    def teach(self, mode: str, lesson: str = "", set_up: Screen | None = None) -> None:
        screens, name = self.modes[mode].screens(), f"{mode}:{lesson}" if lesson else mode

        def play(game: NewGame, running: Lesson) -> None:
            self.play(GameHandle.new(game), running)

        def leave(finished: bool) -> None:
            if finished and name not in (done := self.shell.settings.lessons_done):
                self.shell.change_settings(lessons_done=(*done, name))
            if not set_up and (game := self.in_progress(mode)) and not game.result:
                self.play(game)
            else:
                self.open_last()
                self.shell.open_dialog(set_up or screens.set_up(self.shell))

        Lesson(self.shell, (screens.more_lessons[lesson] if lesson else screens.lesson)(), play, leave).set_up()

    # As the screens' `Navigator`

    def title_of(self, mode: str) -> str:
        return _(self.modes[mode].title)

    def summary_of(self, mode: str) -> str:
        return _(self.modes[mode].summary)

    def untried_modes(self) -> list[str]:
        return [mode for mode in self.modes if not self.has_game(mode)]

    def open_rules(self, mode: str, page: int = 0) -> None:
        row = self.modes[mode]
        self.shell.open_dialog(RulesSheet(self.shell, row.title, row.screens().rules, page))

    def open_rules_in(self, mode: str, view: object, page: int = 0) -> None:
        row = self.modes[mode]
        screens = row.screens()
        pages = partial(screens.rules_in, view) if screens.rules_in else screens.rules
        self.shell.open_dialog(RulesSheet(self.shell, row.title, pages, page))

    def about_the_game(self) -> tuple[str, str]:
        return (self.game.title, self.game.description) if self.game else ("", "")

    def stock_in_play(self) -> tuple[str, Mapping[Side, str]]:
        return (self.game.stock_name, self.game.players) if self.game else ("", {})

    def billing(self, view: Any) -> Billing | None:
        return self.billing_of(self.game, view) if self.game else None

    def billing_of(self, game: GameHandle, view: Any = None) -> Billing:
        return billing_of(self.modes[game.mode], game, view)

    def run_in_play(self) -> Run | None:
        return self.chronicle.enter(self.game) if self.game else None

    def first_view(self, game: NewGame) -> Any:
        return GameHandle.new(game).view

    def start_new(self, game: NewGame) -> None:
        self.start(GameHandle.new(self.chronicle.offering(game)))

    def play_again(self) -> None:
        assert self.game
        game, shelf = self.game.again(), self.game.slot.shelf.name if self.game.slot else None
        if shelf == PRACTICE:  # from the start, it is a game like any other
            shelf = game.mode if game.stock_name and not game.is_puzzle else self.shelf_of_scenario(game)
        self.start(game, shelf)

    def watch_replay(self) -> None:
        if game := self.whole_game():
            self.watch(game)

    def review_game(self) -> None:
        if game := self.whole_game():
            self.review(game)

    def whole_game(self) -> GameHandle | None:
        """The one on screen, to be watched or reviewed."""
        return self.game


def _gives_way(old: GameHandle, new: GameHandle) -> bool:
    """A new attempt at a puzzle makes the last one needless, like a copy of the same position."""
    return old.is_the_same_as(new) or (old.is_puzzle and (old.puzzle_key, old.day) == (new.puzzle_key, new.day))
