"""One enemy's reach on the board. It is all small strokes, so that the player's own marks show through it."""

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
        canvas.ring(centre, 0.16 * width, (0.05 + more) * width, blend(colour, theme.WHITE, 0 if more else 0.25))


def _faint_footprint(canvas: Canvas, centre: Point, width: float) -> None:
    canvas.ring(centre, 0.1 * width, 0.03 * width, faded(theme.side_colours("red").text, 0.55))


def _cross(canvas: Canvas, centre: Point, width: float) -> None:
    """Stripes are kept for announced blows."""
    corners = regular(centre, 0.15 * width, 4, 45)
    for line in corners[::2], corners[1::2]:
        canvas.line(line, 0.055 * width, blend(theme.threat_colour(), theme.WHITE, 0.15))


def _small_cross(canvas: Canvas, centre: Point, width: float) -> None:
    corners = regular(centre, 0.085 * width, 4, 45)
    for line in corners[::2], corners[1::2]:
        canvas.line(line, 0.03 * width, faded(theme.side_colours("red").text, 0.85))


def _border(canvas: Canvas, centre: Point, width: float) -> None:
    corners = regular(centre, 0.4 * width, 6, -90)
    canvas.dashes([*corners, corners[0]], 0.05 * width, theme.threat_colour(), width)


def reach_marks(reach: Reach, board: Board, bare: Collection[Cell], faint: bool = False) -> dict[Cell, marks.Mark]:
    """The `bare` hexes get no sign, only their part of the border. A `faint` reach leaves the eye to an aimed blow."""
    found, outside = {}, reach.grazes | reach.misses
    wanted: list[tuple[_Sign, Collection[Cell]]] = [(_faint_footprint if faint else _footprint, reach.walks)]
    wanted += [] if faint else [(_cross, reach.hits), (_small_cross, reach.grazes)]
    for cell in reach.walks | reach.hits | reach.grazes:
        sign = None if cell in bare else next((sign for sign, cells in wanted if cell in cells), None)
        found[cell] = _mark(sign, _sides_toward(board, cell, outside) if cell in reach.hits else (), faint)
    return found


def reach_key(reach: Reach | None, faint: bool = False) -> Widget:
    if reach is None:
        return Label(_("It will not act before your unit's next turn."), theme.SMALL, theme.GOLD, id="reach_none")
    entries: list[tuple[_Sign, str]] = [(_footprint, _("walks")), (_border if faint else _cross, _("hits"))]
    entries += [(_small_cross, _("hits weakly"))] if reach.grazes and not faint else []
    parts = [
        Row([_swatch(sign), Label(text, theme.SMALL - 1, wrap=False)], gap=2, align=CENTRE) for sign, text in entries
    ]
    return Row(parts, id="reach_key", gap=7)


def _swatch(sign: _Sign) -> Widget:
    def paint(canvas: Canvas, rect: Rect) -> None:
        canvas.polygon(regular(rect.centre, rect.height / 2, 6, -90), theme.QUIET_EDGE)
        sign(canvas, rect.centre, rect.height * (1 if sign is _border else 1.5))

    return Drawing(paint, width=22, height=24)


def _sides_toward(board: Board, cell: Cell, others: Collection[Cell]) -> tuple[int, ...]:
    x, z = board.centres[cell]
    beside = [it for it in map(board.centres.__getitem__, others) if math.dist(it, (x, z)) < 1.1]
    corners = board.outline(cell)
    middles = [marks.toward(a, b, 0.5) for a, b in pairwise([*corners, corners[0]])]
    return tuple(side for side, middle in enumerate(middles) if any(math.dist(middle, it) < 0.6 for it in beside))


@cache
def _mark(sign: _Sign | None, rim: Sequence[int], faint: bool) -> marks.Mark:
    """Equal marks are one object, so that the stage can keep their triangles."""

    def draw(canvas: Canvas, board: Board, cell: Cell) -> None:
        if sign:
            x, z = board.centres[cell]  # a cross leaves the middle to the sign of the player's own walk
            sign(canvas, (x, z + (0.23 if sign in (_cross, _small_cross) else 0)), 1)
        corners = board.outline(cell, 0.02)
        sides = list(pairwise([*corners, corners[0]]))
        for more, colour in marks.threat_strokes()[faint:]:
            for side in rim:
                canvas.dashes(sides[side], (0.04 if faint else 0.06) + more, colour, 0.17)

    return draw
