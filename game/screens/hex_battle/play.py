"""The Hex Battle's screen."""

from components.hex_battle.view import Aim, HexView
from game.hud.hud import Room
from game.hud.layout import Stack, Widget
from game.locale import _
from game.screens import common
from game.screens.hex_battle.battle_hud import BattleHud
from game.screens.hex_battle.commands import BattleCommands
from game.screens.shell import Shell
from game.storage.stored_game import StoredGame


class HexScreen(BattleCommands[HexView]):
    def __init__(self, shell: Shell, session: StoredGame) -> None:
        super().__init__(shell, session)
        self._hud = BattleHud(self)

    def battle_in(self, view: HexView) -> HexView:
        return view

    @property
    def aim(self) -> Aim:
        aim: Aim = self.seat.choice
        return aim

    @property
    def shown_choice(self) -> Aim:
        return self.shown_aim

    def compose(self, room: Room) -> Widget:
        result = common.result_panel(self, self._result_text()) if self.view.result else None
        return Stack([self._hud.compose(room, self.view), result])

    def _result_text(self) -> str:
        assert self.view.result
        if self.view.result.reason == "resigned":
            return common.resignation(self.view.result.winner)
        if self.view.result.winner is None:
            return _("Night fell, and neither side held the field.")
        return _("The field was decided in round {round}.").format(round=self.view.round)
