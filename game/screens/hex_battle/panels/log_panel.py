"""The log in the HUD: its latest lines, and all of it behind a tap."""

from collections.abc import Sequence
from typing import Any

from components.hex_battle.view import HexView
from game.hud import theme
from game.hud.layout import START, Column, Widget
from game.hud.room import Room
from game.hud.widgets import Button, Label
from game.locale import _
from game.screens.base.dialog import Dialog, Pager
from game.screens.hex_battle.panels.commands import BattleCommands
from game.screens.hex_battle.wording.battle_log import BattleLog, Line, opening_of
from game.shell.shell import Shell

_LOG_LINES, _LOG_PAGE = 5, 16


class LogPanel:
    def __init__(self, screen: BattleCommands[Any]) -> None:
        self._screen = screen
        self._story = BattleLog()
        # A resumed battle may have lost units already.
        opening = screen.battle and screen.battle_in(screen.seat.view_after(opening_of(screen.flow.past()) + 1))
        self._story.meet(opening.units if opening else ())

    def meet(self, view: HexView) -> None:
        self._story.meet(view.units)

    def compose(self) -> Widget:
        shell = self._screen.shell
        lines = [_label(line, theme.SMALL - 1, 1) for line in reversed(self._lines(_LOG_LINES))]
        face = Column(
            [Label(_("Combat log"), theme.SMALL, theme.MUTED, face="bold"), *lines], gap=1, pad=(12, 8), justify=START
        )

        def whole() -> None:
            shell.open_dialog(_WholeLog(shell, self._lines(None)))

        return Button("log", _("Combat log"), whole, style="quiet", child=face, height=132)

    def _lines(self, most: int | None) -> list[Line]:
        return self._story.lines(self._screen.flow.past(), most)


def _label(line: Line, size: float, most_lines: int) -> Widget:
    colour = theme.side_colours(line.side).text if line.side else theme.TEXT
    return Label(line.text, size, colour, most_lines=most_lines)


class _WholeLog(Dialog):
    def __init__(self, shell: Shell, latest_first: Sequence[Line]) -> None:
        super().__init__(shell)
        self._lines, self._pager = latest_first[::-1], Pager()
        self._pager.page = len(latest_first)

    def title(self) -> str:
        return _("Combat log")

    def body(self, room: Room) -> Sequence[Widget | None]:
        lines = [_label(line, theme.BODY, 2) for line in self._pager.slice(self._lines, _LOG_PAGE)]
        return [Column(lines, gap=2, height=400), self._pager.controls()]
