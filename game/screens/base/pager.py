"""Shows a part of a long list. Arrows, a swipe and the wheel all move it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from game.hud import icons, theme
from game.hud.layout import CENTRE, Row, Widget
from game.hud.plan import Plan
from game.hud.rect import Rect
from game.hud.scrolling import Scroll
from game.hud.swiping import SwipedPage, SwipedRows, Wrapper, handle, page_surface
from game.hud.widgets import Button, Label

T = TypeVar("T")


class Pager:
    """Either `slice` the list into pages, or let it scroll by `rows`. Then show the `controls`."""

    def __init__(self, id: str = "page") -> None:
        self.id = id
        self._scroll = Scroll()
        self._steps_a_page = 1
        self._asked_for: int | None = None
        """A page that was set before it was known how many there are."""
        self._swiped = False

    @property
    def page(self) -> int:
        shown = math.ceil(round(self._scroll.position) / self._steps_a_page)
        return shown if self._asked_for is None else self._asked_for

    @page.setter
    def page(self, page: int) -> None:
        self._asked_for = page

    def slice(self, items: Sequence[T], per_page: int) -> Sequence[T]:
        self._measure(max(0, math.ceil(len(items) / per_page) - 1), 1)
        return items[self.page * per_page :][:per_page]

    def swiped(self, page: Widget) -> Widget:
        """What shows the last slice, made to follow the finger. Without this a swipe on its panel just turns it."""
        self._swiped = True
        return SwipedPage(page, self._scroll)

    def rows(
        self, items: Sequence[T], row: Callable[[int, T], Widget], count: int, height: float, gap: float
    ) -> Widget:
        """`count` rows at a time, with a handle. `row` is called only for those in sight, with their place."""
        scroll, count = self._scroll, max(1, min(count, len(items)))
        self._measure(max(0, len(items) - count), count)
        self._swiped, in_sight = True, items[math.floor(scroll.position) : math.ceil(scroll.position) + count]
        rows = [row(index, item) for index, item in enumerate(in_sight)]
        shown = SwipedRows(rows, count, scroll, gap, notch=math.ceil(count / 6), height=height, grow=1)
        return Row([shown, handle(f"{self.id}_handle", scroll, count, self.turn_round) if scroll.last else None], gap=2)

    def controls(self) -> Widget | None:
        """The arrows and page count for the list that was last shown; None if it has one page."""
        if self._pages == 1:
            return None
        before, after = (
            Button(
                f"{self.id}_{name}",
                "",
                partial(self._scroll.step, by * self._steps_a_page),
                icon=icon,
                small=True,
                width=72,
                key=key,
                enabled=0 <= self.page + by < self._pages,
            )
            for name, by, icon, key in (("previous", -1, icons.left, "page_up"), ("next", 1, icons.right, "page_down"))
        )
        count = Label(f"{self.page + 1} / {self._pages}", colour=theme.MUTED, id=self.id, wrap=False)
        arrows = Row([before, count, after], gap=16, align=CENTRE, justify=CENTRE)
        return arrows if self._swiped else _OnASwipedPanel(arrows, self._scroll)

    def turn_round(self) -> None:
        self._scroll.go_to((self.page + 1) % self._pages * self._steps_a_page)

    @property
    def _pages(self) -> int:
        return math.ceil(self._scroll.last / self._steps_a_page) + 1

    def _measure(self, last: int, steps_a_page: int) -> None:
        scroll = self._scroll
        scroll.last, self._steps_a_page, self._swiped = last, steps_a_page, False
        scroll.position = scroll.within(scroll.position if self._asked_for is None else self._asked_for * steps_a_page)
        self._asked_for = None


@dataclass
class _OnASwipedPanel(Wrapper):
    scroll: Scroll

    def place(self, plan: Plan, rect: Rect) -> None:
        panel = next((it for it in reversed(plan.solid) if it.holds(rect.centre)), rect)
        plan.surfaces.insert(0, page_surface(self.scroll, panel))
        self.child.place(plan, rect)
