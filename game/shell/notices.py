"""Short messages over the screen: why a tap did nothing, or what has happened to a file."""

from collections.abc import Callable
from dataclasses import dataclass

from game.hud import theme
from game.hud.layout import CENTRE, END, Anchor, Column, Row, Stack, Widget
from game.hud.plan import Plan
from game.hud.rect import Point, Rect
from game.hud.room import Room
from game.hud.widgets import Button, Label, panel
from game.shell.meaning import Meaning, word_at
from game.shell.tip import Facts, Tip

_REMARK_SECONDS, _WARNING_SECONDS = 4.0, 15.0
_MOST_SHOWN = 3
_LEAST_ROW = 380


@dataclass
class _Notice:
    text: str
    warning: bool
    seconds_left: float
    button: tuple[str, str, Callable[[], object]] | None = None


class Notices:
    def __init__(self) -> None:
        self._shown: list[_Notice] = []
        self._tip: Tip | None = None
        self.meaning: Meaning | None = None

    def show_tip(self, facts: Facts, about: Rect) -> None:
        """A card beside what has been inspected, until the next tap."""
        self._tip = Tip(facts, about)

    @property
    def has_tip(self) -> bool:
        return self._tip is not None

    def close_tip(self) -> bool:
        """Put it away, and any rule word's meaning. Returns whether there was either."""
        tip, self._tip, self.meaning = self._tip or self.meaning, None, None
        return tip is not None

    def takes_tap(self, under: Plan, point: Point) -> bool:
        """Whether this tap is spent on putting a rule word's meaning away, or on asking for one."""
        shown, word, on_the_tip = self.meaning, word_at(under, point), "tip" in under.areas
        if word is None or (shown and shown.beside == word.rect):
            self.meaning = None
        elif shown and on_the_tip:
            self.meaning = shown.with_word(word.term)
        else:
            self.meaning, self._tip = Meaning(word.term, word.rect), self._tip if on_the_tip else None
        return bool(shown or word)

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
        self.close_tip()

    def age(self, seconds: float) -> bool:
        """Let time pass. Returns whether any notice has gone."""
        if not self._shown:
            return False
        for notice in self._shown:
            notice.seconds_left -= seconds
        before, self._shown = len(self._shown), [notice for notice in self._shown if notice.seconds_left > 0]
        return len(self._shown) < before

    def compose(self, room: Room, under: Plan) -> Widget | None:
        messages = self._messages(room, under)
        return self.meaning or (Stack([messages, self._tip]) if self._tip else messages)

    def _messages(self, room: Room, under: Plan) -> Widget | None:
        if not self._shown:
            return None
        aside = under.areas.get("offers") if any(notice.button for notice in self._shown) else None
        area = aside or under.areas.get("notices") or under.areas.get("board")
        x, y, width, height = (side / room.scale for side in area) if area else (0, 8, room.width, 0)
        narrow = aside is not None and width < _LEAST_ROW
        cards = [_card(notice, f"notice{index or ''}", narrow) for index, notice in enumerate(self._shown)]
        stack = Anchor(Column(cards, align=CENTRE, gap=4, width=min(width, 640)), down=0, width=width)
        if aside:
            stack.down, stack.height = END, height
        return Column([Stack(height=y), Row([Stack(width=x), stack], gap=0)], gap=0)


def _card(notice: _Notice, id: str, narrow: bool) -> Widget:
    text = Label(notice.text, colour=theme.CREAM, id=id, align=CENTRE, most_lines=6, grow=1)
    button = Button(*notice.button, small=True) if notice.button else None
    parts: list[Widget | None] = [text, button]
    card = panel(parts if narrow else [Row(parts, align=CENTRE)], edge=theme.WARNING if notice.warning else theme.BRASS)
    card.fill = theme.SHEET
    if button and not narrow:
        card.pad = 8, 3  # low, so that it covers no cell
    return card
