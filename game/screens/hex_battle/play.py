"""The Hex Battle's screen."""

from collections.abc import Sequence
from typing import Any

from components.hex_battle.view import Aim, HexView
from game.hud.layout import Stack, Widget
from game.hud.room import Room
from game.locale import _
from game.match.seat import Seat
from game.screens.base import common
from game.screens.base.hand_over import hand_over
from game.screens.base.lesson import Lesson
from game.screens.base.puzzle import PuzzlePanel
from game.screens.hex_battle.account.ending import Ending
from game.screens.hex_battle.panels.battle_hud import BattleHud
from game.screens.hex_battle.panels.commands import BattleCommands
from game.screens.hex_battle.panels.placing_hud import PLACING_REFUSALS, placing_hint, placing_hud
from game.screens.hex_battle.stage.mirror import HexMirror
from game.screens.hex_battle.wording.endings import result_text
from game.screens.hex_battle.wording.mission_words import puzzle_aim
from game.shell.shell import Shell


class HexScreen(BattleCommands[HexView]):
    def __init__(self, shell: Shell, seats: Sequence[Seat], lesson: Lesson | None) -> None:
        self._shared = len(seats) > 1
        super().__init__(shell, seats, lesson)
        self._hud, self._ending = BattleHud(self), Ending(self)
        self._puzzle = PuzzlePanel(self) if self.view.win_within else None

    def make_mirror(self) -> HexMirror:
        return HexMirror(self.shell, self._shared)

    def battle_in(self, view: HexView) -> HexView:
        return view

    def has_secrets(self, view: HexView) -> bool:
        return not view.result and (view.secret_placing or any(unit.hidden for unit in view.units))

    @property
    def aim(self) -> Aim:
        aim: Aim = self.seat.choice
        return aim

    @property
    def shown_choice(self) -> Aim:
        return self.shown_aim

    def allows_auto(self, view: HexView) -> bool:
        return not view.win_within

    def puzzle_panel(self) -> Widget | None:
        return self._puzzle.compose(puzzle_aim(self.view)) if self._puzzle else None

    @property
    def puzzle_lost(self) -> bool:
        return bool(self._puzzle and self._puzzle.lost)

    @property
    def busy(self) -> bool:
        return super().busy or bool(self._puzzle and self._puzzle.busy)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._puzzle:
            self._puzzle.update()

    def close(self) -> None:
        if self._puzzle:
            self._puzzle.close()
        super().close()

    def compose(self, room: Room) -> Widget:
        if self.flow.handing_over:
            return hand_over(self.shell, self.seat.side, self.flow.take_seat, stays=self.flow.stays)
        view = self.view
        if view.result and view.round and not self.lesson:
            hud = self._hud.compose(room, view, self._ending.way_back())
            return hud if self._ending.aside else self._ending.compose(room, hud)
        result = common.result_panel(self, result_text(view)) if view.result else None
        return Stack([self._hud.compose(room, view) if view.round else placing_hud(self, room), result])

    def explain(self, refusal: str) -> str:
        return _(PLACING_REFUSALS[refusal]) if refusal in PLACING_REFUSALS else super().explain(refusal)

    def describe_hint(self, action: Any) -> str:
        return placing_hint(self.view, action) if self.view.starts else super().describe_hint(action)

    def animate(self, events: Sequence[Any], before: HexView, after: HexView) -> None:
        if before.starts and before.starts != after.starts:
            self.onlooker.look_away()
            self.shell.input.hold(0.35)  # other buttons come up under the finger
        super().animate(events, before, after)
