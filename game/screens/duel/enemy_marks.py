"""What the enemy could do, drawn on the board: one unit's reach, and the threats of them all."""

from collections.abc import Collection, Iterable, Mapping

from components.core import Cell
from components.duel.pieces import Unit
from game.hud import icons, theme
from game.hud.canvas import Canvas, regular
from game.hud.layout import Widget
from game.hud.theme import faded
from game.locale import _
from game.scene import marks
from game.scene.board import Board
from game.scene.mesh import Place
from game.scene.stage import Stage
from game.screens.duel.counters import Counter

_AMBER = theme.rgb("#ff9d3c")
ALARM = theme.rgb("#b3201a")
_OVER_HIGHLIGHTS = 22


def _reach(canvas: Canvas, board: Board, cell: Cell) -> None:
    marks.wash(canvas, board, cell, _AMBER, 0.8)
    canvas.ring(board.centres[cell], 0.1, 0.04, _AMBER)


def _blow(canvas: Canvas, board: Board, cell: Cell) -> None:
    marks.wash(canvas, board, cell, theme.side_colours("red").mark, 1.3)
    marks.brackets(canvas, board, cell, theme.threat_colour())


def _reach_and_blow(canvas: Canvas, board: Board, cell: Cell) -> None:
    _blow(canvas, board, cell)
    canvas.ring(board.centres[cell], 0.1, 0.04, _AMBER)


def _inspected(canvas: Canvas, board: Board, cell: Cell) -> None:
    canvas.glow(board.centres[cell], 0.7, faded(theme.WHITE, 0.5))
    canvas.line(board.outline(cell, 0.04), 0.05, theme.WHITE, closed=True)


STYLES: Mapping[str, marks.Mark] = {
    **marks.MARKS,
    "reach": _reach,
    "blow": _blow,
    "reach_and_blow": _reach_and_blow,
    "inspected": _inspected,
}


def ghost_threat(canvas: Canvas, board: Board, cell: Cell) -> None:
    """A cross with its middle missing, as a ghost's ring is dashed."""
    centre = board.centres[cell]
    for more, colour in marks.threat_strokes():
        for corner in regular(centre, 0.24 + more / 2, 4, 45):
            canvas.line([marks.toward(centre, corner, 0.45 - 2 * more), corner], 0.05 + more, colour)


def draw_threats(stage: Stage, threats: Mapping[Cell, str], own: Collection[Cell], prey: Iterable[Unit] = ()) -> None:
    """They lie over the highlights. An own unit would hide its cross, so it gets a frame and a tag that nothing hides.

    `prey` are the own units that an inspected enemy could kill in this turn, even in a brace.
    """
    if (board := stage.board) is None:
        return
    crosses = {cell: marks.threat if how == "threat" else ghost_threat for cell, how in threats.items()}
    endangered = [cell for cell in threats if cell in own]
    stage.mark_cells("threats", crosses | dict.fromkeys(endangered, marks.threat_to_a_piece), _OVER_HIGHLIGHTS)
    tags = dict.fromkeys(endangered, "") | {unit.at: _("prey") for unit in prey}
    stage.show_badges("threats", {cell: _tag(board, cell, text, cell in threats) for cell, text in tags.items()})


def _tag(board: Board, cell: Cell, text: str, threatened: bool) -> tuple[Widget, Place]:
    x, y, z = board.place(cell)
    sign = (icons.close, theme.WHITE) if threatened else None
    return Counter(text, fill=ALARM, edge=theme.CREAM, sign=sign), (x + 0.3, y + 0.1, z + 0.3)
