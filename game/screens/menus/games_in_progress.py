"""The list of every unfinished game, and that of all the runs of a mode that keeps them side by side."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from game.hud import shell_icons
from game.hud.layout import END, Row, Widget
from game.hud.room import Room
from game.locale import _
from game.net.client.remote_game import RemoteGame
from game.screens.base import dates
from game.screens.base.dialog import Dialog
from game.screens.base.listing import deletable, page_of
from game.screens.base.modes import RunList
from game.screens.base.pager import Pager
from game.screens.friends.rows import friend_row, look_button
from game.screens.lobby.lobby import Lobby
from game.screens.lobby.problems import report_problems
from game.screens.menus.game_rows import game_row, name_of, warn_of_failed_delete
from game.session.handle import GameHandle
from game.storage import saves
from game.storage.shelves import PRACTICE
from game.storage.slot import Problem, Slot


class GamesInProgress(Dialog):
    width = 780

    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby.shell)
        self._lobby, self._games, self._pager = lobby, lobby.games, Pager()
        self._slots = self.find()
        lobby.friends.look_again()
        self._glanced: dict[Slot, GameHandle | saves.SaveError] = {}

    def find(self) -> list[Slot]:
        return self._games.unfinished()

    def with_friends(self) -> Sequence[RemoteGame | saves.SaveError]:
        return self._lobby.friends.listed()

    def title(self) -> str:
        return _("Games in progress")

    def body(self, room: Room) -> Sequence[Widget | None]:
        empty = _("Every game that you have begun and not finished waits here.")
        remote = self.with_friends()
        games: list[Slot | RemoteGame | saves.SaveError] = [*remote, *self._slots]
        look = look_button(self._lobby) if remote else None
        return [Row([look], justify=END) if look else None, page_of(self._pager, games, self._row, room, empty)]

    def _row(self, index: int, slot: Slot | RemoteGame | saves.SaveError) -> Widget:
        if not isinstance(slot, Slot):
            return friend_row(self._lobby, index, slot)
        held = self._games.in_memory(slot)
        on_screen = held is not None and held is self._lobby.game
        when = dates.when(datetime.fromtimestamp(slot.written)) if slot.written else ""
        lead = [_("on screen") if on_screen else when, _("practice") if slot.shelf.name == PRACTICE else ""]
        found, resume = held or self._glance(slot), partial(self._resume, slot)
        row = game_row(self._lobby, f"open:{index}", found, [*filter(None, lead)], resume, shell_icons.flag)
        return deletable(self.shell, index, row, name_of(found, row, when), partial(self._delete, slot), not on_screen)

    def _glance(self, slot: Slot) -> GameHandle | saves.SaveError:
        """As opening it would find it: a damaged save gives way to the one before."""
        if slot not in self._glanced:
            for path in slot.files or [slot.path]:
                try:
                    self._glanced[slot] = GameHandle.glance(path)
                except saves.SaveError as error:
                    self._glanced.setdefault(slot, error)
                    if isinstance(error, saves.Damaged):
                        continue
                break
        return self._glanced[slot]

    def _resume(self, slot: Slot) -> None:
        problems: list[Problem] = []
        if game := self._games.open(slot, problems):
            self._lobby.take_up(game)
        else:
            self.shell.sound.play("refuse")
            self._slots = self.find()
        report_problems(self.shell, problems, game is not None)

    def _delete(self, slot: Slot) -> None:
        try:
            self._games.delete(slot)
        except OSError as error:
            warn_of_failed_delete(self.shell, slot.path.name, error)
        self._slots = self.find()


class Runs(GamesInProgress):
    """The finished ones are here too."""

    def __init__(self, lobby: Lobby, mode: str, listing: RunList) -> None:
        self._mode, self._listing = mode, listing
        super().__init__(lobby)

    def find(self) -> list[Slot]:
        return self._games.slots(self._mode)

    def with_friends(self) -> Sequence[RemoteGame | saves.SaveError]:
        return ()

    def title(self) -> str:
        return _(self._listing.title)
