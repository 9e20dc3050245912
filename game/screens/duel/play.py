"""The Fog Duel's screen: writing orders, watching them collide, and handing a shared screen over."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any

from components.core import Cell
from components.duel.choice import Draft
from components.duel.messages import Began, DuelView, Orders, Resolved
from components.messages import Action
from components.selection import Tap
from game.hud.kept import Keeper
from game.hud.layout import Column, Stack, Widget
from game.hud.room import Room
from game.hud.widgets import Button
from game.locale import _
from game.screens.base import common
from game.screens.base.dialog import Question
from game.screens.base.hand_over import hand_over
from game.screens.base.play_screen import PlayScreen
from game.screens.base.trial import Drop, Trial, Way
from game.screens.duel import dragging, enemy_marks, hint_words, inspecting, narration, panels
from game.screens.duel.aids import Aids
from game.screens.duel.arrangement import Parts, arranged
from game.screens.duel.ending import Ending
from game.screens.duel.ledger import ledger
from game.screens.duel.log_panel import LogPanel
from game.screens.duel.mirror import DuelMirror
from game.screens.duel.recruits import recruit_choice
from game.screens.duel.rehearsal_hud import rehearsal_parts, veil
from game.screens.duel.rehearsing import Rehearsal
from game.screens.duel.rules_pages import TRIANGLES_PAGE
from game.screens.duel.status import status_panel
from game.screens.duel.warnings import warnings
from game.shell.tip import Facts
from systems.duel.rehearsal import supposed
from systems.duel.taps import put_down

_MARGIN = 12


class DuelScreen(PlayScreen[DuelView]):
    secret_turns = True
    _watching_again = False

    @cached_property
    def _kept(self) -> Keeper:
        return Keeper()

    @cached_property
    def _ending(self) -> Ending:
        return Ending(self)

    @cached_property
    def _log(self) -> LogPanel:
        return LogPanel(self.shell, self._turns, self._watch_again)

    @cached_property
    def _rehearsal(self) -> Rehearsal:
        return Rehearsal(self)

    @cached_property
    def _aids(self) -> Aids:
        return Aids(self, self._rehearsal)

    def make_mirror(self) -> DuelMirror:
        mirror = DuelMirror(self.shell, self._ending.unveiled)
        mirror.mark_styles = enemy_marks.STYLES
        return mirror

    def explain(self, refusal: str) -> str:
        either_side = refusal == "nothing_selected" and self._rehearsal.is_open
        return _("First tap a unit of either side.") if either_side else _(narration.REFUSALS[refusal])

    def try_drag(self, trial: Trial, way: Way) -> Drop | None:
        if not self._rehearsal.is_open:
            return dragging.try_drag(trial, way)
        return None if self._rehearsal.played else dragging.try_rehearsed_drag(self.view, self._rehearsal.written, way)

    def about_cell(self, cell: Cell) -> Facts:
        return (
            inspecting.about_cell(self._rehearsal.board, (), cell)
            if self._rehearsal.is_open
            else super().about_cell(cell)
        )

    def about_control(self, id: str) -> Facts:
        return inspecting.about_control(self.view.rules, id)

    def threats(self) -> Mapping[Cell, str]:
        return self._aids.threats()

    def draw_threats(self, cells: Iterable[Cell]) -> None:
        self._aids.draw_threats(self.threats() if cells else {})

    def describe_hint(self, action: Orders) -> str:
        return "; ".join(hint_words.reasons(self.view, action))

    def hint_cells(self, action: Orders) -> Iterable[Cell]:
        return ()

    @property
    def offers_hint(self) -> bool:
        return not self._rehearsal.is_open

    def announce_hint(self, action: Action) -> None:
        """Its panel has the picked unit's place, so that unit is put down."""
        self.seat.choice = put_down(self.seat.choice)
        self.refresh()

    def update_stage(self) -> None:
        if self._rehearsal.is_open:
            self._rehearsal.show()
            self.draw_threats(self.threats() if self.threats_shown else ())
        else:
            super().update_stage()
        self._aids.draw_hint()

    # Handing over

    def _take_seat(self) -> None:
        self.flow.take_seat()
        self._watch_again()

    # Playing

    @property
    def busy(self) -> bool:
        return self._rehearsal.playing or super().busy

    def update(self, seconds: float) -> None:
        self._rehearsal.update()
        super().update(seconds)

    def send(self, tap: Tap) -> None:
        self._rehearsal.send(tap) if self._rehearsal.is_open else super().send(tap)

    def _use(self, control: str) -> None:
        self.send(Tap(control=control))

    def _commit(self) -> None:
        seat, recruit = self.seat, self._aids.draft.recruit
        self._rehearsal.forget()
        self._use("commit")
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
        self.draw_threats(())
        self._aids.draw_hint()

    # The HUD

    def compose(self, room: Room) -> Widget:
        if self.flow.handing_over:
            return hand_over(self.shell, self.seat.side, self._take_seat)
        banner = self.lesson.banner() if self.lesson else None
        result = self._ending.panel(self._standing)
        lighting = veil() if self._rehearsal.is_open else None
        return Stack([lighting, Column([arranged(self._parts(), room), banner], pad=_MARGIN), result])

    def _parts(self) -> Parts:
        rehearsal, standing = self._rehearsal, self._standing
        if not rehearsal.is_open:
            return self._parts_for(self.view, standing)
        before = supposed(self.view, rehearsal.script.guesses)
        usual = self._parts_for(before, rehearsal.board)
        return rehearsal_parts(usual, rehearsal, self.view, self._use, self._show_all)

    def _parts_for(self, view: DuelView, standing: DuelView) -> Parts:
        draft, able = self._aids.draft, self.flow.my_turn
        sheet = partial(self.shell.navigator.open_rules_in, "duel", self.view, TRIANGLES_PAGE)
        triangles = Button("triangles", _("Triangles"), sheet, style="quiet", small=True)
        rehearse = Button("rehearse", _("Rehearse"), self._rehearsal.open, enabled=able, small=True, key="r")
        card = None if view.result else panels.unit_panel(view, draft, self._use) or self._aids.enemy_card()
        hint = None if self._rehearsal.is_open else common.hint_button(self)
        cautions = [] if self.flow.playing else warnings(view, draft.orders)
        return Parts(
            tools=[common.menu_button(self.shell), triangles],
            helps=[] if self.lesson else [hint, common.threats_button(self)],
            status=status_panel(self, standing),
            ledger=self._kept("ledger", standing, partial(ledger, standing)),
            card=card,
            report=None if card else self._aids.hint_panel(self._show_all),
            help=lambda in_full: None if view.result else panels.help_panel(in_full),
            strikes=lambda most: None if draft.inspected else panels.strike_panel(view, draft, most),
            warnings=partial(panels.warnings_panel, cautions, self._show_all),
            log=self._log.compose,
            goal=partial(panels.goal_panel, view),
            recruits=partial(self._recruits, standing),
            rehearse=None if self.lesson or standing.result else rehearse,
            buttons=self._ending.way_back(standing) or panels.commit_row(draft, able, self._use, self._commit),
            in_lesson=bool(self.lesson),
        )

    def _recruits(self, view: DuelView, per_row: int) -> Widget:
        shown = view, self._aids.draft.recruit, self._use, self.flow.my_turn, per_row
        return self._kept("recruits", shown, lambda: recruit_choice(*shown))

    def _show_all(self, title: str, texts: Sequence[str]) -> None:
        self.shell.open_dialog(Question(self.shell, title, "\n".join(texts)))
