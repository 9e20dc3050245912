"""The duel's hint: the advised orders as dashed gold marks on the board, and a panel that can write them."""

import math
from collections.abc import Callable, Iterable

from components.core import Side
from components.duel.messages import Orders
from components.duel.pieces import Order
from game.hud import icons, theme
from game.hud.canvas import Canvas
from game.hud.layout import CENTRE, Row, Widget
from game.hud.rect import Point
from game.hud.widgets import Button, Label, panel
from game.locale import _
from game.scene import marks
from game.scene.board import Board
from game.scene.flats import OVER_THE_PIECES
from game.scene.stage import Stage
from game.screens.duel import ground
from game.screens.duel.portraits import portrait

_GOLD, _RIM = theme.rgb("#ffcf4d"), theme.faded(theme.INK, 0.7)
_SHAFT, _HEAD = 0.1, 0.3


def hint_panel(hint: Orders, text: str, side: Side, write: Callable[[], None], close: Callable[[], None]) -> Widget:
    words = Label(text, theme.SMALL, theme.CREAM, id="hint_text", grow=1)
    buttons = [
        Button("write_hint", _("Write the orders"), write, small=True, grow=1),
        Button("close_hint", "", close, style="quiet", small=True, icon=icons.close),
    ]
    parts: list[Widget | None] = [
        Label(_("Hint"), theme.BODY + 1, theme.GOLD, face="bold"),
        Row([words, portrait(hint.recruit, side, 56)], gap=4, align=CENTRE, grow=1),
        Row(buttons, gap=4),
    ]
    return panel(parts, id="hint_panel", edge=theme.GOLD, gap=3)


def draw_hint(stage: Stage, board: Board, orders: Iterable[Order]) -> None:
    canvas = ground.order_marks(board, orders, _arrow, _strike)
    stage.draw("hinted", canvas, order=OVER_THE_PIECES, height=ground.RIDGE_HEIGHT)


def _arrow(canvas: Canvas, start: Point, end: Point) -> None:
    length = math.dist(start, end)
    tail, neck = marks.toward(start, end, 0.3 / length), marks.toward(end, start, _HEAD / length)
    canvas.line([tail, neck], _SHAFT + 0.06, _RIM)
    canvas.dashes([tail, neck], _SHAFT, _GOLD, 0.13)
    across, deep = (neck[1] - end[1]) * 0.68, (end[0] - neck[0]) * 0.68
    head = [end, (neck[0] + across, neck[1] + deep), (neck[0] - across, neck[1] - deep)]
    canvas.polygon(head, _RIM)
    canvas.line(head, 0.055, _GOLD, closed=True)


def _strike(canvas: Canvas, start: Point, end: Point) -> None:
    for degrees in range(0, 360, 45):
        canvas.ring(end, 0.46, 0.07, _GOLD, share=0.08, start=degrees)
    ground.blade(canvas, start, end, _GOLD, _RIM)
