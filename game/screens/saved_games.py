"""The lists of saved games and of replays."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.content.errors import printable
from game.disk import cause_of
from game.hud import icons, shell_icons, theme
from game.hud.hud import Room
from game.hud.layout import END, Flow, Widget
from game.hud.widgets import Button, Icon
from game.locale import _
from game.match.match import Match
from game.match.reel import viewers_of
from game.screens import games, naming
from game.screens.dialog import Dialog, Pager
from game.screens.game_screen import GameScreen
from game.screens.listing import deletable, entry, page_of
from game.screens.modes import MODES
from game.screens.notices import describe_problem
from game.screens.replacing import continue_button, save_by_hand, start_with_consent
from game.screens.replay import ReplayScreen
from game.screens.shell import Shell
from game.storage import archive, saves
from game.storage.archive import ListedFile
from game.storage.shelves import PRACTICE, PUZZLES, Problem


class _Files(Dialog):
    """Only the files on the page in sight are opened."""

    width = 780

    def __init__(self, shell: Shell, folder: Path, icon: Icon) -> None:
        super().__init__(shell)
        self._icon = icon
        self._folder, self._pager = folder, Pager()
        self._files = archive.listed(folder)
        self._glanced: dict[ListedFile, Match | saves.SaveError] = {}

    @abstractmethod
    def open(self, match: Match) -> None: ...

    def listing(self, room: Room, empty: str, action: Widget | None) -> Sequence[Widget | None]:
        return [
            Flow([action], justify=END) if action else None,
            page_of(self._pager, self._files, self._row, room, empty),
        ]

    def read_again(self) -> None:
        self._files = archive.listed(self._folder)

    def _row(self, index: int, kept: ListedFile) -> Widget:
        found, when = self._glance(kept), naming.when(kept.written)
        opener = partial(entry, f"open:{index}", on_tap=partial(self._load, kept))
        if isinstance(found, saves.SaveError):
            title = printable(kept.path.name)
            button = opener(title, when, icon=shell_icons.warning, colour=theme.WARNING, note=_fault(found))
        else:
            title, view = naming.game_title(found), found.view(viewers_of(found)[0])
            moment = MODES[found.mode.name].screens.mirror(self.shell).moment(view)
            details = " · ".join([when, naming.opposition(found), *([moment] if found.result else [])])
            note = naming.outcome(found) if found.result else moment
            button = opener(title, details, icon=self._icon, colour=theme.GOLD, note=note)
        return deletable(self.shell, index, button, f"{title}, {when}", partial(self._delete, kept))

    def _glance(self, kept: ListedFile) -> Match | saves.SaveError:
        if kept not in self._glanced:
            try:
                self._glanced[kept] = saves.glance(kept.path)
            except saves.SaveError as error:
                self._glanced[kept] = error
        return self._glanced[kept]

    def _load(self, kept: ListedFile) -> None:
        try:
            match = saves.load(kept.path)
        except saves.SaveError as error:
            self._glanced[kept] = error
            self.shell.notices.remark(describe_problem(Problem(error)))
            self.shell.sound.play("refuse")
        else:
            self.open(match)

    def _delete(self, kept: ListedFile) -> None:
        try:
            kept.path.unlink(missing_ok=True)
        except OSError as error:
            text = _("The file {file} could not be deleted ({cause}).")
            self.shell.notices.warn(text.format(file=kept.path.name, cause=cause_of(error)))
        self.read_again()


class SavedGames(_Files):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, archive.saves_folder(), shell_icons.bookmark)

    def title(self) -> str:
        return _("Saved games")

    def body(self, room: Room) -> Sequence[Widget | None]:
        screen, save = self.shell.screen, None
        if isinstance(screen, GameScreen) and not screen.coach and not screen.match.result:
            act = partial(self._save, screen.match)
            save = Button("save", _("Save this game"), act, style="primary", small=True, icon=icons.plus)
        empty = _("Nothing is here yet. The game in progress is always kept for you; a save is a point to return to.")
        return self.listing(room, empty, save)

    def open(self, match: Match) -> None:
        start_with_consent(self.shell, match, PUZZLES if games.is_puzzle(match) else match.mode.name)

    def _save(self, match: Match) -> None:
        if save_by_hand(self.shell, match):
            self.shell.notices.clear_remarks()  # the new row says it
            self._pager.page = 0
            self.read_again()


class Replays(_Files):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, archive.replays_folder(), icons.play)
        self._practice = continue_button(shell, PRACTICE, _("Continue the practice game"))

    def title(self) -> str:
        return _("Replays")

    def body(self, room: Room) -> Sequence[Widget | None]:
        return self.listing(room, _("Every game that you finish is kept here, to be watched again."), self._practice)

    def open(self, match: Match) -> None:
        self.shell.show(ReplayScreen(self.shell, match, back_to=self.shell.dialogs))


def _fault(error: saves.SaveError) -> str:
    if isinstance(error, saves.TooNew):
        return _("From a newer version")
    return _("Damaged") if isinstance(error, saves.Damaged) else _("Unreadable")
