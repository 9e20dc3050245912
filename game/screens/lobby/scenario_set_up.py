"""The dialog that starts one of the scenarios on offer."""

from collections.abc import Collection

from game.content.documents import read_document
from game.hud import theme
from game.hud.layout import Widget
from game.hud.room import Room
from game.hud.widgets import Label
from game.locale import _
from game.match.entry import Entry
from game.match.modes import mode_named
from game.match.new_game import NewGame
from game.match.stock_names import stock_name
from game.net.messages import Offer
from game.screens.base.pictures import picture_name
from game.screens.base.set_up import SetUp
from game.screens.lobby.lobby import Lobby
from game.session.handle import GameHandle


class ScenarioSetUp(SetUp):
    def __init__(self, lobby: Lobby, one: Entry) -> None:
        super().__init__(lobby.shell, one.mode)
        self._lobby, self._entry = lobby, one

    def beaten(self) -> Collection[str]:
        return self.record.beaten(self.mode, name) if (name := _stock_name(self._entry)) else ()

    def banner(self, room: Room) -> Widget:
        one = self._entry
        title = Label(shown(one, one.title), theme.LARGE, theme.CREAM, id="scenario_title", face="bold", most_lines=2)
        return self.pictured(picture_of(one), [title], room)

    def choices(self, room: Room) -> list[Widget | None]:
        one = self._entry
        return [
            Label(shown(one, one.description), id="scenario_text", most_lines=8) if one.description else None,
            *([] if self._lobby.modes[self.mode].solo else super().choices(room)),
        ]

    def start(self) -> None:
        one = self._entry
        new = NewGame(one.mode, one.scenario, {"red": self.opponent}, content=one.content)
        game = GameHandle.new(self._lobby.chronicle.offering(new))
        self._lobby.start(game, self._lobby.shelf_of_scenario(game))

    def offer(self) -> Offer:
        return Offer(self.mode, self.side, scenario=read_document(self._entry.path).table)


def shown(one: Entry, text: str) -> str:
    return _(text) if one.stock else text


def _stock_name(one: Entry) -> str:
    return stock_name(mode_named(one.mode), one.scenario)


def picture_of(one: Entry) -> str:
    return picture_name(one.mode, _stock_name(one))
