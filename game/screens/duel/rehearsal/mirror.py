"""A rehearsal on the stage: the supposed board, with the orders of both sides."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from components.core import Cell
from components.duel.choice import Draft
from components.duel.messages import DuelView
from components.duel.rehearsal import Script
from game.hud import theme
from game.hud.canvas import Canvas
from game.scene import marks
from game.scene.board import Board
from game.scene.flats import OVER_THE_PIECES, ground_canvas
from game.scene.pieces import Look
from game.screens.duel import enemy_marks, ground
from game.screens.duel.counters import Counter
from game.screens.duel.hinting import dashed_arrow, dashed_strike
from game.screens.duel.mirror import DuelMirror
from game.screens.duel.pieces import unit_look
from systems.duel import guessing
from systems.duel.rehearsal import from_across, ghost_places, supposed
from systems.duel.taps import shown_orders

VIOLET = theme.rgb("#b58cff")


def _hiding(canvas: Canvas, board: Board, cell: Cell) -> None:
    marks.wash(canvas, board, cell, VIOLET, 0.8)
    canvas.line(board.outline(cell, 0.4), 0.03, VIOLET, closed=True)


class RehearsalMirror(DuelMirror):
    mark_styles = {**enemy_marks.STYLES, "hiding": _hiding}
    _guessed = Draft()
    _ghosts: tuple[str, ...] = ()

    def show_script(self, view: DuelView, script: Script) -> None:
        """`view` is the real one."""
        board = supposed(view, script.guesses)
        self._guessed, self._ghosts = script.guesses.draft, tuple(ghost_places(view, script.guesses))
        self.show(board, script.own, guessing.marks(view, script))
        colour = theme.blend(theme.side_colours("red" if view.side == "blue" else "blue").ring, theme.WHITE, 0.25)
        strokes = partial(dashed_arrow, colour), partial(dashed_strike, colour)
        self._draw_guesses(ground.order_marks(self.board(view), self._guessed.orders, *strokes))

    def wipe_guesses(self) -> None:
        self._guessed = Draft()
        self._draw_guesses(ground_canvas())

    def _draw_guesses(self, canvas: Canvas) -> None:
        self.stage.draw("guessed", canvas, order=OVER_THE_PIECES, height=ground.RIDGE_HEIGHT)

    def looks(self, view: DuelView, choice: Draft | None) -> Mapping[str, Look]:
        """The enemies show their stances too. A ghost is still faint, and has a question mark."""
        looks = dict(super().looks(view, choice))
        stances = {it.at: it.stance for it in shown_orders(from_across(view), self._guessed)} if choice else {}
        for unit in (it for it in view.units if it.side != view.side):
            look = unit_look(unit.kind, unit.side, unit.at, unit.at == self._guessed.selected, stances.get(unit.at))
            if unit.id in self._ghosts and isinstance(look.badge, Counter):
                look = replace(look, opacity=0.7, badge=replace(look.badge, text=f"{look.badge.text}?"))
            looks[unit.id] = look
        return looks
