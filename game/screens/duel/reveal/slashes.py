"""The last turn's strikes on the board: a solid wedge from each killer to its victim, a hollow one for a miss."""

import math

from components.core import Side
from components.duel.messages import Resolved
from game.hud import theme
from game.hud.canvas import Canvas, toward
from game.hud.rect import Point
from game.hud.theme import faded
from game.scene.board import Board
from game.scene.flats import ground_canvas
from game.screens.duel.clashes import clashes, misses, standing_on

_FROM_THE_MIDDLE, _HALF_WIDTH, _NOTCH = 0.26, 0.18, 0.13
_ASIDE = 0.15
"""The two wedges of a trade pass each other."""


def slashes(board: Board, turn: Resolved) -> Canvas:
    """A striker that was not seen has none, since it would point at the striker's cell."""
    canvas, centres = ground_canvas(), board.centres
    for order in misses(turn):
        if order.to and (unit := standing_on(turn, order.at)):
            _hollow(canvas, _wedge(centres[order.at], centres[order.to]), unit.side)
    for clash in clashes(turn.exchanges):
        struck, aside = centres[clash.at], _ASIDE * (clash.reason == "traded")
        for striker in clash.strikers:
            if not striker.at:
                continue
            if clash.reason == "escaped":
                _hollow(canvas, _wedge(centres[striker.at], struck), striker.side)
            if clash.kills_met:
                _solid(canvas, _wedge(centres[striker.at], struck, aside), striker.side)
            if clash.kills_striker:
                _solid(canvas, _wedge(struck, centres[striker.at], aside), clash.met.side)
    return canvas


def _wedge(start: Point, end: Point, aside: float = 0) -> list[Point]:
    length = math.dist(start, end)
    across, deep = (end[1] - start[1]) / length, (start[0] - end[0]) / length
    foot, notch, tip = (
        toward(start, end, far / length)
        for far in (_FROM_THE_MIDDLE, _FROM_THE_MIDDLE + _NOTCH, length - _FROM_THE_MIDDLE)
    )
    corners = (foot, aside - _HALF_WIDTH), (notch, aside), (foot, aside + _HALF_WIDTH), (tip, aside)
    return [(x + across * out, z + deep * out) for (x, z), out in corners]


def _solid(canvas: Canvas, corners: list[Point], side: Side) -> None:
    canvas.line(corners, 0.07, theme.INK, closed=True)
    canvas.polygon(corners, theme.side_colours(side).ring, theme.WHITE)


def _hollow(canvas: Canvas, corners: list[Point], side: Side) -> None:
    canvas.polygon(corners, faded(theme.INK, 0.55))
    canvas.line(corners, 0.035, theme.side_colours(side).text, closed=True)
