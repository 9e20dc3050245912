"""What is drawn on the duel's board: ridges, nodes, ghosts' rings, orders and the names of files and ranks."""

import math
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial

from components.core import Cell, Side
from components.duel.messages import DuelView
from components.duel.pieces import Node, Order
from game.hud import theme
from game.hud.canvas import Canvas, regular
from game.hud.layout import Widget
from game.hud.rect import Point
from game.hud.theme import Colour, faded
from game.scene import marks
from game.scene.board import Board, square_board
from game.scene.flats import ground_canvas
from game.scene.mesh import Place
from game.scene.stage import Stage
from game.screens.duel.counters import Counter, LineName
from systems.duel.board import SIZE

RIDGE_HEIGHT, _RAIL = 0.17, 0.46
_SHADES = 1.25, 1.7
"""Pale and nearly alike, so that the fog and not the checks is what the eye sees."""
_FOGGY = theme.rgb("#4a5878")
_EARTH, _OCHRE = theme.rgb("#4d3d28"), theme.rgb("#bd9c60")
_ALARM = theme.rgb("#d92c22")
_Stroke = Callable[[Canvas, Point, Point], None]


def board_of(view: DuelView) -> Board:
    return square_board(SIZE, view.side == "red", tuple((cell, RIDGE_HEIGHT) for cell in view.ridges), _RAIL, _SHADES)


def draw_land(stage: Stage, board: Board, view: DuelView) -> None:
    ridges = {cell: _ridge if cell in view.visible else _fogged_ridge for cell in view.ridges}
    stage.mark_cells("ridges", ridges, order=8)
    fogged = {node.at: node.at not in view.visible for node in view.nodes}
    stage.mark_cells("nodes", {node.at: _node_mark(node.owner, fogged[node.at]) for node in view.nodes}, order=10)
    chips = {it.at: (_chip(it, fogged[it.at]), _beside(board, it.at, 0.4, -0.36)) for it in view.nodes if it.owner}
    stage.show_badges("chips", chips)
    stage.show_badges("lines", _line_names(board))


def draw_ghost_rings(stage: Stage, cells: Iterable[Cell]) -> None:
    stage.mark_cells("ghosts", dict.fromkeys(cells, _ghost_ring), order=12)


def draw_orders(stage: Stage, board: Board, orders: Iterable[Order]) -> None:
    draw_order_marks(stage, order_marks(board, orders, arrow_mark, strike_mark))


def draw_order_marks(stage: Stage, canvas: Canvas) -> None:
    """Above the ridges, so that none hides them."""
    stage.draw("orders", canvas, order=26, height=RIDGE_HEIGHT)


def order_marks(board: Board, orders: Iterable[Order], arrow: _Stroke, strike: _Stroke) -> Canvas:
    canvas = ground_canvas()
    for order in orders:
        if order.to:
            start, end = board.centres[order.at], board.centres[order.to]
            (arrow if order.stance == "advance" else strike)(canvas, start, end)
    return canvas


def arrow_mark(canvas: Canvas, start: Point, end: Point, colour: Colour = theme.CREAM) -> None:
    way = [marks.toward(start, end, 0.3 / math.dist(start, end)), end]
    canvas.arrow(way, 0.125, faded(theme.INK, 0.6))
    canvas.arrow(way, 0.09, colour)


def strike_mark(canvas: Canvas, start: Point, end: Point, colour: Colour = theme.WARNING) -> None:
    canvas.ring(end, 0.44, 0.05, colour)
    blade(canvas, start, end, colour, theme.WHITE)


def blade(canvas: Canvas, start: Point, end: Point, colour: Colour, middle: Colour) -> None:
    length = math.dist(start, end)
    along, across = (end[0] - start[0]) / length, (end[1] - start[1]) / length

    def at(ahead: float, aside: float) -> Point:
        ahead *= length
        return start[0] + along * ahead - across * aside, start[1] + across * ahead + along * aside

    canvas.polygon([at(0.46, -0.08), at(0.8, -0.09), at(1, 0), at(0.8, 0.09), at(0.46, 0.08)], colour, middle)
    canvas.line([at(0.46, -0.2), at(0.46, 0.2)], 0.07, colour)
    canvas.line([at(0.28, 0), at(0.46, 0)], 0.07, colour)


