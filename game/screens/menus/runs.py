"""Choosing among the games of a mode that keeps several side by side."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from game.hud import shell_icons, theme
from game.hud.layout import Widget
from game.hud.room import Room
from game.locale import _
from game.screens.base.dialog import Dialog, Pager
from game.screens.base.listing import deletable, entry, page_of
from game.screens.base.modes import RunList
from game.screens.lobby import naming
from game.screens.lobby.lobby import Lobby
from game.screens.lobby.problems import describe_problem
from game.session.handle import GameHandle
from game.storage import saves
from game.storage.shelves import Problem, Shelf, Slot


class Runs(Dialog):
    width = 780

    def __init__(self, lobby: Lobby, mode: str, listing: RunList) -> None:
        super().__init__(lobby.shell)
        self._lobby, self._listing = lobby, listing
        self._pager, self._slots = Pager(), Shelf(mode).slots()
        self._open = lobby.opened.get(mode)
        if self._open and self._open.slot and not any(map(self._is_open, self._slots)):
            self._slots.insert(0, self._open.slot)  # the disk has refused it
        self._glanced: dict[Slot, GameHandle | None] = {}

    def title(self) -> str:
        return _(self._listing.title)

    def body(self, room: Room) -> Sequence[Widget | None]:
        return [page_of(self._pager, self._slots, self._row, room, _("There are none."))]

    def _is_open(self, slot: Slot) -> bool:
        return bool(self._open and self._open.slot and self._open.slot.path == slot.path)

    def _row(self, index: int, slot: Slot) -> Widget:
        game, written = self._open if self._is_open(slot) else self._glance(slot), slot.written
        when = naming.when(datetime.fromtimestamp(written)) if written else ""
        title, details, note = self._listing.describe(game.view) if game else (slot.path.name, "", _("Damaged"))
        opener = entry(
            f"open:{index}",
            title,
            " · ".join(filter(None, [when, details])),
            partial(self._resume, slot),
            shell_icons.flag,
            theme.GOLD,
            naming.outcome(game) if game and game.result and details else note,
        )
        return deletable(self.shell, index, opener, title, partial(self._delete, slot), not self._is_open(slot))

    def _glance(self, slot: Slot) -> GameHandle | None:
        if slot not in self._glanced:
            try:
                self._glanced[slot] = GameHandle.glance(slot.path)
            except saves.SaveError:
                self._glanced[slot] = None
        return self._glanced[slot]

    def _resume(self, slot: Slot) -> None:
        problems: list[Problem] = []
        if game := self._open if self._is_open(slot) else GameHandle.take_up(slot, problems):
            self._lobby.play(game)
        if problems:
            self.shell.notices.warn(" ".join(map(describe_problem, problems)))

    def _delete(self, slot: Slot) -> None:
        slot.delete()
        self._slots.remove(slot)
