"""Where a unit can walk: a light tint within one outline, and on each hex a sign of what the walk costs."""

from collections.abc import Mapping
from functools import lru_cache

from components.core import Cell
from components.hex_battle.view import HexView
from game.hud import theme
from game.hud.canvas import Canvas, regular
from game.hud.theme import blend, faded
from game.scene.board import Board
from game.scene.marks import Mark
from game.screens.hex_battle.stage.sign_marks import Sides, borders, cased, outer_sides
from systems.hex_battle.field import Field
from systems.hex_battle.ground import harms_to


def walks_among(marks: Mapping[Cell, str], view: HexView) -> dict[Cell, str]:
    """The marks of walks, with "harmful" for those that end on ground which would hurt the walker."""
    found = {cell: it for cell, it in marks.items() if it in ("move", "tiring")}
    walker = next((it for it in view.units if marks.get(it.at) == "selected"), None)
    harms = harms_to(Field.of(view), walker) if found and walker else {}
    return {cell: "harmful" if cell in harms else it for cell, it in found.items()}


def walk_marks(marks: Mapping[Cell, str], view: HexView) -> dict[Cell, Mark]:
    """The outline leaves no hole for the walker."""
    walks = walks_among(marks, view)
    outer = outer_sides([*walks, *(cell for cell, it in marks.items() if it in ("selected", "chosen"))])
    return {cell: _mark(it, outer[cell]) for cell, it in walks.items()}


@lru_cache(maxsize=256)
def _mark(walk: str, sides: Sides) -> Mark:
    def draw(canvas: Canvas, board: Board, cell: Cell) -> None:
        colours, (x, z) = theme.side_colours("blue"), board.centres[cell]
        if walk == "harmful":
            for radius, colour in (0.36, theme.INK), (0.28, theme.WHITE), (0.22, theme.WARNING):
                canvas.polygon(regular((x, z - 0.04), radius, 3, 90), colour)
            for low, high in (-0.03, 0.11), (-0.12, -0.06):
                canvas.line([(x, z + low), (x, z + high)], 0.06, theme.INK)
        elif walk == "tiring":
            canvas.polygon(board.outline(cell, 0.04), faded(colours.mark, 0.07))
            cased(canvas, [[(x - 0.11, z), (x + 0.11, z)]], 0.055, theme.WARNING)
        else:
            canvas.polygon(board.outline(cell, 0.04), faded(colours.mark, 0.17))
            canvas.polygon(regular((x, z), 0.06, 6, 30), faded(colours.cap, 0.85))
        for side in borders(board.outline(cell), sides):
            canvas.line(side, 0.085, faded(theme.INK, 0.55))
            canvas.line(side, 0.045, blend(colours.mark, colours.cap, 0.55))

    return draw
