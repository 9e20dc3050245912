"""The letters and numbers on the duel's board. However small the board is, they stay large enough to read."""

from dataclasses import dataclass

from game.hud import fonts, theme
from game.hud.layout import CENTRE, Widget
from game.hud.plan import Plan
from game.hud.rect import Rect
from game.hud.theme import Colour
from game.hud.widgets import Icon, Label
from game.scene.flats import Plate

LEAST_PIXELS = 13
_SIZE, _SIGN, _MARGIN = 20, 0.86, 0.24
"""The text's size in points; the others are shares of it."""


@dataclass
class Counter(Plate):
    """A few letters or digits on a dark ground, and perhaps a sign after them."""

    text: str
    colour: Colour = theme.WHITE
    fill: Colour = theme.INK
    edge: Colour | None = None
    sign: tuple[Icon, Colour] | None = None

    def _widths(self, plan: Plan) -> tuple[int, int]:
        pixels = _pixels(plan)
        width = fonts.width_of(self.text, "bold", pixels) + 2 * round(pixels * _MARGIN) + self._sign_side(plan)
        return width, width

    def _height_at(self, plan: Plan, width: int) -> int:
        return _pixels(plan) + 2

    def _sign_side(self, plan: Plan) -> int:
        return round(_pixels(plan) * _SIGN) if self.sign else 0

    def place(self, plan: Plan, rect: Rect) -> None:
        plan.canvas.polygon([rect.at(0, 0), rect.at(1, 0), rect.at(1, 1), rect.at(0, 1)], self.fill)
        if self.edge:
            plan.canvas.line([rect.at(0, 0), rect.at(1, 0), rect.at(1, 1), rect.at(0, 1)], 1.2, self.edge, closed=True)
        side = self._sign_side(plan)
        if self.sign:
            icon, colour = self.sign
            icon(plan.canvas, Rect(rect.right - side - 1.5, rect.centre[1] - side / 2, side, side), colour)
        _label(self.text, self.colour, plan).place(plan, rect._replace(width=rect.width - side))


@dataclass
class LineName(Widget):
    """A file's letter or a rank's number, written on the board's rail."""

    text: str

    def _widths(self, plan: Plan) -> tuple[int, int]:
        return _pixels(plan), _pixels(plan)

    def place(self, plan: Plan, rect: Rect) -> None:
        _label(self.text, theme.INK, plan).place(plan, rect)


def _pixels(plan: Plan) -> int:
    return max(LEAST_PIXELS, plan.px(_SIZE))


def _label(text: str, colour: Colour, plan: Plan) -> Label:
    return Label(text, _pixels(plan) / plan.scale, colour, face="bold", align=CENTRE, wrap=False)
