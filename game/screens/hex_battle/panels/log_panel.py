"""The log in the HUD: its latest lines, and all of it behind a tap."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from components.hex_battle.view import HexView
from game.hud import theme
from game.hud.layout import Column, Widget
from game.hud.plan import Plan
from game.hud.rect import Rect
from game.hud.room import Room
from game.hud.swiping import SwipedLines
from game.hud.widgets import Button, Label
from game.locale import _
from game.screens.base.dialog import Dialog
from game.screens.base.pager import Pager
from game.screens.hex_battle.panels.commands import BattleCommands
from game.screens.hex_battle.wording.battle_log import BattleLog, Line, opening_of
from game.shell.shell import Shell

_MOST_LATEST, _FEWEST_IN_SIGHT, _LOG_PAGE = 20, 2, 16


class LogPanel:
    def __init__(self, screen: BattleCommands[Any]) -> None:
        self._screen = screen
        self._story = BattleLog()
        self._back = self._events = 0
        """How many lines it has been scrolled back. That holds only while there are so many events."""
        # A resumed battle may have lost units already.
        opening = screen.battle and screen.battle_in(screen.seat.view_after(opening_of(screen.flow.past()) + 1))
        self._story.meet(opening.units if opening else ())

    def meet(self, view: HexView) -> None:
        self._story.meet(view.units)

    def compose(self) -> Widget:
        past = self._screen.flow.past
        back = self._back if len(past()) == self._events else 0
        latest = _Latest(self._story.lines(past(), _MOST_LATEST + back, brief=True)[back:], grow=1)
        face = Column([Label(_("Combat log"), theme.SMALL, theme.MUTED, face="bold"), latest], gap=1, pad=(12, 8))
        button = Button("log", _("Combat log"), self._open, style="quiet", child=face, height=132, grow=1)
        return SwipedLines(button, self._scroll)

    def button(self) -> Widget:
        """Under the field, a card may need all of the panels' room."""
        return Button("whole_log", _("Combat log"), self._open, style="quiet", small=True)

    def _open(self) -> None:
        shell = self._screen.shell
        shell.open_dialog(_WholeLog(shell, self._story.lines(self._screen.flow.past(), None)))

    def _scroll(self, lines: int) -> None:
        past = self._screen.flow.past()
        back, furthest = self._back if len(past) == self._events else 0, len(self._story.lines(past, None, brief=True))
        self._back, self._events = max(0, min(furthest - _FEWEST_IN_SIGHT, back - lines)), len(past)


@dataclass
class _Latest(Widget):
    """As many lines as there is room for, with the latest last."""

    latest_first: Sequence[Line]

    def place(self, plan: Plan, rect: Rect) -> None:
        labels: list[Widget] = []
        left = rect.height
        for line in self.latest_first:
            label = _label(line, theme.SMALL - 1, 2)
            if (left := left - label.height_at(plan, int(rect.width))) < 0:
                break
            labels.append(label)
        Column(labels[::-1], gap=0).place(plan, rect)


def _label(line: Line, size: float, most_lines: int) -> Widget:
    colour = theme.side_colours(line.side).text if line.side else theme.TEXT
    return Label(line.text, size, colour, most_lines=most_lines)


class _WholeLog(Dialog):
    width = 720

    def __init__(self, shell: Shell, latest_first: Sequence[Line]) -> None:
        super().__init__(shell)
        self._lines, self._pager = latest_first[::-1], Pager()
        self._pager.page = len(latest_first)

    def title(self) -> str:
        return _("Combat log")

    def body(self, room: Room) -> Sequence[Widget | None]:
        lines = self._pager.rows(
            self._lines, lambda _place, it: _label(it, theme.BODY, 2), _LOG_PAGE, height=400, gap=2
        )
        return [lines, self._pager.controls()]
