"""The orders behind a resolved turn, which a paused replay draws before it plays them."""

from functools import partial

from components.core import SIDES, Side
from components.duel.messages import DuelView, Resolved
from components.duel.pieces import Order
from game.hud import theme
from game.hud.layout import Widget
from game.locale import _
from game.scene.board import Board
from game.scene.flats import ground_canvas
from game.scene.mesh import Place
from game.scene.stage import Stage
from game.screens.duel import ground
from game.screens.duel.counters import Counter
from systems.duel.board import SIZE

_OVER_THE_FAR_RAIL = 0, 0.5, SIZE / 2 + 0.6


def written_orders(view: DuelView, turn: Resolved) -> dict[Side, list[Order]]:
    """One for each unit of the sides that the view belongs to. `turn` is the one that follows it."""
    given = {order.at: order for order in turn.strikes}
    for move in turn.moves:
        if start := move.path[0]:
            given[start] = Order(start, "advance", move.halted_short_of or move.path[-1])
    return {
        side: [given.get(unit.at, Order(unit.at, "brace")) for unit in view.units if unit.side == side]
        for side in SIDES
        if view.side in (side, "all")
    }


def draw_caption(stage: Stage, turn: int | None) -> None:
    """It names the turn whose orders are drawn. With no turn, it is wiped."""
    captions: dict[str, tuple[Widget, Place]] = {}
    if turn:
        text = _("Orders for turn {turn}").format(turn=turn)
        captions["orders"] = Counter(text, theme.GOLD, edge=theme.BRASS), _OVER_THE_FAR_RAIL
    stage.show_badges("caption", captions)


def draw_written(stage: Stage, board: Board, orders: dict[Side, list[Order]]) -> None:
    """Each side's in its own colour."""
    canvas = ground_canvas()
    for side, written in orders.items():
        colour = theme.blend(theme.side_colours(side).ring, theme.WHITE, 0.2)
        strokes = partial(ground.arrow_mark, colour=colour), partial(ground.strike_mark, colour=colour)
        canvas.numbers += ground.order_marks(board, written, *strokes).numbers
    ground.draw_order_marks(stage, canvas)
