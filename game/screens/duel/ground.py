"""What is drawn on the duel's board: fog, ridges, nodes, ghosts' rings, orders and the names of files and ranks."""

import math
import random
from collections.abc import Callable, Collection, Iterable
from functools import cache, lru_cache, partial

from components.core import Cell, Side
from components.duel.messages import DuelView
from components.duel.pieces import Node, Order
from game.hud import theme
from game.hud.canvas import Canvas, regular
from game.hud.layout import Widget
from game.hud.rect import Point, Rect
from game.hud.theme import Colour, faded
from game.scene import marks
from game.scene.board import Board, square_board
from game.scene.flats import ground_canvas
from game.scene.mesh import Place
from game.scene.stage import Stage
from game.screens.duel.counters import Counter, LineName
from systems.duel.board import SIZE

RIDGE_HEIGHT, _MIST_HEIGHT, _RAIL = 0.17, 0.24, 0.46
_SHADES = 1.25, 1.7
"""Pale and nearly alike, so that the fog and not the checks is what the eye sees."""
_MIST = theme.rgb("#3a4a70")
_ALARM = theme.rgb("#d92c22")
_Stroke = Callable[[Canvas, Point, Point], None]


def board_of(view: DuelView) -> Board:
    return square_board(SIZE, view.side == "red", tuple((cell, RIDGE_HEIGHT) for cell in view.ridges), _RAIL, _SHADES)


def draw_fog(stage: Stage, board: Board, visible: Collection[Cell]) -> None:
    unseen = tuple(cell for cell in board.centres if cell not in visible)
    stage.mark_cells("shade", dict.fromkeys(unseen, _shade), order=6)
    stage.draw("mist", _mist(board, unseen), order=7, height=_MIST_HEIGHT)


def draw_land(stage: Stage, board: Board, view: DuelView) -> None:
    stage.mark_cells("ridges", dict.fromkeys(view.ridges, _hatching), order=8)
    stage.mark_cells("nodes", {node.at: _node_mark(node.owner) for node in view.nodes}, order=10)
    chips = {node.at: (_chip(node), _beside(board, node.at, 0.4, -0.36)) for node in view.nodes if node.owner}
    stage.show_badges("chips", chips)
    stage.show_badges("lines", _line_names(board))


def draw_ghost_rings(stage: Stage, cells: Iterable[Cell]) -> None:
    stage.mark_cells("ghosts", dict.fromkeys(cells, _ghost_ring), order=12)


def draw_orders(stage: Stage, board: Board, orders: Iterable[Order]) -> None:
    """Draw arrows and blades for the orders, above the ridges so that none hides them."""
    stage.draw("orders", order_marks(board, orders, _arrow, _strike), order=26, height=RIDGE_HEIGHT)


def order_marks(board: Board, orders: Iterable[Order], arrow: _Stroke, strike: _Stroke) -> Canvas:
    canvas = ground_canvas()
    for order in orders:
        if order.to:
            start, end = board.centres[order.at], board.centres[order.to]
            (arrow if order.stance == "advance" else strike)(canvas, start, end)
    return canvas


def _arrow(canvas: Canvas, start: Point, end: Point) -> None:
    way = [marks.toward(start, end, 0.3 / math.dist(start, end)), end]
    canvas.arrow(way, 0.125, faded(theme.INK, 0.6))
    canvas.arrow(way, 0.09, theme.CREAM)


def _strike(canvas: Canvas, start: Point, end: Point) -> None:
    canvas.ring(end, 0.44, 0.05, theme.WARNING)
    blade(canvas, start, end, theme.WARNING, theme.WHITE)


def blade(canvas: Canvas, start: Point, end: Point, colour: Colour, middle: Colour) -> None:
    length = math.dist(start, end)
    along, across = (end[0] - start[0]) / length, (end[1] - start[1]) / length

    def at(ahead: float, aside: float) -> Point:
        ahead *= length
        return start[0] + along * ahead - across * aside, start[1] + across * ahead + along * aside

    canvas.polygon([at(0.46, -0.08), at(0.8, -0.09), at(1, 0), at(0.8, 0.09), at(0.46, 0.08)], colour, middle)
    canvas.line([at(0.46, -0.2), at(0.46, 0.2)], 0.07, colour)
    canvas.line([at(0.28, 0), at(0.46, 0)], 0.07, colour)


def _shade(canvas: Canvas, board: Board, cell: Cell) -> None:
    x, z = board.centres[cell]
    canvas.rect(Rect(x - 0.5, z - 0.5, 1, 1), theme.rgb("#05070e", 0.86))


@lru_cache(maxsize=4)
def _mist(board: Board, unseen: tuple[Cell, ...]) -> Canvas:
    canvas = Canvas(feather=0.3)
    for cell in unseen:
        chance, (x, z) = random.Random(cell), board.centres[cell]
        centre = x + chance.uniform(-0.18, 0.18), z - 0.1 + chance.uniform(-0.18, 0.18)
        canvas.glow(centre, chance.uniform(0.72, 0.92), faded(_MIST, chance.uniform(0.25, 0.6)))
    return canvas


def _hatching(canvas: Canvas, board: Board, cell: Cell) -> None:
    (x, z), half = board.centres[cell], 0.44
    for offset in -0.6, -0.3, 0, 0.3, 0.6:
        low, high = max(-half, offset - half), min(half, offset + half)
        canvas.line([(x + low, z + low - offset), (x + high, z + high - offset)], 0.035, faded(theme.BRASS, 0.75))


@cache
def _node_mark(owner: Side | None) -> marks.Mark:
    return partial(_node, owner)


def _node(owner: Side | None, canvas: Canvas, board: Board, cell: Cell) -> None:
    colour = theme.side_colours(owner).mark if owner else theme.SILVER
    corners = regular(board.centres[cell], 0.53, 6)
    canvas.polygon(corners, faded(colour, 0.55 if owner else 0.16), faded(colour, 0.25 if owner else 0.05))
    canvas.line(corners, 0.055, theme.blend(colour, theme.WHITE, 0.25), closed=True)
    if owner == "red":
        for corner in regular(board.centres[cell], 0.34, 6):
            canvas.line([board.centres[cell], corner], 0.03, faded(colour, 0.9))
    elif owner:
        canvas.ring(board.centres[cell], 0.24, 0.03, faded(colour, 0.9))


def _ghost_ring(canvas: Canvas, board: Board, cell: Cell) -> None:
    for start in range(0, 360, 30):
        canvas.ring(board.centres[cell], 0.41, 0.04, theme.SILVER, share=0.045, start=start)


def _chip(node: Node) -> Widget:
    assert node.owner
    edge = theme.side_colours(node.owner).ring
    return Counter(str(node.left), edge=edge) if node.left else Counter("0!", fill=_ALARM, edge=edge)


@lru_cache(maxsize=2)
def _line_names(board: Board) -> dict[str, tuple[Widget, Place]]:
    out = SIZE / 2 + _RAIL / 2 + 0.03
    places = {cell[0]: (x, 0.06, -out) for cell, (x, _) in board.centres.items()}
    places |= {cell[1]: (-out, 0.06, z) for cell, (_, z) in board.centres.items()}
    return {text: (LineName(text), place) for text, place in places.items()}


def _beside(board: Board, cell: Cell, across: float, deep: float) -> Place:
    x, y, z = board.place(cell)
    return x + across, y, z + deep
