"""How highlighted cells are drawn. Each kind has a shape of its own as well as a colour."""

from collections.abc import Callable
from itertools import pairwise

from components.core import Cell
from game.hud import theme
from game.hud.canvas import Canvas, regular
from game.hud.canvas import toward as toward
from game.hud.theme import Colour, faded
from game.scene.board import Board

Mark = Callable[[Canvas, Board, Cell], None]
"""Draws one cell's highlight on a ground canvas."""


def wash(canvas: Canvas, board: Board, cell: Cell, colour: Colour, strength: float = 1.0) -> None:
    outline = board.outline(cell, 0.06)
    canvas.polygon(outline, faded(colour, 0.36 * strength), faded(colour, 0.2 * strength))
    canvas.line(outline, 0.022, faded(theme.blend(colour, theme.WHITE, 0.2), 0.9 * strength), closed=True)


def brackets(canvas: Canvas, board: Board, cell: Cell, colour: Colour, inset: float = 0.05) -> None:
    corners = board.outline(cell, inset)
    for (before, corner), after in zip(pairwise([corners[-1], *corners]), [*corners[1:], corners[0]], strict=True):
        canvas.line([toward(corner, before, 0.26), corner, toward(corner, after, 0.26)], 0.055, colour)


def move(canvas: Canvas, board: Board, cell: Cell) -> None:
    colours = theme.side_colours("blue")
    wash(canvas, board, cell, colours.mark)
    canvas.disc(board.centres[cell], 0.06, faded(colours.cap, 0.8))


def attack(canvas: Canvas, board: Board, cell: Cell) -> None:
    colours = theme.side_colours("red")
    wash(canvas, board, cell, colours.mark, 1.7)
    brackets(canvas, board, cell, theme.CREAM)


def selected(canvas: Canvas, board: Board, cell: Cell) -> None:
    canvas.line(board.outline(cell, 0.05), 0.02, faded(theme.WHITE, 0.3), closed=True)


def threat_strokes() -> list[tuple[float, Colour]]:
    """How much wider each stroke of a threat's sign is, and its colour. The dark rim shows on any ground."""
    return [(0.05, faded(theme.INK, 0.75)), (0.0, theme.threat_colour())]


def threat(canvas: Canvas, board: Board, cell: Cell) -> None:
    canvas.polygon(board.outline(cell, 0.05), faded(theme.side_colours("red").mark, 0.16))
    for more, colour in threat_strokes():
        corners = regular(board.centres[cell], 0.2 + more / 2, 4, 45)
        for line in corners[::2], corners[1::2]:
            canvas.line(line, 0.055 + more, colour)


def threat_to_a_piece(canvas: Canvas, board: Board, cell: Cell) -> None:
    """The piece would hide a cross."""
    canvas.polygon(board.outline(cell, 0.05), faded(theme.side_colours("red").mark, 0.3))
    for more, colour in threat_strokes():
        canvas.line(board.outline(cell, 0.04), 0.06 + more, colour, closed=True)


def hint(canvas: Canvas, board: Board, cell: Cell) -> None:
    canvas.glow(board.centres[cell], 0.6, faded(theme.GOLD, 0.5))
    brackets(canvas, board, cell, theme.GOLD, inset=0.0)


def cursor(canvas: Canvas, board: Board, cell: Cell) -> None:
    canvas.line(board.outline(cell, 0.01), 0.05, theme.WHITE, closed=True)


MARKS: dict[str, Mark] = {"move": move, "attack": attack, "selected": selected}
