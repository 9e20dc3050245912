"""A moment on the board: what was played, what was better, and what the enemy could do for it."""

import math
from collections.abc import Callable
from itertools import pairwise

from components.review import Stroke
from game.hud import theme
from game.hud.canvas import Canvas, regular, toward
from game.hud.rect import Point, Rect
from game.hud.theme import Colour, faded
from game.review.findings import Moment
from game.scene.board import Board
from game.scene.flats import OVER_THE_PIECES, ground_canvas
from game.scene.stage import Stage

PLAYED, BETTER = theme.rgb("#ff9d2e"), theme.rgb("#9dffc8")
"""They differ in lightness too, and the played turn is dashed."""
_SHARED = faded(theme.SILVER, 0.75)
_WIDTH, _APART = 0.085, 0.11
_FROM_THE_STRIKER, _FROM_THE_TARGET = 0.14, 0.1
_HEIGHT_OF_A_BLOW = 0.25
_GROUND_ORDER = 32


def draw_moment(stage: Stage, moment: Moment | None, alone: str | None) -> None:
    """What both turns share is grey, unless one is drawn `alone`. With no moment, it wipes the last."""
    if not (board := stage.board):
        return
    ground, air = ground_canvas(), ground_canvas()
    for stroke, colour, aside in _layers(moment, alone) if moment else ():
        if colour in (PLAYED, BETTER) and stroke.cells[0] != stroke.cells[-1]:
            _mark_goal(ground, board, stroke, colour)
        _draw(air if stroke.kind == "strike" else ground, board, stroke, colour, aside)
    stage.draw("review_ground", ground, _GROUND_ORDER)
    stage.draw("review_blows", air, OVER_THE_PIECES, height=_HEIGHT_OF_A_BLOW)


def sign_of(number: int, moment: Moment) -> Callable[[Canvas, Rect], None]:
    """A disc with as many pips as the moment's rank; a gamble's is a lozenge. The tabs and the graph share it."""

    def paint(canvas: Canvas, box: Rect) -> None:
        (x, y), radius = box.centre, min(box.width, box.height) / 2
        canvas.disc((x, y), radius * 1.15, theme.INK)
        if moment.fall:
            canvas.polygon(regular((x, y), radius, 4), theme.SILVER)
            return
        canvas.disc((x, y), radius, PLAYED)
        for index in range(number):
            across = x + (index - (number - 1) / 2) * radius * 0.45
            canvas.line([(across, y - radius * 0.5), (across, y + radius * 0.5)], radius * 0.22, theme.INK)

    return paint


def _layers(moment: Moment, alone: str | None) -> list[tuple[Stroke, Colour, float]]:
    played = () if alone == "better" else moment.played_strokes
    better = () if alone == "played" else moment.better_strokes
    dangers = () if alone == "better" else moment.reason.dangers
    aside = _APART if played and better else 0
    return [
        *((it, _SHARED, 0) for it in played if it in better and it.kind != "stay"),
        *((it, PLAYED, -aside) for it in played if it not in better),
        *((it, BETTER, aside) for it in better if it not in played),
        *((it, theme.threat_colour(), -_APART) for it in dangers),
    ]


def _draw(canvas: Canvas, board: Board, stroke: Stroke, colour: Colour, aside: float) -> None:
    start, end = board.centres[stroke.cells[0]], board.centres[stroke.cells[-1]]
    for more, shade in (0.04, faded(theme.INK, 0.7 * colour[3])), (0, colour):
        if start == end:
            canvas.ring(start, 0.42 + aside / 2.5, _WIDTH * 0.7 + more, shade)
        elif stroke.kind == "strike":
            length = math.dist(start, end)
            way = [toward(start, end, it) for it in (_FROM_THE_STRIKER / length, 1 - _FROM_THE_TARGET / length)]
            _arrow(canvas, _beside(way, aside), _WIDTH + more, shade, colour == PLAYED)
        else:
            _arrow(canvas, _beside(board.route(stroke.cells), aside), _WIDTH + more, shade, colour == PLAYED)


def _mark_goal(canvas: Canvas, board: Board, stroke: Stroke, colour: Colour) -> None:
    """Where a walk ends, or a blow lands."""
    outline = board.outline(stroke.cells[-1], 0.03 if colour == PLAYED else 0.1)
    if stroke.kind == "strike":
        canvas.polygon(outline, faded(colour, 0.3))
    canvas.line(outline, 0.04, colour, closed=True)


def _arrow(canvas: Canvas, way: list[Point], width: float, colour: Colour, dashed: bool) -> None:
    if dashed:
        neck = toward(way[-1], way[-2], min(1, 3 * _WIDTH / math.dist(*way[-2:])))
        canvas.dashes([*way[:-1], neck], width, colour, 0.16)
        way = [neck, way[-1]]
    canvas.arrow(way, width, colour)


def _beside(way: list[Point], by: float) -> list[Point]:
    """Shifted to one side, so that two turns along one way both show."""
    (x, y), (to_x, to_y) = next(pairwise(way))
    length = math.dist((x, y), (to_x, to_y))
    return [(across - (to_y - y) / length * by, up + (to_x - x) / length * by) for across, up in way]
