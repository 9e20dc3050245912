"""The duel's log in the HUD: the last turn, earlier ones under a swipe, and all of them behind a button."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from components.duel.messages import Began, Resolved
from game.hud import icons, theme
from game.hud.layout import CENTRE, Column, Row, Widget
from game.hud.plan import Plan
from game.hud.rect import Rect
from game.hud.room import Room
from game.hud.swiping import SwipedLines
from game.hud.widgets import Button, Label, panel
from game.locale import _, ngettext
from game.screens.base.dialog import Dialog, section
from game.screens.base.pager import Pager
from game.screens.duel.log import told
from game.shell.shell import Shell

_ROW_HEIGHT, _AROUND_THE_ROWS, _MOST_ROWS = 28, 230, 26
_OVER_THE_BUTTONS = 6


class LogPanel:
    def __init__(
        self, shell: Shell, turns: Callable[[], Sequence[Began | Resolved]], watch: Callable[[], None]
    ) -> None:
        """`turns` gives those that have been shown, and `watch` plays the last of them again."""
        self._shell, self._shown, self._watch = shell, turns, watch
        self._scrolled: tuple[Resolved, int, int] | None = None
        """The turn and the line at the top. That holds only while the first of the three is the last turn."""
        self._end_in_sight = False

    def compose(self, most: int) -> Widget | None:
        """It asks for the room of `most` lines, and shows more if it is given more."""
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
        lines = _Lines(texts, min(line, max(0, len(texts) - most)), most, self._note_the_end)
        parts: list[Widget | None] = [title, lines, Row(buttons, gap=4)]
        return SwipedLines(
            panel(parts, id="log_panel", edge=theme.QUIET_EDGE, gap=3), lambda by: self._scroll(by, most)
        )

    def _note_the_end(self, in_sight: bool) -> None:
        self._end_in_sight = in_sight

    def _turns(self) -> list[Resolved]:
        return [it for it in self._shown() if isinstance(it, Resolved)]

    def _top(self, turns: Sequence[Resolved]) -> tuple[int, int]:
        return self._scrolled[1:] if self._scrolled and self._scrolled[0] is turns[-1] else (len(turns) - 1, 0)

    def _scroll(self, by: int, most: int) -> None:
        if turns := self._turns():
            stops = [(turn, line) for turn, it in enumerate(turns) for line in range(max(0, len(told(it)) - most) + 1)]
            top = self._top(turns)
            if self._end_in_sight:  # the rest of this turn's stops would show nothing new
                stops = [stop for stop in stops if stop[0] != top[0] or stop <= top]
            now = sum(stop <= top for stop in stops) - 1
            self._scrolled = turns[-1], *stops[max(0, min(len(stops) - 1, now + by))]

    def _watch_again(self) -> None:
        self._scrolled = None
        self._watch()

    def _open(self) -> None:
        self._shell.open_dialog(WholeLog(self._shell, self._turns()))


@dataclass
class _Lines(Widget):
    """As many of a turn's lines as fit, from the one at `top`, and then a count of the rest."""

    texts: Sequence[str]
    top: int
    least: int
    note_the_end: Callable[[bool], None]

    def __post_init__(self) -> None:
        self.grow = 1

    def _widths(self, plan: Plan) -> tuple[int, int]:
        return self._rows(self.least).widths(plan)

    def _height_at(self, plan: Plan, width: int) -> int:
        return self._rows(self.least).height_at(plan, width) + plan.px(_OVER_THE_BUTTONS)

    def place(self, plan: Plan, rect: Rect) -> None:
        width, height = int(rect.width), rect.height - plan.px(_OVER_THE_BUTTONS)
        counts = range(len(self.texts), self.least, -1)
        count = next((it for it in counts if self._rows(it).height_at(plan, width) <= height), self.least)
        self.note_the_end(self.top + count >= len(self.texts))
        self._rows(count).place(plan, rect)

    def _rows(self, count: int) -> Widget:
        texts = self.texts[min(self.top, max(0, len(self.texts) - count)) :]
        rows = [(text, theme.TEXT) for text in texts]
        if len(rows) > count:
            rest = len(rows) - count + 1
            more = ngettext("({count} more entry in the log)", "({count} more entries in the log)", rest)
            rows[count - 1 :] = [(more.format(count=rest), theme.MUTED)]
        labels = [Label(text, theme.SMALL - 1, colour, id=f"log:{index}") for index, (text, colour) in enumerate(rows)]
        return Column(labels, gap=3)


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
