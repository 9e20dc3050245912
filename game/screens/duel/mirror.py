"""The Fog Duel on the stage."""

from collections.abc import Callable, Mapping, Sequence
from typing import assert_never

from components.core import Cell
from components.duel.choice import Draft
from components.duel.messages import Began, DuelEvent, DuelView, Resolved
from components.duel.pieces import Order
from components.messages import Ended
from game.hud.layout import Widget
from game.locale import _
from game.scene.board import Board
from game.scene.pieces import Look
from game.scene.timeline import Animation
from game.screens.base.mirror import Milestone, Mirror
from game.screens.duel import fog, ground, signs
from game.screens.duel.clashes import deaths
from game.screens.duel.ending import Unveiled
from game.screens.duel.enemy_marks import STYLES
from game.screens.duel.inspecting import about_cell
from game.screens.duel.ledger import ledger
from game.screens.duel.log import told
from game.screens.duel.pieces import ghost_look, unit_look
from game.screens.duel.reveal.animation import TurnAnimator
from game.screens.duel.reveal.traces import about_traces, draw_traces
from game.screens.duel.reveal.written import draw_caption, draw_written, written_orders
from game.shell.shell import Shell
from game.shell.tip import Facts
from systems.duel.enemies import standing_ghosts
from systems.duel.taps import shown_orders

_LAST_LOOK_SECONDS = 1.0
"""Between the lifting of the fog and the result, which covers the board."""


class DuelMirror(Mirror[DuelView]):
    mark_styles = STYLES

    def __init__(self, shell: Shell, unveiled: Callable[[], Unveiled | None] = lambda: None) -> None:
        """`unveiled` gives the game without its fog, once it is over."""
        super().__init__(shell)
        self._unveiled = unveiled
        self._last: Resolved | None = None

    def recall(self, past: Sequence[DuelEvent], view_after: Callable[[int], DuelView]) -> None:
        self._last = _last_turn(past)

    def show(self, view: DuelView, choice: Draft | None = None, marks: Mapping[Cell, str] | None = None) -> None:
        self._show(*self._as_shown(view), choice, marks)

    def _as_shown(self, view: DuelView) -> tuple[DuelView, Resolved | None]:
        """The view, without its fog if the game is over, and the turn whose traces lie on it."""
        if view.result and (unveiled := self._unveiled()):
            return unveiled.view, _last_turn(unveiled.last_turns)
        last = self._last
        led_here = last and (last.view.turn, last.view.units) == (view.turn, view.units)
        return view, last if led_here and not view.committed else None

    def _show(
        self,
        view: DuelView,
        last: Resolved | None,
        choice: Draft | None = None,
        marks: Mapping[Cell, str] | None = None,
    ) -> None:
        super().show(view, choice, marks)
        board = self.board(view)
        fog.draw_fog(self.stage, board, view.visible)
        ground.draw_land(self.stage, board, view)
        ground.draw_ghost_rings(self.stage, [ghost.at for ghost in standing_ghosts(view)])
        ground.draw_orders(self.stage, board, shown_orders(view, choice) if choice and not view.result else ())
        draw_traces(self.stage, board, last)
        draw_caption(self.stage, None)

    def foreshadow(self, view: DuelView, events: Sequence[DuelEvent]) -> None:
        if turn := _last_turn(events):
            orders = written_orders(view, turn)
            self.wipe_traces(view)
            draw_written(self.stage, self.board(view), orders)
            draw_caption(self.stage, turn.view.turn)
            self.stage.show_pieces(_looks(view, [it for written in orders.values() for it in written]))

    def wipe_traces(self, view: DuelView) -> None:
        draw_traces(self.stage, self.board(view), None)

    def board(self, view: DuelView) -> Board:
        return ground.board_of(view)

    def looks(self, view: DuelView, choice: Draft | None) -> Mapping[str, Look]:
        orders = shown_orders(view, choice) if choice and not view.result else ()
        return _looks(view, orders, choice.selected if choice else None)

    def animate(self, event: DuelEvent, before: DuelView, after: DuelView) -> Animation:
        stage, board = self.stage, self.board(before)
        match event:
            case Resolved():
                fog.draw_fog(stage, board, {*before.visible, *event.view.visible})
                ground.draw_ghost_rings(stage, ())
                draw_traces(stage, board, None)
                yield from TurnAnimator(stage, self.sound, board, event).play()
                self._last = event
                self._show(event.view, event)
            case Ended():
                if unveiled := self._unveiled():
                    ground.draw_ghost_rings(stage, ())
                    yield from fog.lift_fog(stage, board, after.visible, _looks(unveiled.view))
                    self.show(after)
                    yield from stage.timeline.pause(_LAST_LOOK_SECONDS)
            case Began():
                pass
            case _:
                assert_never(event)

    def milestones(self, event: DuelEvent) -> list[Milestone]:
        if not isinstance(event, Resolved):
            return []
        claims = [Milestone(signs.node, it.owner, loss=False) for it in event.claimed if it.owner]
        return [*(Milestone(signs.skull, it.side, loss=True) for it in deaths(event)), *claims]

    def describe(self, event: DuelEvent, before: DuelView, after: DuelView) -> list[str]:
        match event:
            case Resolved():
                return told(event)
            case Began() | Ended():
                return []
            case _:
                assert_never(event)

    def about(self, view: DuelView, cell: Cell) -> Facts:
        view, last = self._as_shown(view)
        return [*about_cell(view, standing_ghosts(view), cell), *(about_traces(last, cell) if last else ())]

    def moment(self, view: DuelView) -> str:
        return _("After turn {turn}").format(turn=view.turn) if view.turn else _("The start")

    def overview(self, view: DuelView) -> Widget:
        return ledger(view, width=230)


def _last_turn(events: Sequence[DuelEvent]) -> Resolved | None:
    return next((it for it in reversed(events) if isinstance(it, Resolved)), None)


def _looks(view: DuelView, orders: Sequence[Order] = (), picked: Cell | None = None) -> dict[str, Look]:
    stances = {it.at: it.stance for it in orders}
    return {
        **{ghost.id: ghost_look(ghost) for ghost in standing_ghosts(view)},
        **{it.id: unit_look(it.kind, it.side, it.at, it.at == picked, stances.get(it.at)) for it in view.units},
    }
