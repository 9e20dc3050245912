"""The lobby, completed with the screens that are built on it."""

from game.app.screens import MODES
from game.screens.lobby.lobby import Lobby
from game.session.handle import GameHandle
from game.shell.shell import Shell


class Router(Lobby):
    """The menu and the replay are imported when they are asked for, since the first frame needs neither."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, MODES)
        shell.navigator = self

    def open_menu(self) -> None:
        from game.screens.menus.menu import Menu

        self.shell.open_dialog(Menu(self))

    def watch(self, game: GameHandle) -> None:
        from game.screens.replay.screen import ReplayScreen

        self.show(ReplayScreen(self, game))
