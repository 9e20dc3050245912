"""The lists of saved games and of replays."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.disk import cause_of
from game.hud import icons, shell_icons
from game.hud.layout import END, Flow, Widget
from game.hud.room import Room
from game.hud.widgets import Button, Icon
from game.locale import _
from game.screens.base import dates
from game.screens.base.dialog import Dialog, options
from game.screens.base.listing import deletable, page_of
from game.screens.base.pager import Pager
from game.screens.lobby.lobby import Lobby
from game.screens.lobby.problems import report_problems
from game.screens.menus.game_rows import continue_button, game_row, name_of, warn_of_failed_delete
from game.screens.replay.screen import ReplayScreen
from game.session.handle import GameHandle
from game.storage import archive, saves
from game.storage.archive import ListedFile
from game.storage.shelves import PRACTICE, PUZZLES
from game.storage.slot import Problem

_ALL = "all"


class _Files(Dialog):
    """Only the files on the page in sight are opened."""

    width = 780

    def __init__(self, lobby: Lobby, folder: Path, icon: Icon) -> None:
        super().__init__(lobby.shell)
        self._lobby, self._icon = lobby, icon
        self._folder, self._pager = folder, Pager()
        self._mode = _ALL
        self.read_again()
        self._glanced: dict[ListedFile, GameHandle | saves.SaveError] = {}

    @abstractmethod
    def open(self, game: GameHandle) -> None: ...

    def listing(self, room: Room, empty: str, action: Widget | None) -> Sequence[Widget | None]:
        tabs = self._tabs()
        return [
            Flow([tabs, action], justify=END) if tabs or action else None,
            page_of(self._pager, self._files[self._mode], self._row, room, empty, len(self._files[_ALL])),
        ]

    def read_again(self) -> None:
        """A file's name starts with its mode. One that has been renamed is only among them all."""
        files = archive.listed(self._folder)
        of_mode = {mode: [it for it in files if it.path.name.startswith(f"{mode}-")] for mode in self._lobby.modes}
        self._files = {_ALL: files} | {mode: some for mode, some in of_mode.items() if 0 < len(some) < len(files)}
        if self._mode not in self._files:
            self._mode = _ALL

    def show_mode(self, mode: str) -> None:
        self._mode, self._pager.page = mode, 0

    def _tabs(self) -> Widget | None:
        if len(self._files) == 1:
            return None
        titles = {mode: _("All") if mode == _ALL else self._lobby.title_of(mode) for mode in self._files}
        names = [(mode, f"{title} ({len(self._files[mode])})") for mode, title in titles.items()]
        return replace(options("tab", names, self._mode, self.show_mode), grow=1)

    def _row(self, index: int, file: ListedFile) -> Widget:
        found, when, load = self._glance(file), dates.when(file.written), partial(self._load, file)
        row = game_row(self._lobby, f"open:{index}", found, [when], load, self._icon)
        return deletable(self.shell, index, row, name_of(found, row, when), partial(self._delete, file))

    def _glance(self, file: ListedFile) -> GameHandle | saves.SaveError:
        if file not in self._glanced:
            try:
                self._glanced[file] = GameHandle.glance(file.path)
            except saves.SaveError as error:
                self._glanced[file] = error
        return self._glanced[file]

    def _load(self, file: ListedFile) -> None:
        try:
            game = GameHandle.load(file.path)
        except saves.SaveError as error:
            self._glanced[file] = error
            report_problems(self.shell, [Problem(error)])
            self.shell.sound.play("refuse")
        else:
            self.open(game)

    def _delete(self, file: ListedFile) -> None:
        try:
            file.path.unlink(missing_ok=True)
        except OSError as error:
            warn_of_failed_delete(self.shell, file.path.name, error)
        self.read_again()


class SavedGames(_Files):
    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby, archive.saves_folder(), shell_icons.bookmark)

    def title(self) -> str:
        return _("Saved games")

    def body(self, room: Room) -> Sequence[Widget | None]:
        game, save = self._lobby.game, None
        if game and game.slot and not game.result:
            act = partial(self._save, game)
            save = Button("save", _("Save this game"), act, style="primary", small=True, icon=icons.plus)
        empty = _("Nothing is here yet. The game in progress is always kept for you; a save is a point to return to.")
        return self.listing(room, empty, save)

    def open(self, game: GameHandle) -> None:
        self._lobby.start(game, PUZZLES if game.is_puzzle else game.mode)

    def _save(self, game: GameHandle) -> None:
        try:
            game.save_a_copy()
        except OSError as error:
            self.shell.notices.warn(_("The game could not be saved ({cause}).").format(cause=cause_of(error)))
        else:
            self.show_mode(_ALL)
            self.read_again()


class Replays(_Files):
    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby, archive.replays_folder(), icons.play)
        self._practice = continue_button(lobby, PRACTICE, _("Continue the practice game"))

    def title(self) -> str:
        return _("Replays")

    def body(self, room: Room) -> Sequence[Widget | None]:
        return self.listing(room, _("Every game that you finish is kept here, to be watched again."), self._practice)

    def _delete(self, file: ListedFile) -> None:
        self._lobby.record.take_in(file)
        super()._delete(file)

    def open(self, game: GameHandle) -> None:
        self._lobby.show(ReplayScreen(self._lobby, game, back_to=self.shell.dialogs))
