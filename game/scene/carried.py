"""The likeness of a piece that hangs under the finger while it is dragged."""

from dataclasses import replace

from components.core import Cell
from game.hud import theme
from game.hud.layout import Row
from game.hud.rect import Point
from game.hud.widgets import Label
from game.scene import marks
from game.scene.pieces import Look, Piece
from game.scene.stage import Stage

_LIFT, _HELD_AT = 0.2, 0.35
"""How far it is off the ground, and the height at which the finger holds it."""
_WILLING, _UNWILLING = 0.92, 0.45
_NOTE_AT = 1.35


class Carried:
    """It is not among the stage's pieces, so it hides no cell from a tap."""

    def __init__(self, stage: Stage, look: Look) -> None:
        self._stage = stage
        look = replace(look, side=None, selected=False, spent=False, badge=None, opacity=_UNWILLING)
        self._piece = Piece(stage.props, look)
        self._piece.show(look, (0, 0, 0), stage.viewpoint)

    def hang_under(self, pixel: Point) -> None:
        if self._is_on_stage:
            x, z = self._stage.viewpoint.under(pixel, _HELD_AT)
            self._piece.entity.set_pos(x, _LIFT, z)

    def aim_at(self, cell: Cell | None, note: str = "") -> None:
        """Frame the cell where it would land. It pales while there is none."""
        stage = self._stage
        if not (self._is_on_stage and stage.board):
            return
        self._piece.fade(_WILLING if cell else _UNWILLING)
        stage.mark_cells("drop", {cell: marks.hint} if cell else {}, order=35)
        notes = {}
        if cell and note:
            x, y, z = stage.board.place(cell)
            label = Label(note, 19, theme.CREAM, face="bold", wrap=False)
            notes["note"] = Row([label], pad=(8, 2), fill=theme.INK, edge=theme.GOLD), (x, y + _NOTE_AT, z)
        stage.show_badges("drop", notes, order=190)

    def remove(self) -> None:
        if self._is_on_stage:
            self.aim_at(None)
            self._piece.remove()

    @property
    def _is_on_stage(self) -> bool:
        """Until it is removed, or a new board takes it away."""
        return not self._piece.entity.is_empty()
