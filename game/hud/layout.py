"""Widgets that arrange others. A screen builds a fresh tree whenever anything changes; sizes are in points."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field

from game.hud import theme
from game.hud.plan import Plan
from game.hud.rect import Rect
from game.hud.theme import Colour

START, CENTRE, END = 0.0, 0.5, 1.0


@dataclass(kw_only=True)
class Widget(ABC):
    grow: float = 0
    """Its share of the room left over in a row or a column."""
    width: float | None = None
    """The width it wants. It gets less only where there is no more."""
    height: float = 0
    """The least height."""
    _measured: tuple[float, tuple[int, int]] = field(default=(0, (0, 0)), init=False, compare=False, repr=False)
    _tall: tuple[float, int, int] = field(default=(0, 0, 0), init=False, compare=False, repr=False)

    def widths(self, plan: Plan) -> tuple[int, int]:
        """The least width that it can do with, and the width it wants, in pixels."""
        if self._measured[0] != plan.scale:  # every box around it asks, and more than once
            least, wanted = self._widths(plan)
            self._measured = plan.scale, (least, wanted if self.width is None else max(least, plan.px(self.width)))
        return self._measured[1]

    def height_at(self, plan: Plan, width: int) -> int:
        scale, known_width, height = self._tall
        if scale != plan.scale or known_width != width:
            height = max(plan.px(self.height), self._height_at(plan, width))
            self._tall = plan.scale, width, height
        return height

    def _widths(self, plan: Plan) -> tuple[int, int]:
        return 0, 0

    def _height_at(self, plan: Plan, width: int) -> int:
        return 0

    @abstractmethod
    def place(self, plan: Plan, rect: Rect) -> None: ...


@dataclass
class Box(Widget):
    """Children that are `None` are left out. `align` places them across the box; without it they stretch."""

    children: Sequence[Widget | None] = ()
    _: KW_ONLY
    id: str = ""
    gap: float = theme.GAP
    pad: float | tuple[float, float] = 0
    align: float | None = None
    justify: float = START
    fill: Colour | None = None
    edge: Colour | None = None

    def __post_init__(self) -> None:
        self._items = [child for child in self.children if child is not None]

    def _widths(self, plan: Plan) -> tuple[int, int]:
        least, wanted = self._inner_widths(plan, [item.widths(plan) for item in self._items] or [(0, 0)])
        padding = 2 * self._padding(plan)[0]
        return least + padding, wanted + padding

    def _height_at(self, plan: Plan, width: int) -> int:
        across, down = self._padding(plan)
        return self._inner_height(plan, width - 2 * across) + 2 * down

    def place(self, plan: Plan, rect: Rect) -> None:
        if self.id:
            plan.areas[self.id] = rect
        if self.fill:
            plan.canvas.rect(rect, self.fill)
            plan.solid.append(rect)
        if self.edge:
            plan.canvas.frame(rect, self.edge, plan.hairline)
        self._arrange(plan, rect.inset(*self._padding(plan)) if self.pad else rect)

    def _padding(self, plan: Plan) -> tuple[int, int]:
        across, down = self.pad if isinstance(self.pad, tuple) else (self.pad, self.pad)
        return round(across * plan.scale), round(down * plan.scale)

    def _gaps(self, plan: Plan) -> int:
        return round(self.gap * plan.scale) * (len(self._items) - 1) if self._items else 0

    def _width_for(self, plan: Plan, item: Widget, room: float) -> int:
        return int(room if self.align is None else min(room, item.widths(plan)[1]))

    def _inner_widths(self, plan: Plan, widths: list[tuple[int, int]]) -> tuple[int, int]:
        least, wanted = zip(*widths, strict=True)
        return max(least), max(wanted)

    @abstractmethod
    def _inner_height(self, plan: Plan, width: int) -> int: ...

    @abstractmethod
    def _arrange(self, plan: Plan, rect: Rect) -> None: ...


class Column(Box):
    def _inner_height(self, plan: Plan, width: int) -> int:
        return sum(self._heights(plan, width)) + self._gaps(plan)

    def _heights(self, plan: Plan, width: float) -> list[int]:
        return [item.height_at(plan, self._width_for(plan, item, width)) for item in self._items]

    def _arrange(self, plan: Plan, rect: Rect) -> None:
        room = int(rect.height) - self._gaps(plan)
        heights = _grown(self._items, self._heights(plan, rect.width), room)
        plan.overflows |= sum(heights) > room
        y = rect.y + int((room - sum(heights)) * self.justify)
        for item, height in zip(self._items, heights, strict=True):
            width = self._width_for(plan, item, rect.width)
            item.place(plan, Rect(rect.x + int((rect.width - width) * (self.align or 0)), y, width, height))
            y += height + plan.px(self.gap)


class Row(Box):
    def _inner_widths(self, plan: Plan, widths: list[tuple[int, int]]) -> tuple[int, int]:
        gaps, (least, wanted) = self._gaps(plan), zip(*widths, strict=True)
        return sum(least) + gaps, sum(wanted) + gaps

    def _inner_height(self, plan: Plan, width: int) -> int:
        shares = self._shares(plan, width - self._gaps(plan))
        return max((item.height_at(plan, share) for item, share in zip(self._items, shares, strict=True)), default=0)

    def _shares(self, plan: Plan, room: int) -> list[int]:
        """Where the row is too narrow, children that grow give way first, and then all that can."""
        widths = [item.widths(plan) for item in self._items]
        shares = [wanted for _, wanted in widths]
        for growers_only in (True, False) if sum(shares) > room else ():
            slack = [
                share - least if item.grow or not growers_only else 0
                for item, share, (least, _) in zip(self._items, shares, widths, strict=True)
            ]
            lack = min(sum(shares) - room, sum(slack))
            if lack > 0:
                shares = [share + (-lack * give // sum(slack)) for share, give in zip(shares, slack, strict=True)]
        return _grown(self._items, shares, room)

    def _arrange(self, plan: Plan, rect: Rect) -> None:
        room = int(rect.width) - self._gaps(plan)
        shares = self._shares(plan, room)
        plan.overflows |= sum(shares) > room
        x = rect.x + int((room - sum(shares)) * self.justify)
        for item, width in zip(self._items, shares, strict=True):
            height = rect.height if self.align is None else item.height_at(plan, width)
            item.place(plan, Rect(x, rect.y + int((rect.height - height) * (self.align or 0)), width, height))
            x += width + plan.px(self.gap)


class Flow(Box):
    """A row that goes on in a new line when it is full."""

    def _inner_widths(self, plan: Plan, widths: list[tuple[int, int]]) -> tuple[int, int]:
        return max(least for least, _ in widths), sum(wanted for _, wanted in widths) + self._gaps(plan)

    def _inner_height(self, plan: Plan, width: int) -> int:
        return self._lines(plan, width).height_at(plan, width)

    def _arrange(self, plan: Plan, rect: Rect) -> None:
        self._lines(plan, rect.width).place(plan, rect)

    def _lines(self, plan: Plan, room: float) -> Column:
        lines: list[list[Widget]] = []
        left = 0.0
        for item in self._items:
            wanted = item.widths(plan)[1]
            if wanted > left or not lines:
                lines.append([])
                left = room
            lines[-1].append(item)
            left -= wanted + plan.px(self.gap)
        return Column([Row(line, gap=self.gap, align=self.align, justify=self.justify) for line in lines], gap=self.gap)


class Stack(Box):
    """Children one over another, each given the whole box."""

    def _inner_height(self, plan: Plan, width: int) -> int:
        return max((item.height_at(plan, width) for item in self._items), default=0)

    def _arrange(self, plan: Plan, rect: Rect) -> None:
        for item in self._items:
            item.place(plan, rect)


@dataclass
class Anchor(Widget):
    """Gives its child the size it wants, at these shares of the room that is left: (1, 0) is the top right."""

    child: Widget
    across: float = CENTRE
    down: float = CENTRE

    def _widths(self, plan: Plan) -> tuple[int, int]:
        return self.child.widths(plan)

    def _height_at(self, plan: Plan, width: int) -> int:
        return self.child.height_at(plan, min(width, self.child.widths(plan)[1]))

    def place(self, plan: Plan, rect: Rect) -> None:
        width = int(min(rect.width, self.child.widths(plan)[1]))
        height = self.child.height_at(plan, width)
        plan.overflows |= height > rect.height
        x, y = int((rect.width - width) * self.across), int((rect.height - height) * self.down)
        self.child.place(plan, Rect(rect.x + x, rect.y + y, width, height))


def space(grow: float = 1) -> Widget:
    return Stack(grow=grow)


def _grown(items: Sequence[Widget], sizes: list[int], room: int) -> list[int]:
    spare = room - sum(sizes)
    if spare <= 0 or not (weight := sum([item.grow for item in items])):
        return sizes
    return [size + int(spare * item.grow / weight) for item, size in zip(items, sizes, strict=True)]
