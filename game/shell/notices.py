"""Short messages over the screen: why a tap did nothing, or what has happened to a file."""

from collections.abc import Callable
from dataclasses import dataclass

from game.hud import theme
from game.hud.layout import CENTRE, Anchor, Column, Row, Stack, Widget
from game.hud.plan import Plan
from game.hud.room import Room
from game.hud.widgets import Button, Label, panel

_REMARK_SECONDS, _WARNING_SECONDS = 4.0, 15.0
_MOST_SHOWN = 3


@dataclass
class _Notice:
    text: str
    warning: bool
    seconds_left: float
    button: tuple[str, str, Callable[[], object]] | None = None


class Notices:
    def __init__(self) -> None:
        self._shown: list[_Notice] = []

    def remark(self, text: str) -> None:
        """Show a short message, until the next tap at the latest."""
        self.clear_remarks()
        self._shown.append(_Notice(text, False, _REMARK_SECONDS + len(text) / 40))

    def offer(self, text: str, id: str, caption: str, act: Callable[[], object]) -> None:
        """A remark with a button, which stays as long as a warning does."""
        self.clear_remarks()
        self._shown.append(_Notice(text, False, _WARNING_SECONDS, (id, caption, act)))

    def warn(self, text: str) -> None:
        others = [notice for notice in self._shown if notice.text != text]
        self._shown = [*others, _Notice(text, True, _WARNING_SECONDS)][-_MOST_SHOWN:]

    def clear_remarks(self) -> None:
        self._shown = [notice for notice in self._shown if notice.warning]

    def age(self, seconds: float) -> bool:
        """Let time pass. Returns whether any notice has gone."""
        if not self._shown:
            return False
        for notice in self._shown:
            notice.seconds_left -= seconds
        before, self._shown = len(self._shown), [notice for notice in self._shown if notice.seconds_left > 0]
        return len(self._shown) < before

    def compose(self, room: Room, under: Plan) -> Widget | None:
        if not self._shown:
            return None
        cards = [_card(notice, f"notice{index or ''}") for index, notice in enumerate(self._shown)]
        area = under.areas.get("notices") or under.areas.get("board")
        x, y, width = (side / room.scale for side in area[:3]) if area else (0, 8, room.width)
        stack = Anchor(Column(cards, align=CENTRE, gap=4, width=min(width, 640)), down=0, width=width)
        return Column([Stack(height=y), Row([Stack(width=x), stack], gap=0)], gap=0)


def _card(notice: _Notice, id: str) -> Widget:
    text = Label(notice.text, colour=theme.CREAM, id=id, align=CENTRE, most_lines=6, grow=1)
    button = Button(*notice.button, small=True) if notice.button else None
    card = panel([Row([text, button], align=CENTRE)], edge=theme.WARNING if notice.warning else theme.BRASS)
    card.fill = theme.SHEET
    if button:
        card.pad = 8, 3  # low, so that it covers no cell
    return card
