"""The Fog Duel's screen: writing orders, watching them collide, and handing a shared screen over."""

from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from typing import Any

from components.core import Cell
from components.duel.choice import Draft
from components.duel.messages import Began, DuelView, Orders, Resolved
from components.messages import Action
from components.selection import Tap
from game.hud import theme
from game.hud.kept import Keeper
from game.hud.layout import CENTRE, Column, Row, Stack, Widget
from game.hud.room import Room
from game.hud.widgets import Button, Label, panel
from game.locale import _
from game.screens.base import common
from game.screens.base.dialog import Question
from game.screens.base.hand_over import hand_over
from game.screens.base.play_screen import PlayScreen
from game.screens.base.trial import Drop, Trial, Way
from game.screens.duel import dragging, hinting, inspecting, narration, panels
from game.screens.duel.arrangement import Parts, arranged
from game.screens.duel.ending import Ending
from game.screens.duel.ledger import ledger
from game.screens.duel.log_panel import LogPanel
from game.screens.duel.mirror import DuelMirror
from game.screens.duel.recruits import recruit_choice
from game.screens.duel.rules_pages import TRIANGLES_PAGE
from game.screens.duel.warnings import warnings
from game.shell.tip import Facts
from systems.duel import advice
from systems.duel.orders import own_units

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

    def make_mirror(self) -> DuelMirror:
        return DuelMirror(self.shell, self._ending.unveiled)

    def explain(self, refusal: str) -> str:
        return _(narration.REFUSALS[refusal])

    def try_drag(self, trial: Trial, way: Way) -> Drop | None:
        return dragging.try_drag(trial, way)

    def about_control(self, id: str) -> Facts:
        return inspecting.about_control(self.view.rules, id)

    def threats(self) -> Iterable[Cell]:
        return advice.threats(self.view)

    def describe_hint(self, action: Orders) -> str:
        return narration.hint(action, len(own_units(self.view)))

    def hint_cells(self, action: Orders) -> Iterable[Cell]:
        return ()

    # The hint

    @property
    def _hint(self) -> Orders | None:
        return self.flow.hint if isinstance(self.flow.hint, Orders) and not self.flow.playing else None

    def announce_hint(self, action: Action) -> None:
        """Its panel has the picked unit's place, so that unit is put down."""
        draft = self.seat.choice
        self.seat.choice = Draft(orders=draft.orders, recruit=draft.recruit)
        self.refresh()

    def _write_hint(self, hint: Orders) -> None:
        self.seat.choice = Draft(orders=hint.orders, recruit=hint.recruit)
        self.shell.sound.play("select")
        self._close_hint()

    def _close_hint(self) -> None:
        self.flow.hint = None

    def update_stage(self) -> None:
        super().update_stage()
        self._draw_hint()

    def _draw_hint(self) -> None:
        if board := self.shell.stage.board:
            unwritten = [it for it in self._hint.orders if it not in self._draft.orders] if self._hint else ()
            hinting.draw_hint(self.shell.stage, board, unwritten)

    # Handing over

    def _take_seat(self) -> None:
        self.flow.take_seat()
        self._watch_again()

    # Playing

    def _use(self, control: str) -> None:
        self.send(Tap(control=control))

    def _commit(self) -> None:
        seat, recruit = self.seat, self._draft.recruit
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
        super().animate(events, before, after)
        self._draw_hint()

    # The HUD

    def compose(self, room: Room) -> Widget:
        if self.flow.handing_over:
            return hand_over(self.shell, self.seat.side, self._take_seat)
        banner = self.lesson.banner() if self.lesson else None
        result = self._ending.panel(self._standing)
        return Stack([Column([arranged(self._parts(), room), banner], pad=_MARGIN), result])

    def _parts(self) -> Parts:
        view, draft, standing = self.view, self._draft, self._standing
        sheet = partial(self.shell.navigator.open_rules_in, "duel", view, TRIANGLES_PAGE)
        triangles = Button("triangles", _("Triangles"), sheet, style="quiet", small=True)
        return Parts(
            tools=[common.menu_button(self.shell), triangles],
            helps=[] if self.lesson else [common.hint_button(self), common.threats_button(self)],
            status=self._status(),
            ledger=self._kept("ledger", standing, partial(ledger, standing)),
            card=None if view.result else panels.unit_panel(view, draft, self._use) or self._hint_panel(),
            help=lambda in_full: None if view.result else panels.help_panel(in_full),
            strikes=partial(panels.strike_panel, view, draft),
            warnings=self._warnings,
            log=self._log.compose,
            goal=partial(panels.goal_panel, view),
            recruits=self._recruits,
            buttons=self._ending.way_back(standing) or self._buttons(),
            in_lesson=bool(self.lesson),
        )

    @property
    def _draft(self) -> Draft:
        draft: Draft = self.shown_choice
        return draft

    def _recruits(self, per_row: int) -> Widget:
        shown = self._standing, self._draft.recruit, self._use, self.flow.my_turn, per_row
        return self._kept("recruits", shown, lambda: recruit_choice(*shown))

    def _hint_panel(self) -> Widget | None:
        if not (hint := self._hint):
            return None
        write = partial(self._write_hint, hint)
        return hinting.hint_panel(hint, self.describe_hint(hint), self.seat.side, write, self._close_hint)

    def _warnings(self, most: int) -> Widget | None:
        texts = [] if self.flow.playing else warnings(self.view, self._draft.orders)
        return panels.warnings_panel(texts, most, partial(self._show_all, _("Warnings"), texts)) if texts else None

    def _show_all(self, title: str, texts: Sequence[str]) -> None:
        self.shell.open_dialog(Question(self.shell, title, "\n".join(texts)))

    def _status(self) -> Widget:
        view, side = self._standing, self.seat.side
        if view.result:
            state = _("BATTLE OVER")
        elif self.flow.playing:
            state = _("TURN IN PLAY")
        elif not self.flow.my_turn:
            state = _("ORDERS SEALED")
        elif self.flow.hotseat:
            state = _("BLUE'S ORDERS") if side == "blue" else _("RED'S ORDERS")
        else:
            state = _("YOUR ORDERS")
        turn = _("turn {turn} of {limit}").format(turn=view.turn + (not view.result), limit=view.turn_limit)
        colour = theme.side_colours(side).text
        lines = [Label(state, theme.LARGE, colour, id="status", face="title"), Label(turn, id="turn")]
        status = panel([common.billing(self), *lines], gap=0)
        status.justify = CENTRE
        return status

    def _buttons(self) -> Widget:
        able = self.flow.my_turn
        clear = partial(self._use, "clear")
        return Row(
            [
                Button(
                    "clear",
                    _("Clear"),
                    clear,
                    enabled=able and bool(self._draft.orders),
                    style="quiet",
                    key="backspace",
                ),
                Button("commit", _("Commit"), self._commit, enabled=able, style="primary", key="e", grow=1),
            ],
            gap=6,
        )
