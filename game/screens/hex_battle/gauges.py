"""The small measures of a unit: life in blocks, the armor bar, charge dots, and its statuses."""

from components.core import Side
from components.hex_battle.state import Unit
from components.hex_battle.view import HexView
from game.hud import theme
from game.hud.canvas import Canvas
from game.hud.layout import Widget
from game.hud.rect import Rect
from game.hud.theme import Colour, blend, rgb
from game.hud.widgets import Drawing, picture
from game.screens.hex_battle import emblems

BLOCK = 50
GREEN = rgb("#5fc45a")
_EMPTY = rgb("#2a2d36")
_LEAST_BLOCK_PIXELS = 3
_MOST_ICONS = 3


def life_colour(side: Side) -> Colour:
    """Green for Blue and red for Red, whoever looks; or the sides' own colours in the colour-blind palette."""
    red = theme.side_colours("red").ring
    colour_blind = red[1] > 0.5
    return (theme.side_colours("blue").ring if colour_blind else GREEN) if side == "blue" else red


def paint_life(canvas: Canvas, rect: Rect, life: int, most: int, side: Side, change: int = 0) -> None:
    """What a forecast `change` would take or give is drawn pale."""
    _paint_bar(canvas, rect, life, most, change, life_colour(side))
    block = rect.width * BLOCK / most
    if block >= _LEAST_BLOCK_PIXELS:
        gap = 1 if block < 12 else 2
        for index in range(1, -(-most // BLOCK)):
            canvas.rect(Rect(round(rect.x + index * block - gap / 2), rect.y, gap, rect.height), theme.INK)


def paint_armor(canvas: Canvas, rect: Rect, armor: int, most: int, change: int = 0) -> None:
    _paint_bar(canvas, rect, armor, max(1, armor, most), change, theme.SILVER, theme.WARNING)


def _paint_bar(
    canvas: Canvas, rect: Rect, value: int, most: int, change: int, colour: Colour, changing: Colour = theme.CREAM
) -> None:
    def part(amount: int) -> Rect:
        sliver = max(_LEAST_BLOCK_PIXELS, round(rect.height * 0.7)) if amount > 0 else 0
        return rect._replace(width=max(sliver, round(rect.width * min(1, amount / most))))

    canvas.rect(rect, _EMPTY)
    if change:
        canvas.rect(part(max(value, value + change)), changing)
    canvas.rect(part(min(value, value + change)), blend(colour, theme.WHITE, 0.15), blend(colour, theme.INK, 0.25))


def life_blocks(life: int, max_life: int, side: Side = "blue", change: int = 0, height: float = 12) -> Widget:
    return Drawing(lambda canvas, rect: paint_life(canvas, rect, life, max_life, side, change), height=height, grow=1)


def armor_bar(armor: int, max_armor: int, change: int = 0, height: float = 7) -> Widget:
    return Drawing(lambda canvas, rect: paint_armor(canvas, rect, armor, max_armor, change), height=height, grow=1)


def dots(filled: int, total: int, size: float = 11, colour: Colour = theme.GOLD, spending: int = 0) -> Widget:
    """Charges, or a cost. Those that an aimed ability is `spending` are ringed in white."""

    def paint(canvas: Canvas, rect: Rect) -> None:
        radius = rect.height * 0.42
        for index in range(total):
            centre = rect.centre[0] + (index - (total - 1) / 2) * rect.height * 1.2, rect.centre[1]
            if index >= filled:
                canvas.ring(centre, radius * 0.8, radius * 0.3, theme.DISABLED)
            elif index >= filled - spending:
                canvas.ring(centre, radius * 0.85, radius * 0.4, theme.WHITE)
                canvas.disc(centre, radius * 0.4, colour)
            else:
                canvas.disc(centre, radius, colour)

    return Drawing(paint, width=size * 1.2 * total, height=size)


def is_friend(unit: Unit, view: HexView) -> bool:
    return is_friendly(unit.side, view)


def is_friendly(side: Side, view: HexView) -> bool:
    return side == ("red" if view.side == "red" else "blue")


def status_icons(unit: Unit, size: float) -> list[Widget | None]:
    shown = unit.statuses[-_MOST_ICONS:]
    return [picture(emblems.STATUSES[it.name], emblems.status_colour(it.name), size) for it in shown]
