"""The duel's hint: the advised orders as dashed gold marks, and a panel that says why and can write them."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from components.duel.choice import Draft
from components.duel.messages import DuelView, Orders
from components.duel.pieces import Order
from game.hud import icons, theme
from game.hud.canvas import Canvas
from game.hud.layout import Row, Widget
from game.hud.rect import Point, Rect
from game.hud.theme import Colour
from game.hud.widgets import Button, Label, panel
from game.locale import _
from game.scene import marks
from game.scene.board import Board
from game.scene.flats import OVER_THE_PIECES
from game.scene.stage import Stage
from game.screens.duel import ground, hint_words, panels
from systems.duel.taps import shown_orders

_GOLD, _RIM = theme.rgb("#ffcf4d"), theme.faded(theme.INK, 0.7)
_SHAFT, _HEAD = 0.1, 0.3


def hint_panel(
    view: DuelView,
    hint: Orders,
    write: Callable[[], None],
    close: Callable[[], None],
    show_all: panels.ShowAll,
    most: int,
) -> Widget:
    texts = hint_words.reasons(view, hint)
    closing = _("These orders win against every reply.")
    if not view.win_within:
        closing = hint_words.recruit_reason(view, hint.recruit)
    whole = partial(show_all, _("Hint"), [*texts, closing])
    buttons = [
        Button("write_hint", _("Write the orders"), write, small=True, grow=1),
        Button("close_hint", "", close, style="quiet", small=True, icon=icons.close),
    ]
    parts = [
        Label(_("Hint"), theme.BODY + 1, theme.GOLD, face="bold"),
        *panels.lines_or_more("reason", texts, most - (len(texts) > most), theme.CREAM, whole),
        Label(closing, theme.SMALL - 1, theme.GOLD, id="hint_recruit", grow=1),
        Row(buttons, gap=4),
    ]
    return panel(parts, id="hint_panel", edge=theme.GOLD, gap=4)


def unwritten(view: DuelView, hint: Orders, draft: Draft) -> list[Order]:
    """The hint's orders that differ from the draft's, braces too."""
    written = shown_orders(view, draft)
    return [it for it in shown_orders(view, Draft(orders=hint.orders)) if it not in written]


def draw_hint(stage: Stage, board: Board, orders: Sequence[Order]) -> None:
    canvas = ground.order_marks(board, orders, partial(dashed_arrow, _GOLD), partial(dashed_strike, _GOLD))
    for x, z in (board.centres[it.at] for it in orders if it.stance == "brace"):
        for half, colour in (0.27, _RIM), (0.21, _GOLD):
            icons.shield(canvas, Rect(x - half, z + half, 2 * half, -2 * half), colour)
    stage.draw("hinted", canvas, order=OVER_THE_PIECES, height=ground.RIDGE_HEIGHT)


def dashed_arrow(colour: Colour, canvas: Canvas, start: Point, end: Point) -> None:
    length = math.dist(start, end)
    tail, neck = marks.toward(start, end, 0.3 / length), marks.toward(end, start, _HEAD / length)
    canvas.line([tail, neck], _SHAFT + 0.06, _RIM)
    canvas.dashes([tail, neck], _SHAFT, colour, 0.13)
    across, deep = (neck[1] - end[1]) * 0.68, (end[0] - neck[0]) * 0.68
    head = [end, (neck[0] + across, neck[1] + deep), (neck[0] - across, neck[1] - deep)]
    canvas.polygon(head, _RIM)
    canvas.line(head, 0.055, colour, closed=True)


def dashed_strike(colour: Colour, canvas: Canvas, start: Point, end: Point) -> None:
    for degrees in range(0, 360, 45):
        canvas.ring(end, 0.46, 0.07, colour, share=0.08, start=degrees)
    ground.blade(canvas, start, end, colour, _RIM)
