"""The base of the dialogs that are about one game with a friend."""

from game.hud import theme
from game.hud.layout import Widget
from game.hud.widgets import Button, Label
from game.locale import _
from game.net.client.remote_game import RemoteGame
from game.screens.base.dialog import Dialog
from game.screens.friends.troubles import disk_trouble_of, trouble_of
from game.screens.lobby.billing import billing_with_a_friend
from game.screens.lobby.lobby import Lobby
from systems.refusal import Refused


class GameDialog(Dialog):
    def __init__(self, lobby: Lobby, game: RemoteGame) -> None:
        super().__init__(lobby.shell)
        self.lobby, self.game = lobby, game

    @property
    def trouble(self) -> str:
        return trouble_of(self.lobby.friends, self.game)

    def warnings(self) -> list[Widget | None]:
        texts = {"trouble": self.trouble, "disk_trouble": disk_trouble_of(self.game)}
        return [warning(text, id) for id, text in texts.items()]

    def try_again_button(self) -> Widget | None:
        """A first seat that was refused has no ticket left to try with."""
        if not (self.trouble and self.game.keeper.file):
            return None
        return Button("try_again", _("Try again"), self._try_again, style="primary")

    def _try_again(self) -> None:
        self.game.close()
        connect(self.lobby, self.game)


def connect(lobby: Lobby, game: RemoteGame) -> None:
    try:
        lobby.friends.open(game)
    except Refused as refused:
        game.trouble = refused


def name_of(lobby: Lobby, game: RemoteGame) -> str:
    row = lobby.modes.get(game.ticket.mode)
    return billing_with_a_friend(row, game.ticket.title).what if row else _("A friend's game")


def state(text: str) -> Widget:
    return Label(text, theme.LARGE, theme.CREAM, id="state", face="bold")


def warning(text: str, id: str = "trouble") -> Widget | None:
    return Label(text, colour=theme.WARNING, id=id, most_lines=6) if text else None
