"""The scenarios on offer, the player's own puzzles, and what is wrong with their other files."""

import contextlib
from collections.abc import Sequence
from functools import partial

from game.content.errors import ContentError, Note, printable
from game.hud import icons, theme
from game.hud.layout import CENTRE, Row, Widget, space
from game.hud.room import Room
from game.hud.widgets import Label
from game.locale import _
from game.match.entry import Entry
from game.match.library import load_library, player_folder
from game.match.puzzles import solved_among
from game.screens.base.dialog import Dialog, options
from game.screens.base.listing import entry, page_of
from game.screens.base.pager import Pager
from game.screens.lobby.lobby import Lobby
from game.screens.lobby.scenario_set_up import ScenarioSetUp, picture_of, shown
from game.screens.menus.file_reports import name_of, report_row
from game.screens.menus.game_rows import continue_button
from game.screens.menus.puzzles import puzzle_row
from game.storage.shelves import OTHER, PUZZLES


class Scenarios(Dialog):
    """The player's folder is read each time that it opens, so a file can be mended while the game runs."""

    width = 860

    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby.shell)
        self._lobby = lobby
        with contextlib.suppress(OSError):
            player_folder().mkdir(parents=True, exist_ok=True)
        library = load_library(lobby.given_scenario)
        self._reports: dict[str, Sequence[ContentError | Note]] = {"problems": library.problems, "notes": library.notes}
        self._solved = {one.path for one in solved_among(library.scenarios, self.shell.settings.puzzles_solved)}
        # The player's own come first: they are what they have come to look for.
        entries = sorted(
            (one for one in library.scenarios if not (one.stock and one.puzzle)), key=lambda one: one.stock
        )
        self._entries = {
            shelf: [one for one in entries if one.puzzle == (shelf == PUZZLES)] for shelf in (PUZZLES, OTHER)
        }
        self._continue = {shelf: continue_button(lobby, shelf, _("Continue")) for shelf in self._entries}
        self._tab = PUZZLES if entries and entries[0].puzzle else OTHER
        self._pager = Pager()

    def title(self) -> str:
        return _("Scenarios")

    def body(self, room: Room) -> Sequence[Widget | None]:
        tabs = [(OTHER, _("Scenarios")), *([(PUZZLES, _("Your puzzles"))] if self._entries[PUZZLES] else [])]
        names = {"problems": _("Faulty files ({count})"), "notes": _("Warnings ({count})")}
        tabs += [(tab, names[tab].format(count=len(reports))) for tab, reports in self._reports.items() if reports]
        if self._tab in self._entries:
            page = page_of(self._pager, self._entries[self._tab], self._row, room, _("There are none."))
        else:
            page = page_of(self._pager, self._reports[self._tab], partial(report_row, self.shell), room, "")
        folder = _("Your own scenario and content files go in {folder}").format(folder=printable(str(player_folder())))
        return [
            Row([options("tab", tabs, self._tab, self._show), space(), self._continue.get(self._tab)], align=CENTRE),
            page,
            Label(folder, theme.SMALL, theme.MUTED, id="scenario_folder", most_lines=2) if self._tab == OTHER else None,
        ]

    def _show(self, tab: str) -> None:
        self._tab, self._pager.page = tab, 0

    def _row(self, index: int, one: Entry) -> Widget:
        title, details = shown(one, one.title), self._details(one)
        if one.puzzle:
            return puzzle_row(self._lobby, index, one, title, details, one.path in self._solved)
        ask, mode = partial(self.shell.open_dialog, ScenarioSetUp(self._lobby, one)), self._lobby.title_of(one.mode)
        return entry(f"open:{index}", title, details, ask, icons.right, theme.GOLD, mode, image=picture_of(one))

    def _details(self, one: Entry) -> str:
        """A player's file is named where its title does not tell it from another."""
        title, about = shown(one, one.title), shown(one, one.description)
        twin = any(it is not one and shown(it, it.title) == title for it in self._entries[self._tab])
        return f"{name_of(one.path)} · {about}" if about and twin and not one.stock else about or name_of(one.path)
