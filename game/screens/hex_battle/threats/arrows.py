"""The arrows of an action that is aimed or advised: the way that the unit walks, and the way of its blow."""

import math
from collections.abc import Sequence

from components.core import Cell
from components.hex_battle.actions import Attack, Cast, Move
from components.hex_battle.view import Forecast, HexView
from game.hud import theme
from game.hud.canvas import Canvas
from game.hud.rect import Point
from game.hud.theme import Colour, faded
from game.scene import marks
from game.scene.board import Board
from game.scene.flats import OVER_THE_PIECES, ground_canvas
from game.scene.stage import Stage
from systems.hex_battle.forecast import forecast

_PAST_THE_STRIKER, _SHORT_OF_THE_TARGET = 0.28, 0.36
_HEIGHT_OF_A_BLOW = 0.25
_WALK_ORDER, _HINT_ORDER = 25, 31


def show_arrows(
    stage: Stage, name: str, view: HexView, outcome: Forecast | None, to: Cell | None, colour: Colour
) -> None:
    """A blow at `to` is drawn over the figures, or it would seem to end at the first one in its way."""
    if not (board := stage.board):
        return
    walk, blow = ground_canvas(), ground_canvas()
    if outcome and outcome.path:
        _arrow(walk, board.route(outcome.path), colour)
    if outcome and to:
        start = outcome.path[-1] if outcome.path else next(it.at for it in view.units if it.name == view.active)
        here, there = board.centres[start], board.centres[to]
        if length := math.dist(here, there):
            shares = _PAST_THE_STRIKER / length, 1 - _SHORT_OF_THE_TARGET / length
            _arrow(blow, [marks.toward(here, there, it) for it in shares], colour)
    stage.draw(f"{name}_walk", walk, _WALK_ORDER)
    stage.draw(f"{name}_blow", blow, OVER_THE_PIECES, height=_HEIGHT_OF_A_BLOW)


def struck_by(action: object) -> Cell | None:
    return action.to if isinstance(action, Attack | Cast) else None


def show_hint(stage: Stage, view: HexView, hint: object) -> None:
    """Its arrows in gold, and a bold frame round its hex."""
    action = hint if isinstance(hint, Move | Attack | Cast) and view.round else None
    show_arrows(stage, "hint", view, forecast(view, action) if action else None, struck_by(action), theme.GOLD)
    stage.mark_cells("hint_target", {action.to: _advised} if action and action.to else {}, _HINT_ORDER)


def _arrow(canvas: Canvas, way: Sequence[Point], colour: Colour) -> None:
    canvas.arrow(way, 0.115, faded(theme.INK, 0.6))
    canvas.arrow(way, 0.08, colour)


def _advised(canvas: Canvas, board: Board, cell: Cell) -> None:
    canvas.polygon(board.outline(cell), faded(theme.GOLD, 0.45))
    for width, colour in (0.17, faded(theme.INK, 0.8)), (0.1, theme.GOLD):
        canvas.line(board.outline(cell, -0.04), width, colour, closed=True)
