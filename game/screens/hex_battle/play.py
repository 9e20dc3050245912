"""The Hex Battle's screen."""

from collections.abc import Sequence

from components.hex_battle.view import Aim, HexView
from game.hud.layout import Stack, Widget
from game.hud.room import Room
from game.match.seat import Seat
from game.screens.base import common
from game.screens.base.hand_over import hand_over
from game.screens.base.lesson import Lesson
from game.screens.hex_battle.battle_hud import BattleHud
from game.screens.hex_battle.commands import BattleCommands
from game.screens.hex_battle.endings import result_text
from game.screens.hex_battle.mirror import HexMirror
from game.shell.shell import Shell


class HexScreen(BattleCommands[HexView]):
    def __init__(self, shell: Shell, seats: Sequence[Seat], lesson: Lesson | None) -> None:
        super().__init__(shell, seats, lesson)
        self._hud = BattleHud(self)

    def make_mirror(self) -> HexMirror:
        return HexMirror(self.shell)

    def battle_in(self, view: HexView) -> HexView:
        return view

    def has_secrets(self, view: HexView) -> bool:
        return not view.result and any(unit.hidden for unit in view.units)

    @property
    def aim(self) -> Aim:
        aim: Aim = self.seat.choice
        return aim

    @property
    def shown_choice(self) -> Aim:
        return self.shown_aim

    def compose(self, room: Room) -> Widget:
        if self.flow.handing_over:
            return hand_over(self.shell, self.seat.side, self.flow.take_seat, stays=self.flow.stays)
        result = common.result_panel(self, result_text(self.view)) if self.view.result else None
        return Stack([self._hud.compose(room, self.view), result])
