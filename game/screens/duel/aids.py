"""What helps a duel's player to write orders: the hint, the threats, and the reach of an enemy that was tapped."""

from collections.abc import Callable, Mapping
from functools import partial

from components.core import Cell
from components.duel.choice import Draft, EnemyReach
from components.duel.messages import DuelView, Orders
from game.hud.layout import Widget
from game.screens.base.play_screen import PlayScreen
from game.screens.duel import enemy_marks, hinting
from game.screens.duel.enemy_card import enemy_card
from game.screens.duel.panels import ShowAll
from game.screens.duel.rehearsal.rehearsing import Rehearsal
from systems.duel import advice
from systems.duel.enemies import reach_of
from systems.duel.orders import own_units


class Aids:
    """In a rehearsal they tell of the supposed board, and there is no hint."""

    def __init__(self, screen: PlayScreen[DuelView], rehearsal: Rehearsal) -> None:
        self._screen, self._rehearsal = screen, rehearsal

    @property
    def board(self) -> DuelView:
        return self._rehearsal.board if self._rehearsal.is_open else self._screen.view

    @property
    def draft(self) -> Draft:
        draft: Draft = self._rehearsal.script.own if self._rehearsal.is_open else self._screen.shown_choice
        return draft

    # The enemy

    @property
    def _reach(self) -> EnemyReach | None:
        flow = self._screen.flow
        return reach_of(self.board, self.draft.inspected) if flow.my_turn and not flow.playing else None

    def enemy_card(self) -> Widget | None:
        return enemy_card(self.board, reach) if (reach := self._reach) else None

    def draw_threats(self, threats: Mapping[Cell, str]) -> None:
        own, reach = [unit.at for unit in own_units(self.board)], self._reach
        enemy_marks.draw_threats(self._screen.shell.stage, threats, own, reach.prey if reach else ())

    def threats(self) -> Mapping[Cell, str]:
        return advice.threats(self.board)

    # The hint

    @property
    def _hint(self) -> Orders | None:
        flow = self._screen.flow
        return flow.hint if isinstance(flow.hint, Orders) and not (flow.playing or self._rehearsal.is_open) else None

    def hint_panel(self, show_all: ShowAll) -> Callable[[int], Widget] | None:
        if not (hint := self._hint):
            return None
        return partial(hinting.hint_panel, self.board, hint, partial(self._write, hint), self._close_hint, show_all)

    def draw_hint(self) -> None:
        stage, hint = self._screen.shell.stage, self._hint
        if stage.board:
            hinting.draw_hint(stage, stage.board, hinting.unwritten(self.board, hint, self.draft) if hint else ())

    def _write(self, hint: Orders) -> None:
        self._screen.seat.choice = Draft(orders=hint.orders, recruit=hint.recruit)
        self._screen.shell.sound.play("select")
        self._close_hint()

    def _close_hint(self) -> None:
        self._screen.flow.hint = None
