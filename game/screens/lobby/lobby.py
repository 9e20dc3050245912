"""The lobby, with the games that are on a server as well."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from components.core import Side
from game.locale import _
from game.screens.base.lesson import Lesson
from game.screens.base.modes import ModeRow
from game.screens.base.play_screen import PlayScreen
from game.screens.lobby.billing import billing_with_a_friend
from game.screens.lobby.local_lobby import LocalLobby
from game.session.handle import GameHandle
from game.session.host import Host
from game.shell.navigator import Billing
from game.shell.shell import Shell
from game.storage.save_errors import SaveError

if TYPE_CHECKING:
    from game.net.client.friends import Friends
    from game.net.client.remote_game import RemoteGame


class Lobby(LocalLobby):
    def __init__(self, shell: Shell, modes: Mapping[str, ModeRow]) -> None:
        super().__init__(shell, modes)
        self.hosts_on: tuple[str | None, int | None] = None, None
        """The address and the port from the command line."""
        self.remote: RemoteGame | None = None
        """The game on screen, if it is on a server. Then `game` is None."""
        self.last_remote: RemoteGame | None = None
        """The same while a replay is watched, to come back to."""
        self._friends: Friends | None = None

    @abstractmethod
    def hear_from(self, games: "list[RemoteGame]") -> None:
        """Something may have come from the servers of these."""

    @abstractmethod
    def remind_of_friends(self) -> None: ...

    @property
    def friends(self) -> "Friends":
        if self._friends is None:
            from game.net.client.friends import Friends  # the first frame does without

            self._friends = Friends(*self.hosts_on)
        return self._friends

    # The game on screen

    def update(self) -> None:
        if self._friends and (heard := self._friends.poll()):
            self.hear_from(heard)
            self.shell.refresh()
        elif self.remote:  # its seat may have listened by itself
            self.hear_from([self.remote])
        if isinstance(screen := self.shell.screen, PlayScreen):
            screen.watch_friend()
        super().update()

    def leave_game(self) -> None:
        super().leave_game()
        if self.remote and isinstance(screen := self.shell.screen, PlayScreen) and screen.view.result:
            self.friends.note_seen(self.remote)
        self.remote = None

    def close(self) -> None:
        super().close()
        if self._friends:
            self._friends.close()

    def play(self, game: GameHandle, lesson: Lesson | None = None) -> Host:
        self.last_remote = None
        return super().play(game, lesson)

    def play_remote(self, game: "RemoteGame") -> None:
        """It must have been seen, and so have a seat."""
        assert game.seat
        self.last_remote = game  # first, in case its screen fails
        self.show(self.modes[game.ticket.mode].screens().play(self.shell, [game.seat], None))
        self.remote = game

    def open_last(self) -> None:
        if self.last_remote and self.last_remote.is_open:
            self.play_remote(self.last_remote)
        else:
            super().open_last()

    # As the screens' `Navigator`

    def about_the_game(self) -> tuple[str, str]:
        return (self.remote.ticket.title, self.remote.ticket.description) if self.remote else super().about_the_game()

    def stock_in_play(self) -> tuple[str, Mapping[Side, str]]:
        if self.remote and self.remote.seat:
            return self.remote.ticket.stock, self.remote.seat.status.players
        return super().stock_in_play()

    def billing(self, view: Any) -> Billing | None:
        if self.remote:
            return billing_with_a_friend(self.modes[self.remote.ticket.mode], self.remote.ticket.title)
        return super().billing(view)

    def play_again(self) -> None:
        if not self.remote:
            super().play_again()
        elif self.remote.ticket.result and (ask := self.sequel().start):
            ask()

    def whole_game(self) -> GameHandle | None:
        if not self.remote:
            return super().whole_game()
        try:
            whole = self.remote.whole
            return GameHandle.of(whole) if whole else GameHandle.load(self.remote.keeper.replay_path)
        except SaveError:
            self.shell.notices.remark(_("The whole game has not come from the server yet."))
            return None
