"""Icons for the menu, its lists and the replay's controls."""

from game.hud.canvas import Canvas
from game.hud.icons import shapes, strokes
from game.hud.rect import Point, Rect
from game.hud.theme import Colour


def _bar(left: float, right: float) -> list[Point]:
    return [(left, 0.12), (right, 0.12), (right, 0.88), (left, 0.88)]


pause = shapes(_bar(0.2, 0.42), _bar(0.58, 0.8))
turn_back = shapes(_bar(0.1, 0.24), [(0.88, 0.12), (0.3, 0.5), (0.88, 0.88)])
turn_on = shapes(_bar(0.76, 0.9), [(0.12, 0.12), (0.7, 0.5), (0.12, 0.88)])
bookmark = strokes([(0.5, 0.1), (0.76, 0.1), (0.76, 0.88), (0.5, 0.66), (0.24, 0.88), (0.24, 0.1), (0.5, 0.1)])
flag = shapes([(0.14, 0.04), (0.25, 0.04), (0.25, 0.96), (0.14, 0.96)], [(0.25, 0.08), (0.94, 0.33), (0.25, 0.58)])
waste_bin = strokes(
    [(0.1, 0.24), (0.9, 0.24)],
    [(0.36, 0.24), (0.38, 0.08), (0.62, 0.08), (0.64, 0.24)],
    [(0.22, 0.24), (0.28, 0.92), (0.72, 0.92), (0.78, 0.24)],
    [(0.5, 0.4), (0.5, 0.76)],
    weight=0.09,
)
warning = strokes(
    [(0.5, 0.88), (0.06, 0.88), (0.5, 0.1), (0.94, 0.88), (0.5, 0.88)],
    [(0.5, 0.38), (0.5, 0.63)],
    [(0.5, 0.69), (0.5, 0.78)],
    weight=0.08,
)
sliders = shapes(
    *([(0.06, y - 0.04), (0.94, y - 0.04), (0.94, y + 0.04), (0.06, y + 0.04)] for y in (0.2, 0.5, 0.8)),
    *([(x - 0.16, y), (x, y - 0.16), (x + 0.16, y), (x, y + 0.16)] for x, y in ((0.3, 0.2), (0.7, 0.5), (0.4, 0.8))),
)
power = strokes(
    [(0.3, 0.22), (0.12, 0.44), (0.14, 0.7), (0.36, 0.9), (0.64, 0.9), (0.86, 0.7), (0.88, 0.44), (0.7, 0.22)],
    [(0.5, 0.04), (0.5, 0.52)],
)
book = shapes(
    [(0.02, 0.14), (0.28, 0.12), (0.46, 0.22), (0.46, 0.9), (0.28, 0.8), (0.02, 0.82)],
    [(0.98, 0.14), (0.98, 0.82), (0.72, 0.8), (0.54, 0.9), (0.54, 0.22), (0.72, 0.12)],
)
crown = shapes(
    [(0.02, 0.2), (0.42, 0.7), (0.14, 0.7)],
    [(0.5, 0.1), (0.78, 0.7), (0.22, 0.7)],
    [(0.98, 0.2), (0.86, 0.7), (0.58, 0.7)],
    [(0.14, 0.76), (0.86, 0.76), (0.86, 0.9), (0.14, 0.9)],
)
_shackle = strokes([(0.31, 0.46), (0.31, 0.22), (0.41, 0.09), (0.59, 0.09), (0.69, 0.22), (0.69, 0.46)])
_case = shapes([(0.14, 0.44), (0.86, 0.44), (0.86, 0.96), (0.14, 0.96)])
_wax = shapes(
    [(0.5, 0), (0.64, 0.24), (0.6, 0.36), (0.5, 0.41), (0.4, 0.36), (0.36, 0.24)],
    [(0.37, 0.47), (0.63, 0.47), (0.63, 0.86), (0.37, 0.86)],
    [(0.16, 0.88), (0.84, 0.88), (0.74, 1), (0.26, 1)],
)
_rays = strokes(
    *([(0.5 + 0.44 * x, y), (0.5 + 0.27 * x, to)] for x in (-1, 1) for y, to in ((0.12, 0.21), (0.45, 0.38))),
    weight=0.07,
)
_hairs = strokes([(0.5, 0), (0.5, 0.34)], [(0.5, 0.66), (0.5, 1)], [(0, 0.5), (0.34, 0.5)], [(0.66, 0.5), (1, 0.5)])


def candle(canvas: Canvas, box: Rect, colour: Colour) -> None:
    _wax(canvas, box, colour)
    _rays(canvas, box, colour)


def padlock(canvas: Canvas, box: Rect, colour: Colour) -> None:
    _shackle(canvas, box, colour)
    _case(canvas, box, colour)


def crosshair(canvas: Canvas, box: Rect, colour: Colour) -> None:
    canvas.ring(box.centre, box.width * 0.32, box.width * 0.1, colour)
    _hairs(canvas, box, colour)
