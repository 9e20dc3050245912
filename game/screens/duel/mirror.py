"""The Fog Duel on the stage."""

from collections.abc import Callable, Mapping
from typing import assert_never

from components.core import Cell
from components.duel.choice import Draft
from components.duel.messages import Began, DuelEvent, DuelView, Resolved
from components.duel.pieces import Ghost
from components.messages import Ended
from game.hud.layout import Widget
from game.locale import _
from game.scene.board import Board
from game.scene.pieces import Look
from game.scene.timeline import Animation
from game.screens.base.mirror import Mirror
from game.screens.duel import ground
from game.screens.duel.animation import TurnAnimator
from game.screens.duel.ending import Unveiled
from game.screens.duel.inspecting import about_cell
from game.screens.duel.ledger import ledger
from game.screens.duel.log import told
from game.screens.duel.pieces import ghost_look, unit_look
from game.shell.shell import Shell
from game.shell.tip import Facts
from systems.duel.taps import shown_orders


class DuelMirror(Mirror[DuelView]):
    def __init__(self, shell: Shell, unveiled: Callable[[], Unveiled | None] = lambda: None) -> None:
        """`unveiled` gives the game without its fog, once it is over."""
        super().__init__(shell)
        self._unveiled = unveiled

    def show(self, view: DuelView, choice: Draft | None = None, marks: Mapping[Cell, str] | None = None) -> None:
        if view.result and (unveiled := self._unveiled()):
            view = unveiled.view
        super().show(view, choice, marks)
        board = self.board(view)
        ground.draw_fog(self.stage, board, view.visible)
        ground.draw_land(self.stage, board, view)
        ground.draw_ghost_rings(self.stage, [ghost.at for ghost in _standing_ghosts(view)])
        ground.draw_orders(self.stage, board, shown_orders(view, choice) if choice and not view.result else ())

    def board(self, view: DuelView) -> Board:
        return ground.board_of(view)

    def looks(self, view: DuelView, choice: Draft | None) -> Mapping[str, Look]:
        orders = shown_orders(view, choice) if choice and not view.result else ()
        stances, picked = {it.at: it.stance for it in orders}, choice.selected if choice else None
        return {
            **{ghost.id: ghost_look(ghost) for ghost in _standing_ghosts(view)},
            **{it.id: unit_look(it.kind, it.side, it.at, it.at == picked, stances.get(it.at)) for it in view.units},
        }

    def animate(self, event: DuelEvent, before: DuelView, after: DuelView) -> Animation:
        match event:
            case Resolved():
                ground.draw_fog(self.stage, self.board(before), {*before.visible, *event.view.visible})
                ground.draw_ghost_rings(self.stage, ())
                yield from TurnAnimator(self.stage, self.sound, self.board(before), event).play()
                self.show(event.view)
            case Began() | Ended():
                pass
            case _:
                assert_never(event)

    def describe(self, event: DuelEvent, before: DuelView, after: DuelView) -> list[str]:
        match event:
            case Resolved():
                return told(event)
            case Began() | Ended():
                return []
            case _:
                assert_never(event)

    def about(self, view: DuelView, cell: Cell) -> Facts:
        return about_cell(view, _standing_ghosts(view), cell)

    def moment(self, view: DuelView) -> str:
        return _("After turn {turn}").format(turn=view.turn) if view.turn else _("The start")

    def overview(self, view: DuelView) -> Widget:
        return ledger(view, width=230)


def _standing_ghosts(view: DuelView) -> list[Ghost]:
    """The ghosts to draw: the freshest on each cell, and none where a unit is seen."""
    freshest = {ghost.at: ghost for ghost in sorted(view.ghosts, key=lambda ghost: ghost.turn)}
    return [ghost for cell, ghost in freshest.items() if all(unit.at != cell for unit in view.units)]
