"""What the small plates on a battlefield are made of: a cut-cornered ground, signs, and a number that stays legible."""

from dataclasses import dataclass
from typing import ClassVar

from components.core import Side
from game.hud import fonts, icons, theme
from game.hud.canvas import Canvas
from game.hud.plan import PlacedText, Plan
from game.hud.rect import Point, Rect
from game.hud.theme import Colour, blend
from game.hud.widgets import Icon
from game.scene.flats import Plate

Sign = tuple[Icon, Colour]

DARK = theme.faded(theme.INK, 0.8)
IRON = theme.rgb("#0d1018")
LEAST_NUMBER_PIXELS = 12
_DIGIT_MIDDLE = 0.64
"""From the top of a line of text to the middle of its digits, in ems."""


@dataclass
class Tag(Plate):
    """A number, after its signs."""

    text: str
    colour: Colour
    fill: Colour
    signs: tuple[Sign, ...] = ()
    edge: Colour | None = None
    size: float = 16
    """Of its digits, in points."""
    least_scale: ClassVar[float] = 0.7

    def _widths(self, plan: Plan) -> tuple[int, int]:
        width = (
            fonts.width_of(self.text, "bold", self._pixels(plan)) + self._side(plan) * len(self.signs) + 2 * plan.px(3)
        )
        return width, width

    def _height_at(self, plan: Plan, width: int) -> int:
        return self._pixels(plan) + 2

    def _pixels(self, plan: Plan) -> int:
        return max(LEAST_NUMBER_PIXELS, plan.px(self.size if self.signs else self.size + 2))

    def _side(self, plan: Plan) -> int:
        return round(0.8 * self._pixels(plan))

    def place(self, plan: Plan, rect: Rect) -> None:
        paint_ground(plan.canvas, rect, self.fill, self.edge, plan.px(3))
        x, side = rect.x + plan.px(3), self._side(plan)
        for icon, colour in self.signs:
            icon(plan.canvas, Rect(x, rect.centre[1] - side / 2, side, side), colour)
            x += side
        if self.text:
            write(plan, self.text, self._pixels(plan), self.colour, ((x + rect.right - plan.px(3)) / 2, rect.centre[1]))


def paint_ground(canvas: Canvas, rect: Rect, fill: Colour, edge: Colour | None, cut: float) -> None:
    if edge:
        canvas.polygon(_cut_corners(rect, cut), edge)
        rect, cut, fill = rect.inset(1), cut - 0.5, (*fill[:3], 1)
    canvas.polygon(_cut_corners(rect, cut), fill)


def paint_tab(canvas: Canvas, rect: Rect, side: Side, rim: Colour, flare: float) -> None:
    """Blue's has round shoulders and Red's sharp ones that `flare` out, so that the sides differ without colour."""
    colours = theme.side_colours(side)
    fill = blend(blend(colours.body, colours.mark, 0.4), theme.INK, 0.52)
    for box, colour in (rect, rim), (rect.inset(1), fill):
        flared = [(box.x - flare, box.y), (box.right + flare, box.y), box.at(1, 1), box.at(0, 1)]
        canvas.polygon(_cut_corners(box, rect.height * 0.2) if side == "blue" else flared, colour)


def paint_stud(plan: Plan, box: Rect, mark: str) -> None:
    plan.canvas.disc(box.centre, box.height / 2, theme.GOLD)
    plan.canvas.disc(box.centre, box.height / 2 - 1, theme.INK)
    write(plan, mark, max(11, int(box.height) - 3), theme.CREAM, box.centre, id="number")


def paint_token(canvas: Canvas, box: Rect, token: Sign) -> None:
    icon, colour = token
    paint_ground(canvas, box, colour, theme.INK, box.height * 0.2)
    icon(canvas, box.inset(box.height * 0.17), theme.INK)


def crown(canvas: Canvas, box: Rect, colour: Colour) -> None:
    tips = (
        [(0, 0.14), (0.5, 0.7), (0.12, 0.7)],
        [(0.5, 0), (0.76, 0.7), (0.24, 0.7)],
        [(1, 0.14), (0.88, 0.7), (0.5, 0.7)],
    )
    icons.shapes(*tips, [(0.1, 0.6), (0.9, 0.6), (0.86, 0.88), (0.14, 0.88)])(canvas, box, colour)


def ward(canvas: Canvas, box: Rect, colour: Colour) -> None:
    icons.shield(canvas, box, colour)
    icons.strokes([(0.5, 0.22), (0.5, 0.76)], [(0.28, 0.42), (0.72, 0.42)], weight=0.15)(canvas, box, theme.CREAM)


def warning(canvas: Canvas, box: Rect, colour: Colour) -> None:
    icons.shapes([(0.5, 0), (1, 0.95), (0, 0.95)])(canvas, box, colour)
    icons.strokes([(0.5, 0.3), (0.5, 0.64)], [(0.5, 0.73), (0.5, 0.87)], weight=0.15)(canvas, box, theme.INK)


def write(plan: Plan, digits: str, pixels: int, colour: Colour, middle: Point, id: str = "") -> None:
    """Digits need less height than a line of text, so they are placed by their middle."""
    width = fonts.width_of(digits, "bold", pixels)
    rect = Rect(round(middle[0] - width / 2), round(middle[1] - pixels * _DIGIT_MIDDLE), width, pixels)
    plan.texts.append(PlacedText(id, (digits,), "bold", pixels, colour, rect, 0, plan.in_control))


def _cut_corners(rect: Rect, cut: float) -> list[Point]:
    x, y, right, low = rect.x, rect.y, rect.right, rect.bottom
    upper = [(x, y + cut), (x + cut, y), (right - cut, y), (right, y + cut)]
    return [*upper, (right, low - cut), (right - cut, low), (x + cut, low), (x, low - cut)]
