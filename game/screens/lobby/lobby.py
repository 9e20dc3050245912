"""The ways into a game: starting, continuing, learning and watching."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from game.locale import _
from game.match.new_game import NewGame
from game.screens.base.lesson import Lesson
from game.screens.base.modes import ModeRow
from game.screens.base.rules_sheet import RulesSheet
from game.screens.lobby.problems import describe_problem
from game.session.handle import GameHandle
from game.session.host import Host
from game.shell.navigator import Navigator
from game.shell.screen import Screen
from game.shell.shell import Shell
from game.storage.shelves import OTHER, PUZZLES, Problem, Shelf


class Lobby(Navigator):
    """It keeps the host of the game on screen, and gives that screen the host's seats."""

    def __init__(self, shell: Shell, modes: Mapping[str, ModeRow]) -> None:
        self.shell, self.modes = shell, modes
        self.opened: dict[str, GameHandle] = {}
        """The game in progress of each shelf that has been opened in this run."""
        self.given_scenario: Path | None = None
        """The file named on the command line, which the menu lists too."""
        self.game: GameHandle | None = None
        """The one that is being played on screen."""
        self._host: Host | None = None

    @abstractmethod
    def watch(self, game: GameHandle) -> None: ...

    # The game on screen

    def update(self) -> None:
        """Let the AIs play on. A dialog does not stop them."""
        # Waiting for the animation, where it can be seen, keeps an autosave from making it stutter.
        if self._host and (self.shell.dialogs or not self.shell.stage.timeline.busy):
            self._host.update()

    def leave_game(self) -> None:
        if self._host:
            self._host.stop()
        self.game = self._host = None

    def show(self, screen: Screen) -> None:
        """Leave the game on screen for a screen that plays none."""
        self.leave_game()
        self.shell.show(screen)

    def play(self, game: GameHandle, lesson: Lesson | None = None) -> Host:
        host = game.host(partial(self._saved, game))
        self.show(self.modes[game.mode].screens().play(self.shell, host.seats(), lesson))
        self.game, self._host = game, host
        if game.slot:
            shelf = game.slot.shelf.name
            if shelf != self.shell.settings.last_shelf:
                self.shell.change_settings(last_shelf=shelf)
            self.opened[shelf] = game
        return host

    def _saved(self, game: GameHandle, error: OSError | None) -> None:
        solved = self.shell.settings.puzzles_solved
        if game.is_puzzle and game.result and game.result.winner == "blue" and game.puzzle_key not in solved:
            self.shell.change_settings(puzzles_solved=(*solved, game.puzzle_key))
        self.shell.report_disk(error)
        self.shell.refresh()  # an open dialog may show something that an AI has just changed

    # Starting and continuing

    def start(self, game: GameHandle, shelf: str | None = None) -> None:
        """Make this the game in progress of its mode, or of another shelf. Undo brings back the one that was."""
        shelf = shelf or game.mode
        self.play(game.shelved(Shelf(shelf), instead_of=self.in_progress(shelf))).save()

    def shelf_of_scenario(self, game: GameHandle) -> str:
        """A shelf that leaves the mode's own game in progress alone. Campaigns are kept side by side in any case."""
        if self.modes[game.mode].solo:
            return game.mode
        return PUZZLES if game.is_puzzle else OTHER

    def in_progress(self, shelf: str) -> GameHandle | None:
        """The shelf's game: from memory if it has been open in this run, since the disk may have refused it."""
        if shelf in self.opened:
            return self.opened[shelf]
        problems: list[Problem] = []
        game = GameHandle.resume(Shelf(shelf), problems)
        if problems:
            after = [_("The game goes on from the save before it.")] if game else []
            self.shell.notices.warn(" ".join([*map(describe_problem, problems), *after]))
        return game

    def has_game(self, shelf: str) -> bool:
        return shelf in self.opened or bool(Shelf(shelf).slots())

    def resume(self, shelf: str) -> bool:
        """Play the shelf's game. Returns whether it has one."""
        if game := self.in_progress(shelf):
            self.play(game)
        return game is not None

    def open_last(self) -> None:
        if not any(map(self.resume, dict.fromkeys((self.shell.settings.last_shelf, "skirmish")))):
            self.play(GameHandle.new(NewGame("skirmish")).shelved(Shelf("skirmish"), instead_of=None)).save()

    def open_set_up(self, mode: str) -> None:
        self.shell.open_dialog(self.modes[mode].screens().set_up(self.shell))

    def teach(self, mode: str) -> None:
        def play(game: NewGame, lesson: Lesson) -> None:
            self.play(GameHandle.new(game), lesson)

        def leave() -> None:
            if not self.resume(mode):
                self.open_last()
                self.open_set_up(mode)

        Lesson(self.shell, self.modes[mode].screens().lesson(), play, leave).set_up()

    # As the screens' `Navigator`

    def title_of(self, mode: str) -> str:
        return _(self.modes[mode].title)

    def open_rules(self, mode: str, page: int = 0) -> None:
        row = self.modes[mode]
        self.shell.open_dialog(RulesSheet(self.shell, row.title, row.screens().rules, page))

    def start_new(self, game: NewGame) -> None:
        self.start(GameHandle.new(game))

    def play_again(self) -> None:
        assert self.game
        self.start(self.game.again(), self.game.slot.shelf.name if self.game.slot else None)

    def watch_replay(self) -> None:
        assert self.game
        self.watch(self.game)

    def can_bring_back(self) -> bool:
        return self.game is not None and self.game.can_bring_back

    def bring_back(self) -> None:
        assert self.game
        self.play(self.game.bring_back()).save()
