"""The widgets that show something: text, drawings and buttons."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import lru_cache
from typing import Literal

from game.hud import fonts, theme
from game.hud.canvas import Canvas
from game.hud.fonts import Face
from game.hud.layout import CENTRE, START, Column, Row, Widget
from game.hud.line_ends import tied, untied
from game.hud.plan import Control, PlacedText, Plan
from game.hud.rect import Rect
from game.hud.theme import Colour

Icon = Callable[[Canvas, Rect, Colour], None]
"""Draws itself into a square of pixels."""
Style = Literal["normal", "primary", "quiet", "chosen", "beacon", "danger", "bare", "link"]

_LONGEST_WHOLE_WORD = 14
"""In ems. A longer word, such as a path, may be broken."""


@dataclass
class Label(Widget):
    """Plain text, wrapped to its width. With `most_lines`, the rest gives way to an ellipsis."""

    text: str
    size: float = theme.BODY
    colour: Colour = theme.TEXT
    _: KW_ONLY
    id: str = ""
    face: Face = "body"
    align: float = START
    wrap: bool = True
    most_lines: int | None = None

    def __post_init__(self) -> None:
        self.text = fonts.plain(self.text)
        self._tied = tied(self.text)

    def _widths(self, plan: Plan) -> tuple[int, int]:
        return _text_widths(self._tied, self.face, self._pixels(plan), self.wrap)

    def _height_at(self, plan: Plan, width: int) -> int:
        return len(self._lines(plan, width)) * round(self._pixels(plan) * fonts.LINE_HEIGHT)

    def place(self, plan: Plan, rect: Rect) -> None:
        pixels, lines = self._pixels(plan), self._lines(plan, int(rect.width))
        plan.overflows |= self._widths(plan)[0] > rect.width
        width = max(fonts.width_of(line, self.face, pixels) for line in lines)
        height = len(lines) * round(pixels * fonts.LINE_HEIGHT)
        inked = Rect(
            rect.x + int((rect.width - width) * self.align), rect.y + (rect.height - height) // 2, width, height
        )
        plan.texts.append(
            PlacedText(self.id, lines, self.face, pixels, self.colour, inked, self.align, plan.in_control)
        )

    def _pixels(self, plan: Plan) -> int:
        return max(6, plan.px(self.size))

    def _lines(self, plan: Plan, width: int) -> tuple[str, ...]:
        lines = fonts.wrap(self._tied, self.face, self._pixels(plan), width)
        if self._tied != self.text:
            lines = tuple(map(untied, lines))
        if self.most_lines and len(lines) > self.most_lines:
            return (*lines[: self.most_lines - 1], lines[self.most_lines - 1][:-2] + "…")
        return lines


@lru_cache(maxsize=2048)
def _text_widths(text: str, face: Face, pixels: int, wrap: bool) -> tuple[int, int]:
    wanted = max(fonts.width_of(line, face, pixels) for line in text.split("\n"))
    if not wrap:
        return wanted, wanted
    words = text.replace("\n", " ").split(" ")
    return min(max(fonts.width_of(word, face, pixels) for word in words), _LONGEST_WHOLE_WORD * pixels), wanted


@dataclass
class Drawing(Widget):
    """Anything that a canvas can draw. `paint` gets the drawing's place in pixels."""

    paint: Callable[[Canvas, Rect], None]

    def _widths(self, plan: Plan) -> tuple[int, int]:
        least = 0 if self.grow else plan.px(self.width or 0)
        return least, least

    def place(self, plan: Plan, rect: Rect) -> None:
        self.paint(plan.canvas, rect)


def picture(icon: Icon, colour: Colour = theme.CREAM, size: float = 20) -> Widget:
    def paint(canvas: Canvas, rect: Rect) -> None:
        side = min(rect.width, rect.height)
        icon(canvas, rect.inset((rect.width - side) / 2, (rect.height - side) / 2), colour)

    return Drawing(paint, width=size, height=size)


@dataclass
class Button(Widget):
    """Shows `icon` and `text`, or else `child`; `text` names it in the layout file either way."""

    id: str
    text: str
    on_tap: Callable[[], object]
    _: KW_ONLY
    enabled: bool = True
    style: Style = "normal"
    small: bool = False
    icon: Icon | None = None
    child: Widget | None = None
    key: str | None = None
    on_hover: Callable[[bool], object] | None = None
    on_inspect: Callable[[], object] | None = None
    """For a long press or a right click. Whatever it shows must be reachable by taps too."""

    def __post_init__(self) -> None:
        self._content = self.child or self._caption()

    def _caption(self) -> Widget:
        colours = {"quiet": theme.TEXT, "beacon": theme.INK, "chosen": theme.GOLD}
        colour = colours.get(self.style, theme.CREAM) if self.enabled else theme.DISABLED
        size = theme.SMALL if self.small else theme.BODY
        parts = [
            picture(self.icon, colour, size + 2) if self.icon else None,
            Label(self.text, size, colour, face="bold", align=CENTRE, wrap=False) if self.text else None,
        ]
        return Row(parts, gap=7, pad=(12 if self.small else 18, 6), align=CENTRE, justify=CENTRE)

    def _least_side(self, plan: Plan) -> int:
        points = theme.SMALL_CONTROL_HEIGHT if self.small else theme.CONTROL_HEIGHT
        return max(plan.px(points), min(theme.LEAST_CONTROL_PIXELS, plan.px(points * 1.25)))

    def _widths(self, plan: Plan) -> tuple[int, int]:
        least, wanted = self._content.widths(plan)
        return max(least, self._least_side(plan)), max(wanted, self._least_side(plan))

    def _height_at(self, plan: Plan, width: int) -> int:
        return max(self._least_side(plan), self._content.height_at(plan, width))

    def place(self, plan: Plan, rect: Rect) -> None:
        plan.controls.append(
            Control(
                self.id,
                self.text,
                rect,
                self.enabled,
                self.style,
                self.key,
                self.on_tap,
                self.on_hover,
                self.on_inspect,
            )
        )
        plan.in_control = True
        self._content.place(plan, rect)
        plan.in_control = False


def heading(text: str, size: float = theme.HEADING, *, id: str = "", align: float = START) -> Label:
    return Label(text, size, theme.GOLD, id=id, face="title", align=align)


def panel(
    children: list[Widget | None],
    *,
    id: str = "",
    edge: Colour = theme.EDGE,
    width: float | None = None,
    gap: float = 2,
) -> Column:
    """The dark, translucent, bordered box of the HUD."""
    return Column(children, id=id, gap=gap, pad=(14, 10), fill=theme.PANEL, edge=edge, width=width)


def rule() -> Widget:
    """A brass line with a lozenge in the middle."""

    def paint(canvas: Canvas, rect: Rect) -> None:
        (x, y), reach = rect.centre, rect.height / 2
        for end, middle in (rect.x, x - 2 * reach), (rect.right, x + 2 * reach):
            canvas.line([(end, y), (middle, y)], max(1, reach / 4), theme.EDGE)
        canvas.polygon([(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)], theme.BRASS)

    return Drawing(paint, height=9)
