"""The lobby, completed with the screens that are built on it."""

from game.app.screens import MODES
from game.screens.lobby import lesson_offer
from game.screens.lobby.lobby import Lobby
from game.screens.lobby.today import Today
from game.screens.menus.standings import Standings
from game.session.handle import GameHandle
from game.shell.navigator import Sequel
from game.shell.shell import Shell


class Router(Lobby):
    """The menu and the replay are imported when they are asked for, since the first frame needs neither."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, MODES)
        shell.navigator = self
        self._standings, self._today = Standings(self), Today(self)

    def open_menu(self) -> None:
        from game.screens.menus.menu import Menu

        self.shell.open_dialog(Menu(self, self._standings, self._today))

    def sequel(self) -> Sequel:
        from game.screens.lobby.sequels import sequel_of

        return sequel_of(self, self.game) if self.game else Sequel()

    def offer_new_game(self, mode: str) -> None:
        lesson_offer.offer_new_game(self, mode)

    def watch(self, game: GameHandle, review: bool = False) -> None:
        from game.screens.replay.screen import ReplayScreen

        self.show(ReplayScreen(self, game, review=review))
