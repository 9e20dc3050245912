"""The lobby, completed with the screens that are built on it."""

from functools import cached_property
from typing import TYPE_CHECKING

from game.app.screens import MODES
from game.locale import _
from game.screens.lobby import lesson_offer
from game.screens.lobby.lobby import Lobby
from game.screens.lobby.today import Today
from game.screens.menus.standings import Standings
from game.session.handle import GameHandle
from game.shell.navigator import Sequel
from game.shell.screen import Screen
from game.shell.shell import Shell

if TYPE_CHECKING:
    from game.net.client.remote_game import RemoteGame
    from game.screens.friends.news import News


class Router(Lobby):
    """The menu, the replay and friends are imported when they are asked for, since the first frame needs none."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, MODES)
        shell.navigator = self
        self._standings, self._today = Standings(self), Today(self)

    def open_menu(self) -> None:
        from game.screens.menus.menu import Menu

        self.shell.open_dialog(Menu(self, self._standings, self._today))

    def sequel(self) -> Sequel:
        from game.screens.lobby.sequels import sequel_of

        if self.remote:
            from game.screens.friends.rematch import rematch_of

            return rematch_of(self, self.remote)
        return sequel_of(self, self.game) if self.game else Sequel()

    def open_connection(self) -> None:
        from game.screens.friends.connection import Connection

        if self.remote:
            self.shell.open_dialog(Connection(self, self.remote))

    def remind_of_friends(self) -> None:
        """At the start. It sends nothing, so a move that is kept waits until the player looks."""
        from game.net.client.ticket import ticket_files

        if ticket_files():
            from game.screens.friends.hub import remind

            remind(self)

    def hear_from(self, games: "list[RemoteGame]") -> None:
        for game in games:
            self._news.hear(game)

    @cached_property
    def _news(self) -> "News":
        from game.screens.friends.news import News

        return News(self)

    def offer_new_game(self, mode: str) -> None:
        lesson_offer.offer_new_game(self, mode)

    def watch(self, game: GameHandle) -> None:
        from game.screens.replay.screen import ReplayScreen

        self.show(ReplayScreen(self, game))

    def review(self, game: GameHandle, origin: Screen | None = None) -> None:
        from game.review.subjects import subject_of
        from game.review.transcript import battles
        from game.screens.replay.review_screen import ReviewScreen

        if battles(game.replay(game.viewers[0]), subject_of(game.mode)):
            self.show(ReviewScreen(self, game, origin))
        else:
            self.shell.notices.remark(_("No battle has been fought out yet, so there is nothing to review."))
            self.shell.sound.play("refuse")
