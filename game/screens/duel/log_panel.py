"""The duel's log in the HUD: the last turn, earlier ones under a swipe, and all of them behind a button."""

from collections.abc import Callable, Sequence

from components.duel.messages import Began, Resolved
from game.hud import icons, theme
from game.hud.layout import CENTRE, Row, Stack, Widget
from game.hud.room import Room
from game.hud.swiping import SwipedLines
from game.hud.widgets import Button, Label, panel
from game.locale import _
from game.screens.base.dialog import Dialog, section
from game.screens.base.pager import Pager
from game.screens.duel import panels
from game.screens.duel.log import told
from game.shell.shell import Shell

_ROW_HEIGHT, _AROUND_THE_ROWS, _MOST_ROWS = 28, 230, 26


class LogPanel:
    def __init__(
        self, shell: Shell, turns: Callable[[], Sequence[Began | Resolved]], watch: Callable[[], None]
    ) -> None:
        """`turns` gives those that have been shown, and `watch` plays the last of them again."""
        self._shell, self._shown, self._watch = shell, turns, watch
        self._scrolled: tuple[Resolved, int, int] | None = None
        """The turn and the line at the top. That holds only while the first of the three is the last turn."""

    def compose(self, most: int) -> Widget | None:
        if not (turns := self._turns()):
            return None
        turn, line = self._top(turns)
        texts = told(turns[turn])
        buttons = [
            Button("watch_again", _("Watch again"), self._watch_again, style="quiet", small=True, key="w", grow=1),
            Button("log", "", self._open, style="quiet", small=True, icon=icons.menu),
        ]
        title = section(_title(turns[turn]))
        title.id = "log_turn"
        lines = panels.lines("log", texts[min(line, max(0, len(texts) - most)) :], most, theme.TEXT)
        parts = [title, *lines, Stack(height=3, grow=1), Row(buttons, gap=4)]
        return SwipedLines(
            panel(parts, id="log_panel", edge=theme.QUIET_EDGE, gap=3), lambda by: self._scroll(by, most)
        )

    def _turns(self) -> list[Resolved]:
        return [it for it in self._shown() if isinstance(it, Resolved)]

    def _top(self, turns: Sequence[Resolved]) -> tuple[int, int]:
        return self._scrolled[1:] if self._scrolled and self._scrolled[0] is turns[-1] else (len(turns) - 1, 0)

    def _scroll(self, by: int, most: int) -> None:
        if turns := self._turns():
            stops = [(turn, line) for turn, it in enumerate(turns) for line in range(max(0, len(told(it)) - most) + 1)]
            now = sum(stop <= self._top(turns) for stop in stops) - 1
            self._scrolled = turns[-1], *stops[max(0, min(len(stops) - 1, now + by))]

    def _watch_again(self) -> None:
        self._scrolled = None
        self._watch()

    def _open(self) -> None:
        self._shell.open_dialog(WholeLog(self._shell, self._turns()))


class WholeLog(Dialog):
    """It opens at its end."""

    width = 720

    def __init__(self, shell: Shell, turns: Sequence[Resolved]) -> None:
        super().__init__(shell)
        self._lines = [(turn, index, text) for turn in turns for index, text in enumerate(told(turn))]
        self._pager = Pager()
        self._pager.page = len(self._lines)

    def title(self) -> str:
        return _("Combat log")

    def body(self, room: Room) -> Sequence[Widget | None]:
        count = max(4, min(_MOST_ROWS, int((room.height - _AROUND_THE_ROWS) // _ROW_HEIGHT)))
        height = min(count, len(self._lines)) * _ROW_HEIGHT
        return [self._pager.rows(self._lines, _row, count, height, gap=0), self._pager.controls()]


def _row(place: int, line: tuple[Resolved, int, str]) -> Widget:
    """The top row names its turn too, though that turn may have begun further up."""
    turn, index, text = line
    name = "" if index and place else _title(turn)
    parts = [
        Label(name, theme.SMALL, theme.GOLD, id=f"log_turn:{place}", face="bold", wrap=False, width=64),
        Label(text, theme.SMALL, id=f"log:{place}", most_lines=1, grow=1),
    ]
    fill = theme.WELL if turn.view.turn % 2 else None
    return Row(parts, pad=(8, 0), align=CENTRE, height=_ROW_HEIGHT, fill=fill)


def _title(turn: Resolved) -> str:
    return _("Turn {turn}").format(turn=turn.view.turn)
