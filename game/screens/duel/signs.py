"""The duel's own icons."""

from game.hud import icons, theme
from game.hud.canvas import Canvas, regular
from game.hud.rect import Rect
from game.hud.theme import Colour

_cranium = icons.shapes(
    [(0.3, 0.04), (0.7, 0.04), (0.92, 0.26), (0.92, 0.56), (0.74, 0.74), (0.26, 0.74), (0.08, 0.56), (0.08, 0.26)],
    *([(x, 0.7), (x + 0.125, 0.7), (x + 0.125, 0.96), (x, 0.96)] for x in (0.27, 0.4375, 0.605)),
)
_sockets = icons.shapes(
    [(0.2, 0.34), (0.44, 0.38), (0.42, 0.56), (0.23, 0.55)],
    [(0.8, 0.34), (0.56, 0.38), (0.58, 0.56), (0.77, 0.55)],
)


def skull(canvas: Canvas, box: Rect, colour: Colour) -> None:
    _cranium(canvas, box, colour)
    _sockets(canvas, box, theme.INK)


def node(canvas: Canvas, box: Rect, colour: Colour) -> None:
    canvas.polygon(regular(box.centre, box.width / 2, 6), colour)


def burst(canvas: Canvas, box: Rect, colour: Colour) -> None:
    """It is the same from every side."""
    tips, notches = regular(box.centre, box.width / 2, 8), regular(box.centre, box.width / 4.6, 8, 22.5)
    canvas.polygon([point for pair in zip(tips, notches, strict=True) for point in pair], colour)
