"""Where a guest enters the invite."""

from game.locale import _
from game.net import invite
from game.screens.friends.keypad import Keypad
from game.screens.friends.way_in import enter
from game.screens.lobby.lobby import Lobby


class JoinAGame(Keypad):
    keys = invite.SIGNS[:10], invite.SIGNS[10:18], invite.SIGNS[18:25], invite.SIGNS[25:]
    most_letters = invite.MOST_SIGNS

    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby.shell)
        self._lobby = lobby

    def title(self) -> str:
        return _("Join a game")

    def prompt(self) -> str:
        return _("Type or paste your friend's invite. It has no I, L or O: those are the digits 1 and 0.")

    def verb(self) -> str:
        return _("Join")

    def tidied(self, text: str) -> str:
        return invite.tidied(text)

    def shown(self) -> str:
        return invite.grouped(self.text)

    def accept(self) -> None:
        enter(self._lobby, self._lobby.friends.join(self.text), [self])
