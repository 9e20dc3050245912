"""The puzzles: endless ones in their grades, and each mode's stock ones."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from game.content.shipped import stock_name_of
from game.hud import icons, shell_icons, theme
from game.hud.layout import CENTRE, Column, Row, Widget, space
from game.hud.room import Room
from game.hud.widgets import Button, Label
from game.locale import _, ngettext
from game.match.entry import Entry
from game.match.library import stock_puzzles
from game.match.modes import mode_named
from game.match.puzzles import solved_among
from game.screens.base.dialog import Dialog, options, section
from game.screens.base.listing import entry, page_of
from game.screens.base.opponents import grade_name, lozenges
from game.screens.base.pager import Pager
from game.screens.base.pictures import picture_name
from game.screens.lobby.lobby import Lobby
from game.screens.lobby.puzzles import start_generated, start_puzzle
from game.screens.menus.game_rows import continue_button
from game.storage.shelves import PUZZLES

_GRADES_HEIGHT = 100


class Puzzles(Dialog):
    width = 860

    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby.shell)
        self._lobby, self._pager, stock = lobby, Pager(), stock_puzzles()
        self._solved = {one.path for one in solved_among(stock, self.shell.settings.puzzles_solved)}
        self._entries = {mode: own for mode in lobby.modes if (own := [one for one in stock if one.mode == mode])}
        self._grades = {mode: endless().grades for mode in lobby.modes if (endless := mode_named(mode).endless)}
        self._continue = continue_button(lobby, PUZZLES, _("Continue"))
        playing = lobby.game.mode if lobby.game and lobby.game.is_puzzle else ""
        self._tab = playing if playing in self._entries else next(iter(self._entries))

    def update(self, seconds: float) -> None:
        if self._lobby.record.read_on():
            self.shell.refresh()

    def title(self) -> str:
        return _("Puzzles")

    def body(self, room: Room) -> Sequence[Widget | None]:
        tabs = [
            (mode, f"{self._lobby.title_of(mode)} {sum(one.path in self._solved for one in own)}/{len(own)}")
            for mode, own in self._entries.items()
        ]
        below = replace(room, height=room.height - _GRADES_HEIGHT * len(self._grades))
        longest = max(map(len, self._entries.values()))
        return [
            *map(self._endless, self._grades),
            Row([options("tab", tabs, self._tab, self._show), space(), self._continue], align=CENTRE),
            page_of(self._pager, self._entries[self._tab], self._row, below, "", longest),
        ]

    def _show(self, tab: str) -> None:
        self._tab, self._pager.page = tab, 0

    def _endless(self, mode: str) -> Widget:
        buttons = []
        for rank, grade in enumerate(self._grades[mode], start=1):
            name, count = grade_name(grade), _("Solved: {count}").format(count=self._lobby.record.solved(grade))
            words = [
                lozenges(rank),
                Label(name, theme.BODY, theme.CREAM, face="bold", align=CENTRE),
                Label(count, theme.SMALL - 1, theme.MUTED, id=f"grade:{grade}:solved", align=CENTRE),
            ]
            start = partial(start_generated, self._lobby, mode, grade)
            face = Column(words, gap=0, pad=(6, 6), justify=CENTRE)
            buttons.append(Button(f"grade:{grade}", name, start, child=face, width=130, grow=1))
        lead = section(_("{mode} without end: a new puzzle each time").format(mode=self._lobby.title_of(mode)))
        return Column([lead, Row(buttons, gap=6)], gap=4)

    def _row(self, index: int, one: Entry) -> Widget:
        return puzzle_row(self._lobby, index, one, _(one.title), _(one.description), one.path in self._solved)


def puzzle_row(lobby: Lobby, index: int, one: Entry, title: str, details: str, solved: bool) -> Widget:
    image = picture_name(one.mode, stock_name_of(one.path) if one.stock else "")
    row = partial(entry, f"open:{index}", title, details, partial(start_puzzle, lobby, one), image=image)
    if solved:
        return row(icons.tick, theme.GOOD, _("Solved"))
    rounds = ngettext("{count} round", "{count} rounds", one.rounds).format(count=one.rounds)
    return row(shell_icons.flag, theme.GOLD, rounds)
