"""One enemy's reach on the board. It is all strokes, so that the player's own washes show through it."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import cache
from itertools import pairwise

from components.core import Cell
from components.hex_battle.threats import Reach
from game.hud import theme
from game.hud.canvas import Canvas, regular
from game.hud.layout import CENTRE, Row, Widget
from game.hud.rect import Point, Rect
from game.hud.theme import blend, faded
from game.hud.widgets import Drawing, Label
from game.locale import _
from game.scene import marks
from game.scene.board import Board

_Sign = Callable[[Canvas, Point, float], None]
"""Draws itself around a centre, on a hex of this width."""


def _footprint(canvas: Canvas, centre: Point, width: float) -> None:
    for more, colour in marks.threat_strokes():
        canvas.ring(centre, 0.2 * width, (0.06 + more) * width, blend(colour, theme.WHITE, 0 if more else 0.25))


def _stripes(canvas: Canvas, centre: Point, width: float) -> None:
    a, b, c, d, e, f = regular(centre, 0.5 * width, 6, -90)
    near = marks.toward(f, a, 0.6), marks.toward(c, b, 0.6)
    far = marks.toward(f, e, 0.6), marks.toward(c, d, 0.6)
    for line in near, (f, c), far:
        canvas.line(line, 0.06 * width, faded(theme.threat_colour(), 0.6))


def _specks(canvas: Canvas, centre: Point, width: float) -> None:
    for point in regular(centre, 0.27 * width, 3, 90):
        canvas.disc(point, 0.045 * width, faded(theme.side_colours("red").text, 0.85))


def reach_marks(reach: Reach, board: Board, quiet: Collection[Cell]) -> dict[Cell, marks.Mark]:
    """The `quiet` hexes get no sign, only their part of the border."""
    found, outside = {}, reach.grazes | reach.misses
    for cell in reach.walks | reach.hits | reach.grazes:
        wanted = (_stripes, reach.hits - reach.walks), (_specks, reach.grazes - reach.walks), (_footprint, reach.walks)
        signs = () if cell in quiet else tuple(sign for sign, cells in wanted if cell in cells)
        found[cell] = _mark(signs, _sides_toward(board, cell, outside) if cell in reach.hits else ())
    return found


def reach_key(reach: Reach | None) -> Widget:
    if reach is None:
        return Label(_("It will not act before your unit's next turn."), theme.SMALL, theme.GOLD, id="reach_none")
    entries = (_footprint, _("walks")), (_stripes, _("hits")), *([(_specks, _("hits weakly"))] if reach.grazes else ())
    parts = [
        Row([_swatch(sign), Label(text, theme.SMALL - 1, wrap=False)], gap=2, align=CENTRE) for sign, text in entries
    ]
    return Row(parts, id="reach_key", gap=7)


def _swatch(sign: _Sign) -> Widget:
    def paint(canvas: Canvas, rect: Rect) -> None:
        canvas.polygon(regular(rect.centre, rect.height / 2, 6, -90), theme.QUIET_EDGE)
        sign(canvas, rect.centre, rect.height)

    return Drawing(paint, width=22, height=24)


def _sides_toward(board: Board, cell: Cell, others: Collection[Cell]) -> tuple[int, ...]:
    x, z = board.centres[cell]
    beside = [it for it in map(board.centres.__getitem__, others) if math.dist(it, (x, z)) < 1.1]
    return tuple(sorted(round(math.degrees(math.atan2(it[1] - z, it[0] - x)) / 60 + 1) % 6 for it in beside))


@cache
def _mark(signs: Sequence[_Sign], rim: Sequence[int]) -> marks.Mark:
    """Equal marks are one object, so that the stage can keep their triangles."""

    def draw(canvas: Canvas, board: Board, cell: Cell) -> None:
        for sign in signs:
            sign(canvas, board.centres[cell], 1)
        corners = board.outline(cell, 0.02)
        sides = list(pairwise([*corners, corners[0]]))
        for more, colour in marks.threat_strokes():
            for side in rim:
                canvas.line(sides[side], 0.075 + more, colour)

    return draw
