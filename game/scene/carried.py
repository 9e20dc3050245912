"""The likeness of a piece that hangs under the finger while it is dragged."""

from dataclasses import replace

from components.core import Cell
from game.hud import theme
from game.hud.layout import Row
from game.hud.rect import Point
from game.hud.widgets import Label
from game.scene import marks
from game.scene.pieces import Piece
from game.scene.stage import Stage

_LIFT, _HELD_AT, _NOTE_AT = 0.25, 0.35, 0.95
"""How far it is off the ground, and the heights at which the finger holds it and the note stands."""
_CLEAR, _PALE = 0.92, 0.4


class Carried:
    """It is not among the stage's pieces, so it hides no cell from a tap."""

    def __init__(self, stage: Stage, piece: Piece) -> None:
        bare = replace(piece.look, side=None, selected=False, badge=None, worn=())
        look = replace(bare, opacity=_PALE, facing=piece.heading)
        self._stage, self._piece = stage, Piece(stage.props, look)
        self._piece.show(look, piece.place, stage.viewpoint)
        self._via: Cell | None = None

    def hang_under(self, pixel: Point) -> None:
        if self._is_on_stage and self._stage.board:
            x, z = self._stage.viewpoint.under(pixel, _HELD_AT)
            self._piece.entity.set_pos(self._stage.board.place(self._via) if self._via else (x, _LIFT, z))

    def aim_at(self, cell: Cell | None, note: str = "", via: Cell | None = None) -> None:
        """Frame the cell of the drop. It stands on `via` if it would strike from there, and hides nobody."""
        stage, self._via = self._stage, via
        if not (self._is_on_stage and stage.board):
            return
        has_room = cell and all(it.look.cell != (via or cell) for it in stage.pieces.values())
        self._piece.fade(_CLEAR if has_room else _PALE)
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
