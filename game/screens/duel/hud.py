"""The duel's HUD: which panels are shown, as orders are written and in a rehearsal."""

from collections.abc import Callable, Sequence
from functools import partial

from components.core import HUMAN, OTHER
from components.duel.messages import DuelView
from components.selection import Tap
from game.hud.kept import Keeper
from game.hud.layout import Column, Stack, Widget
from game.hud.room import Room
from game.hud.widgets import Button
from game.locale import _
from game.screens.base import common
from game.screens.base.dialog import Question
from game.screens.base.play_screen import PlayScreen
from game.screens.base.puzzle import PuzzlePanel
from game.screens.duel import panels
from game.screens.duel.aids import Aids
from game.screens.duel.arrangement import Parts, arranged
from game.screens.duel.ending import Ending
from game.screens.duel.learning.rules_pages import TRIANGLES_PAGE
from game.screens.duel.ledger import ledger
from game.screens.duel.log_panel import LogPanel
from game.screens.duel.puzzle_hud import puzzle_parts
from game.screens.duel.recruits import recruit_choice
from game.screens.duel.rehearsal.hud import rehearsal_parts, veil
from game.screens.duel.rehearsal.rehearsing import Rehearsal
from game.screens.duel.status import status_panel
from game.screens.duel.warnings import warnings
from systems.duel.rehearsal import supposed

_MARGIN = 12


class DuelHud:
    def __init__(
        self,
        screen: PlayScreen[DuelView],
        rehearsal: Rehearsal,
        aids: Aids,
        ending: Ending,
        log: LogPanel,
        commit: Callable[[], None],
    ) -> None:
        self._screen, self._rehearsal, self._aids = screen, rehearsal, aids
        self._ending, self._log, self._commit = ending, log, commit
        self._kept, self._puzzle = Keeper(), PuzzlePanel(screen)

    def compose(self, room: Room, standing: DuelView) -> Widget:
        """`standing` is the position that the panels tell of."""
        lesson = self._screen.lesson
        banner = lesson.banner() if lesson else None
        result = self._ending.panel(standing)
        lighting = veil() if self._rehearsal.is_open else None
        return Stack([lighting, Column([arranged(self._parts(standing), room), banner], pad=_MARGIN), result])

    def _parts(self, standing: DuelView) -> Parts:
        rehearsal, view = self._rehearsal, self._screen.view
        if not rehearsal.is_open:
            return self._parts_for(view, standing)
        before = supposed(view, rehearsal.script.guesses)
        usual = self._parts_for(before, rehearsal.board)
        strip = common.billing(self._screen) if self._screen.friend else None
        return rehearsal_parts(usual, rehearsal, view, self._use, self._show_all, strip)

    def _parts_for(self, view: DuelView, standing: DuelView) -> Parts:
        screen, draft, able = self._screen, self._aids.draft, self._screen.flow.my_turn
        sheet = partial(screen.shell.navigator.open_rules_in, "duel", screen.view, TRIANGLES_PAGE)
        triangles = Button("triangles", _("Triangles"), sheet, style="quiet", small=True)
        rehearse = Button("rehearse", _("Rehearse"), self._rehearsal.open, enabled=able, small=True, key="r")
        card = None if view.result else panels.unit_panel(view, draft, self._use) or self._aids.enemy_card()
        hint = common.hint_button(screen) if screen.offers_hint else None
        cautions = [] if screen.flow.playing else warnings(view, draft.orders)
        parts = Parts(
            tools=[common.menu_button(screen.shell), triangles],
            helps=[] if screen.lesson else [hint, common.threats_button(screen)],
            status=status_panel(screen, standing),
            ledger=self._kept("ledger", standing, partial(ledger, standing)),
            card=card,
            report=None if card else self._aids.hint_panel(self._show_all),
            help=partial(self._help, view),
            strikes=lambda most: None if draft.inspected else panels.strike_panel(view, draft, most),
            warnings=partial(panels.warnings_panel, cautions, self._show_all),
            log=self._log.compose,
            goal=partial(panels.goal_panel, view),
            recruits=partial(self._recruits, standing),
            rehearse=None if screen.lesson or standing.result else rehearse,
            buttons=self._ending.way_back(standing) or panels.commit_row(draft, able, self._use, self._commit),
            in_lesson=bool(screen.lesson),
        )
        return puzzle_parts(parts, self._puzzle, screen.seat.events()[0].view) if view.win_within else parts

    def _help(self, view: DuelView, in_full: bool) -> Widget | None:
        """Only a person keeps the player waiting long enough to be told why."""
        if view.result:
            return None
        flow, status, other = self._screen.flow, self._screen.seat.status, OTHER[self._screen.seat.side]
        if view.committed is None or status.players[other] != HUMAN:
            return panels.help_panel(in_full)
        return panels.waiting_panel(unsent=flow.unplayed is not None and (flow.overdue or other not in status.to_act))

    def _recruits(self, view: DuelView, per_row: int) -> Widget:
        shown = view, self._aids.draft.recruit, self._use, self._screen.flow.my_turn, per_row
        return self._kept("recruits", shown, lambda: recruit_choice(*shown))

    def _show_all(self, title: str, texts: Sequence[str]) -> None:
        self._screen.shell.open_dialog(Question(self._screen.shell, title, "\n".join(texts)))

    def _use(self, control: str) -> None:
        self._screen.send(Tap(control=control))
