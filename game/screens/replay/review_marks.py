"""A moment on the board: what was played, what was better, and what the enemy could do for it."""

import math
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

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
_WIDTH, _APART = 0.085, 0.11
_FROM_THE_STRIKER, _FROM_THE_TARGET = 0.14, 0.18
_HEIGHT_OF_A_BLOW = 0.25
_GROUND_ORDER = 32


class _Layer(NamedTuple):
    stroke: Stroke
    colour: Colour
    aside: float = 0
    faint: bool = False
    """It is beside the point."""


def draw_moment(stage: Stage, moment: Moment | None, alone: str | None) -> None:
    """With no moment, it wipes the last."""
    if not (board := stage.board):
        return
    ground, air = ground_canvas(), ground_canvas()
    for layer in _layers(moment, alone) if moment else ():
        stroke, own = layer.stroke, layer.colour in (PLAYED, BETTER)
        if own and not layer.faint and stroke.cells[0] != stroke.cells[-1]:
            _mark_goal(ground, board, stroke, layer.colour)
        _draw(air if stroke.kind == "strike" else ground, board, layer)
    stage.draw("review_ground", ground, _GROUND_ORDER)
    stage.draw("review_blows", air, OVER_THE_PIECES, height=_HEIGHT_OF_A_BLOW)


def draw_arrow(canvas: Canvas, way: list[Point], width: float, colour: Colour, dashed: bool) -> None:
    if dashed:
        neck = toward(way[-1], way[-2], min(1, 2.8 * width / math.dist(*way[-2:])))
        canvas.dashes([*way[:-1], neck], width, colour, 1.9 * width)
        way = [neck, way[-1]]
    canvas.arrow(way, width, colour)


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


def _layers(moment: Moment, alone: str | None) -> list[_Layer]:
    """What both turns share is faint, and so are the orders of units that the reason is not about."""
    played = () if alone == "better" else moment.played_strokes
    better = () if alone == "played" else moment.better_strokes
    dangers = () if alone == "better" else moment.reason.dangers
    aside, focus = _APART if played and better else 0, None if alone else moment.reason.focus
    layers = [
        _Layer(it, colour, side * aside, it in others or focus not in (None, it.cells[0]))
        for strokes, others, colour, side in ((played, better, PLAYED, -1), (better, played, BETTER, 1))
        for it in strokes
    ]
    shown = [it for it in layers if not (it.faint and it.stroke.kind == "stay")]
    return [
        *sorted(shown, key=lambda it: not it.faint),
        *(_Layer(it, theme.threat_colour(), -_APART) for it in dangers),
    ]


def _draw(canvas: Canvas, board: Board, layer: _Layer) -> None:
    """A blow ends in a burst, and a walk in an arrowhead alone."""
    stroke, colour, aside, faint = layer
    start, end = board.centres[stroke.cells[0]], board.centres[stroke.cells[-1]]
    width, strength = (_WIDTH / 2, 0.5) if faint else (_WIDTH, 1)
    for more, shade in (0.04, faded(theme.INK, 0.7 * strength)), (0, faded(colour, strength)):
        if start == end:
            canvas.ring(start, 0.42 + aside / 2.5, width * 0.7 + more, shade)
            continue
        way = board.route(stroke.cells) if stroke.kind == "move" else _between(start, end)
        draw_arrow(canvas, way := _beside(way, aside), width + more, shade, dashed=colour == PLAYED)
        for tip in regular(way[-1], 2.2 * width + more / 2, 8) if stroke.kind == "strike" else ():
            canvas.line([way[-1], tip], width / 2.5 + more, shade)


def _between(striker: Point, target: Point) -> list[Point]:
    length = math.dist(striker, target)
    return [toward(striker, target, it) for it in (_FROM_THE_STRIKER / length, 1 - _FROM_THE_TARGET / length)]


def _mark_goal(canvas: Canvas, board: Board, stroke: Stroke, colour: Colour) -> None:
    """Where a walk ends, or a blow lands."""
    outline = board.outline(stroke.cells[-1], 0.03 if colour == PLAYED else 0.1)
    if stroke.kind == "strike":
        canvas.polygon(outline, faded(colour, 0.3))
    canvas.line(outline, 0.04, colour, closed=True)


def _beside(way: list[Point], by: float) -> list[Point]:
    """Shifted to one side, so that two turns along one way both show."""
    (x, y), (to_x, to_y) = next(pairwise(way))
    length = math.dist((x, y), (to_x, to_y))
    return [(across - (to_y - y) / length * by, up + (to_x - x) / length * by) for across, up in way]
