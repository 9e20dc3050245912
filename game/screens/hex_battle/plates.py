"""What the small plates on a battlefield are made of: a cut-cornered ground, signs, and a number that stays legible."""

from dataclasses import dataclass
from typing import ClassVar

from game.hud import fonts, theme
from game.hud.canvas import Canvas
from game.hud.plan import PlacedText, Plan
from game.hud.rect import Point, Rect
from game.hud.theme import Colour
from game.hud.widgets import Icon
from game.scene.flats import Plate

Sign = tuple[Icon, Colour]

DARK = theme.faded(theme.INK, 0.8)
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
    least_scale: ClassVar[float] = 0.7

    def _widths(self, plan: Plan) -> tuple[int, int]:
        width = fonts.width_of(self.text, "bold", self._pixels(plan)) + plan.px(13) * len(self.signs) + 2 * plan.px(3)
        return width, width

    def _height_at(self, plan: Plan, width: int) -> int:
        return self._pixels(plan) + 2

    def _pixels(self, plan: Plan) -> int:
        return max(LEAST_NUMBER_PIXELS, plan.px(16 if self.signs else 18))

    def place(self, plan: Plan, rect: Rect) -> None:
        paint_ground(plan.canvas, rect, self.fill, self.edge, plan.px(3))
        x, side = rect.x + plan.px(3), plan.px(13)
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


def write(plan: Plan, digits: str, pixels: int, colour: Colour, middle: Point, id: str = "") -> None:
    """Digits need less height than a line of text, so they are placed by their middle."""
    width = fonts.width_of(digits, "bold", pixels)
    rect = Rect(round(middle[0] - width / 2), round(middle[1] - pixels * _DIGIT_MIDDLE), width, pixels)
    plan.texts.append(PlacedText(id, (digits,), "bold", pixels, colour, rect, 0, plan.in_control))


def _cut_corners(rect: Rect, cut: float) -> list[Point]:
    x, y, right, low = rect.x, rect.y, rect.right, rect.bottom
    upper = [(x, y + cut), (x + cut, y), (right - cut, y), (right, y + cut)]
    return [*upper, (right, low - cut), (right - cut, low), (x + cut, low), (x, low - cut)]