def _ridge(canvas: Canvas, board: Board, cell: Cell) -> None:
    """Dark earth under bright strokes, so that it stands out from the pale tiles and shows through a highlight."""
    canvas.polygon(board.outline(cell, 0.02), faded(_EARTH, 0.85))
    _hatching(canvas, board, cell, 0.06, _OCHRE)


def _fogged_ridge(canvas: Canvas, board: Board, cell: Cell) -> None:
    _hatching(canvas, board, cell, 0.04, faded(theme.BRASS, 0.55))


def _hatching(canvas: Canvas, board: Board, cell: Cell, width: float, colour: Colour) -> None:
    canvas.line(board.outline(cell, 0.05), width * 0.7, colour, closed=True)
    (x, z), half = board.centres[cell], 0.44
    for offset in -0.6, -0.3, 0, 0.3, 0.6:
        low, high = max(-half, offset - half), min(half, offset + half)
        canvas.line([(x + low, z + low - offset), (x + high, z + high - offset)], width, colour)


@cache
def _node_mark(owner: Side | None, fogged: bool) -> marks.Mark:
    return partial(_fogged_node if fogged else _node, owner)


def _node(owner: Side | None, canvas: Canvas, board: Board, cell: Cell) -> None:
    colour = theme.side_colours(owner).mark if owner else theme.SILVER
    corners = regular(board.centres[cell], 0.53, 6)
    canvas.polygon(corners, faded(colour, 0.55 if owner else 0.16), faded(colour, 0.25 if owner else 0.05))
    canvas.line(corners, 0.055, theme.blend(colour, theme.WHITE, 0.25), closed=True)
    _emblem(canvas, board.centres[cell], owner, faded(colour, 0.9))


def _fogged_node(owner: Side | None, canvas: Canvas, board: Board, cell: Cell) -> None:
    """Its owner is public, but not who stands on it: it is dim and dashed, as a ghost is, and mist lies over it."""
    colour = theme.blend(theme.side_colours(owner).mark if owner else theme.SILVER, _FOGGY, 0.4)
    x, z = centre = board.centres[cell]
    corners = regular(centre, 0.51, 6)
    canvas.polygon(corners, faded(colour, 0.16 if owner else 0.06), faded(colour, 0.04))
    _emblem(canvas, centre, owner, faded(colour, 0.5))
    canvas.dashes([*corners, corners[0]], 0.045, faded(colour, 0.9), dash=0.14)
    for across, deep in (-0.2, 0.14), (0.22, -0.12):
        canvas.glow((x + across, z + deep), 0.5, faded(_FOGGY, 0.5))


def _emblem(canvas: Canvas, centre: Point, owner: Side | None, colour: Colour) -> None:
    """It tells the owner without colour."""
    if owner == "red":
        for corner in regular(centre, 0.34, 6):
            canvas.line([centre, corner], 0.03, colour)
    elif owner:
        canvas.ring(centre, 0.24, 0.03, colour)


def _ghost_ring(canvas: Canvas, board: Board, cell: Cell) -> None:
    for start in range(0, 360, 30):
        canvas.ring(board.centres[cell], 0.41, 0.04, theme.SILVER, share=0.045, start=start)


def _chip(node: Node, fogged: bool) -> Widget:
    assert node.owner
    edge = faded(theme.side_colours(node.owner).ring, 0.5 if fogged else 1)
    if not node.left:
        return Counter("0!", fill=_ALARM, edge=edge)
    return Counter(str(node.left), theme.SILVER if fogged else theme.WHITE, edge=edge)


@lru_cache(maxsize=2)
def _line_names(board: Board) -> dict[str, tuple[Widget, Place]]:
    out = SIZE / 2 + _RAIL / 2 + 0.03
    places = {cell[0]: (x, 0.06, -out) for cell, (x, _) in board.centres.items()}
    places |= {cell[1]: (-out, 0.06, z) for cell, (_, z) in board.centres.items()}
    return {text: (LineName(text), place) for text, place in places.items()}


def _beside(board: Board, cell: Cell, across: float, deep: float) -> Place:
    x, y, z = board.place(cell)
    return x + across, y, z + deep
