"""Widgets that follow a swipe and the wheel: a page, rows, and the handle beside them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.hud import theme
from game.hud.canvas import Canvas
from game.hud.layout import Column, Widget
from game.hud.plan import Plan
from game.hud.rect import Point, Rect
from game.hud.scrolling import PageSwipe, RowSwipe, Scroll, Slide, Steps
from game.hud.surfaces import Surface
from game.hud.widgets import Button, Drawing

_LINE = 20


@dataclass
class Wrapper(Widget):
    """Takes the size of its child."""

    child: Widget

    def __post_init__(self) -> None:
        self.grow = self.grow or self.child.grow

    def _widths(self, plan: Plan) -> tuple[int, int]:
        return self.child.widths(plan)

    def _height_at(self, plan: Plan, width: int) -> int:
        return self.child.height_at(plan, width)


@dataclass
class Draggable(Wrapper):
    surface: Callable[[Rect], Surface]
    """Given the child's place."""

    def place(self, plan: Plan, rect: Rect) -> None:
        plan.surfaces.append(self.surface(rect))
        self.child.place(plan, rect)


@dataclass
class SwipedLines(Wrapper):
    """A log in a panel, which a swipe or the wheel moves a line at a time. Positive is toward its end."""

    step: Callable[[int], object]

    def place(self, plan: Plan, rect: Rect) -> None:
        plan.surfaces.append(Surface(rect, partial(Steps, self.step, plan.px(_LINE)), self.step))
        self.child.place(plan, rect)


@dataclass
class SwipedPage(Wrapper):
    scroll: Scroll

    def place(self, plan: Plan, rect: Rect) -> None:
        plan.surfaces.append(page_surface(self.scroll, rect))
        _place_sliding(self.child, plan, rect, rect, self.scroll)


def page_surface(scroll: Scroll, rect: Rect) -> Surface:
    return Surface(rect, partial(PageSwipe, scroll, min(rect.width, rect.height)), scroll.step)


@dataclass
class SwipedRows(Widget):
    """`count` rows fill its `height`. While they move, `rows` has one more, which is coming into sight."""

    rows: Sequence[Widget]
    count: int
    scroll: Scroll
    gap: float
    notch: int
    """How many rows the wheel moves at a time."""

    def _widths(self, plan: Plan) -> tuple[int, int]:
        return Column(self.rows).widths(plan)

    def _height_at(self, plan: Plan, width: int) -> int:
        return Column(self.rows[: self.count], gap=self.gap).height_at(plan, width)

    def place(self, plan: Plan, rect: Rect) -> None:
        scroll, gap = self.scroll, plan.px(self.gap)
        grab = partial(RowSwipe, scroll, (rect.height + gap) / self.count)
        plan.surfaces.append(Surface(rect, grab, lambda notches: scroll.step(notches * self.notch)))
        gone = round(scroll.position % 1 * sum(it.height_at(plan, int(rect.width)) + gap for it in self.rows[:1]))
        _place_sliding(Column(self.rows, gap=self.gap), plan, rect._replace(y=rect.y - gone), rect, scroll)


def _place_sliding(child: Widget, plan: Plan, place: Rect, window: Rect, scroll: Scroll) -> None:
    if scroll.moving:
        plan.sliding = window, Plan(plan.scale)
        across, down = map(round, scroll.shift)
        plan, place = plan.sliding[1], place._replace(x=place.x + across, y=place.y + down)
    child.place(plan, place)


def handle(id: str, scroll: Scroll, count: int, onward: Callable[[], object]) -> Widget:
    """A rail whose thumb shows which `count` rows are in sight. `onward` is what it does for the keyboard."""

    def thumb_in(rect: Rect) -> Rect:
        height = max(rect.width, rect.height * count / (count + scroll.last))
        return rect._replace(y=rect.y + (rect.height - height) * scroll.position / scroll.last, height=height)

    def paint(canvas: Canvas, rect: Rect) -> None:
        thumb, unit = thumb_in(rect).inset(round(rect.width * 0.27), 0), max(1, round(rect.width / 44))
        canvas.rect(rect.inset(round(rect.width * 0.44), 0), theme.faded(theme.BRASS, 0.22))
        canvas.rect(thumb, theme.rgb("#70501f"), theme.rgb("#3d2a10"))
        canvas.frame(thumb, theme.BRASS, unit)
        for ridge in -5, 0, 5:
            across = thumb.inset(5 * unit, 0)
            canvas.rect(across._replace(y=round(thumb.centre[1]) + ridge * unit, height=unit), theme.GOLD)

    def surface(rect: Rect) -> Surface:
        thumb = thumb_in(rect)

        def follow(held: float, point: Point) -> None:
            scroll.go_to((point[1] - held - rect.y) / max(1, rect.height - thumb.height) * scroll.last)

        def grab(start: Point) -> Slide:
            return Slide(partial(follow, start[1] - thumb.y if thumb.holds(start) else thumb.height / 2))

        return Surface(rect, grab, lambda notches: scroll.step(notches * count), partial(follow, thumb.height / 2))

    return Draggable(Button(id, "", onward, style="bare", small=True, child=Drawing(paint)), surface)
