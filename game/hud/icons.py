"""Small pictures for buttons and badges. Each draws into a square, in one colour."""

from game.hud.canvas import Canvas
from game.hud.rect import Point, Rect
from game.hud.theme import Colour
from game.hud.widgets import Icon


def strokes(*lines: list[Point], weight: float = 0.11) -> Icon:
    """An icon of lines through points given as shares of its square."""

    def draw(canvas: Canvas, box: Rect, colour: Colour) -> None:
        for line in lines:
            canvas.line([box.at(*point) for point in line], box.width * weight, colour)

    return draw


def shapes(*polygons: list[Point]) -> Icon:
    """An icon of filled polygons, given likewise."""

    def draw(canvas: Canvas, box: Rect, colour: Colour) -> None:
        for polygon in polygons:
            canvas.polygon([box.at(*point) for point in polygon], colour)

    return draw


def undo(canvas: Canvas, box: Rect, colour: Colour) -> None:
    canvas.ring(box.at(0.58, 0.58), box.width * 0.27, box.width * 0.11, colour, share=0.5)
    strokes([(0.58, 0.31), (0.3, 0.31)], [(0.58, 0.85), (0.25, 0.85)])(canvas, box, colour)
    shapes([(0.04, 0.31), (0.34, 0.07), (0.34, 0.55)])(canvas, box, colour)


def globe(canvas: Canvas, box: Rect, colour: Colour) -> None:
    canvas.ring(box.centre, box.width * 0.42, box.width * 0.08, colour)
    meridians = ([(0.5, 0.08), (x, 0.32), (x, 0.68), (0.5, 0.92)] for x in (0.34, 0.66))
    strokes([(0.08, 0.5), (0.92, 0.5)], *meridians, weight=0.07)(canvas, box, colour)


menu = strokes(*([(0.1, y), (0.9, y)] for y in (0.22, 0.5, 0.78)))
close = strokes([(0.18, 0.18), (0.82, 0.82)], [(0.82, 0.18), (0.18, 0.82)])
tick = strokes([(0.12, 0.55), (0.4, 0.82), (0.9, 0.2)], weight=0.14)
left = strokes([(0.66, 0.14), (0.3, 0.5), (0.66, 0.86)], weight=0.13)
right = strokes([(0.34, 0.14), (0.7, 0.5), (0.34, 0.86)], weight=0.13)
up = strokes([(0.18, 0.44), (0.5, 0.12), (0.82, 0.44)], [(0.5, 0.14), (0.5, 0.92)], weight=0.14)
plus = strokes([(0.5, 0.14), (0.5, 0.86)], [(0.14, 0.5), (0.86, 0.5)], weight=0.13)
minus = strokes([(0.14, 0.5), (0.86, 0.5)], weight=0.13)
play = shapes([(0.24, 0.1), (0.88, 0.5), (0.24, 0.9)])
shield = shapes([(0.5, 0.04), (0.88, 0.18), (0.82, 0.64), (0.5, 0.97), (0.18, 0.64), (0.12, 0.18)])
blade = shapes(
    [(0.96, 0.04), (0.9, 0.28), (0.42, 0.72), (0.28, 0.58), (0.72, 0.1)],
    [(0.18, 0.48), (0.52, 0.82), (0.44, 0.9), (0.1, 0.56)],
    [(0.25, 0.67), (0.33, 0.75), (0.11, 0.97), (0.03, 0.89)],
)
