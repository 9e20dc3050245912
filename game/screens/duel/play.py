"""The Fog Duel's screen: writing orders, watching them collide, and handing a shared screen over."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from components.core import Cell
from components.duel.choice import Draft
from components.duel.messages import Began, DuelView, Orders, Resolved
from components.messages import Action
from components.selection import Tap
from game.hud.layout import Widget
from game.hud.room import Room
from game.locale import _
from game.screens.base.hand_over import hand_over
from game.screens.base.play_screen import PlayScreen
from game.screens.base.trial import Drop, Trial, Way
from game.screens.duel import dragging, hint_words, inspecting, narration
from game.screens.duel.aids import Aids
from game.screens.duel.ending import Ending
from game.screens.duel.hud import DuelHud
from game.screens.duel.log_panel import LogPanel
from game.screens.duel.mirror import DuelMirror
from game.screens.duel.rehearsal.rehearsing import Rehearsal
from game.shell.tip import Facts
from systems.duel.taps import put_down


class DuelScreen(PlayScreen[DuelView]):
    secret_turns = True
    _watching_again = False

    @cached_property
    def _ending(self) -> Ending:
        return Ending(self)

    @cached_property
    def _rehearsal(self) -> Rehearsal:
        return Rehearsal(self)

    @cached_property
    def _aids(self) -> Aids:
        return Aids(self, self._rehearsal)

    @cached_property
    def _hud(self) -> DuelHud:
        log = LogPanel(self.shell, self._turns, self._watch_again)
        return DuelHud(self, self._rehearsal, self._aids, self._ending, log, self._commit)

    def make_mirror(self) -> DuelMirror:
        return DuelMirror(self.shell, self._ending.unveiled)

    def explain(self, refusal: str) -> str:
        either_side = refusal == "nothing_selected" and self._rehearsal.is_open
        return _("First tap a unit of either side.") if either_side else _(narration.REFUSALS[refusal])

    def try_drag(self, trial: Trial, way: Way) -> Drop | None:
        if not self._rehearsal.is_open:
            return dragging.try_drag(trial, way)
        return None if self._rehearsal.played else dragging.try_rehearsed_drag(self.view, self._rehearsal.written, way)

    def about_cell(self, cell: Cell) -> Facts:
        if self._rehearsal.is_open:
            return inspecting.about_cell(self._rehearsal.board, (), cell)
        return super().about_cell(cell)

    def about_control(self, id: str) -> Facts:
        return inspecting.about_control(self.view.rules, id)

    def threats(self) -> Mapping[Cell, str]:
        return self._aids.threats()

    def draw_threats(self, shown: bool) -> None:
        self._aids.draw_threats(self.threats() if shown else {})

    def describe_hint(self, action: Orders) -> str:
        return "; ".join(hint_words.reasons(self.view, action))

    def hint_cells(self, action: Orders) -> Iterable[Cell]:
        return ()

    @property
    def offers_hint(self) -> bool:
        return super().offers_hint and not self._rehearsal.is_open

    def announce_hint(self, action: Action) -> None:
        """Its panel has the picked unit's place, so that unit is put down."""
        self.seat.choice = put_down(self.seat.choice)
        self.refresh()

    def update_stage(self) -> None:
        if self._rehearsal.is_open:
            self._rehearsal.show()
            self.draw_threats(self.threats_shown)
        else:
            super().update_stage()
        self._aids.draw_hint()

    # Handing over

    def _take_seat(self) -> None:
        self.flow.take_seat()
        self._watch_again()

    # Playing

    @property
    def view(self) -> DuelView:
        """Orders that are on their way to a server count as committed."""
        view, orders = self.flow.view, self.flow.unplayed
        return replace(view, committed=orders) if isinstance(orders, Orders) and not view.result else view

    @property
    def busy(self) -> bool:
        return self._rehearsal.playing or super().busy

    def update(self, seconds: float) -> None:
        self._rehearsal.update()
        super().update(seconds)

    def send(self, tap: Tap) -> None:
        if self._rehearsal.is_open:
            self._rehearsal.send(tap)
        else:
            super().send(tap)

    def _commit(self) -> None:
        seat, recruit = self.seat, self._aids.draft.recruit
        self._rehearsal.forget()
        self.send(Tap(control="commit"))
        if not seat.status.result:
            seat.choice = Draft(recruit=recruit)  # it stands until it is changed, unlike the orders
        self.shell.input.hold()

    def _turns(self) -> list[Began | Resolved]:
        """The turns that have been shown. One that plays again is left out, since it is news after a hand-over."""
        turns = [event for event in self.flow.past() if isinstance(event, Began | Resolved)]
        return turns[:-1] if self._rewound else turns

    @property
    def _rewound(self) -> bool:
        return self._watching_again and self.flow.playing

    @property
    def _standing(self) -> DuelView:
        """The position that the panels tell of: while a turn plays, the one before it."""
        return self._turns()[-1].view if self._rewound else self._ending.without_fog(self.view)

    def _watch_again(self) -> None:
        self.flow.catch_up()
        *earlier, last = self._ending.last_turns() or self._turns()
        if earlier:
            self.flow.show_again([last], earlier[-1].view, last.view)
            self._watching_again = True

    def animate(self, events: Sequence[Any], before: DuelView, after: DuelView) -> None:
        self._watching_again = False
        if self._rehearsal.is_open:  # a resignation
            self._rehearsal.leave()
        super().animate(events, before, after)
        self.draw_threats(False)
        self._aids.draw_hint()

    # The HUD

    def compose(self, room: Room) -> Widget:
        if self.flow.handing_over:
            return hand_over(self.shell, self.seat.side, self._take_seat)
        return self._hud.compose(room, self._standing)
