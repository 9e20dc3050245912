"""Icons for the menu, its lists and the replay's controls."""

from game.hud.icons import shapes, strokes
from game.hud.rect import Point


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
