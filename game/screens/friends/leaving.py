"""Giving a game with a friend up for good."""

from collections.abc import Sequence
from functools import partial

from game.disk import cause_of
from game.hud.layout import END, Flow, Widget
from game.hud.room import Room
from game.hud.widgets import Button
from game.locale import _
from game.net.client.remote_game import RemoteGame
from game.net.messages import Resign
from game.screens.base.dialog import Question
from game.screens.friends.game_dialog import GameDialog, connect, name_of, state
from game.screens.lobby.lobby import Lobby


def ask_to_leave(lobby: Lobby, game: RemoteGame) -> None:
    title, answer = _("Leave this game?"), _("Leave")
    if game.ticket.result and lobby.friends.endings.is_owed(game):
        text = _("Your friend has not seen the end, and will never learn of it if you leave now.")
    elif game.ticket.result:
        text = _("It is over, and its replay stays. There will be no rematch.")
    elif game.contact.other == "invited" and game.ticket.is_host:
        title, text, answer = _("Call the game off?"), _("The invite will stop working."), _("Call it off")
    else:
        text = _("You resign it, and your friend wins. This cannot be undone.")
    text = f"{name_of(lobby, game)}\n{text}"
    lobby.shell.open_dialog(Question(lobby.shell, title, text, ("confirm", answer, partial(_leave, lobby, game))))


def _leave(lobby: Lobby, game: RemoteGame) -> None:
    if not game.ticket.side or (game.ticket.result and not game.ticket.company.rematch):
        forget(lobby, game)
    else:
        connect(lobby, game)
        lobby.shell.open_dialog(Resigning(lobby, game))


def forget(lobby: Lobby, game: RemoteGame) -> None:
    """Whatever shows it is closed."""
    shell = lobby.shell
    try:
        lobby.friends.forget(game)
    except OSError as error:
        shell.notices.warn(_("The game's ticket could not be deleted ({cause}).").format(cause=cause_of(error)))
    others = [it for it in shell.dialogs if not (isinstance(it, GameDialog) and it.game is game)]
    if lobby.remote is game:
        lobby.open_last()
    shell.dialogs = others
    shell.refresh()


class Resigning(GameDialog):
    """It closes once the server has ended the game, or can be told that there will be no rematch."""

    width = 560
    _sent = False

    def title(self) -> str:
        return _("Leaving the game")

    def update(self, seconds: float) -> None:
        game = self.game
        if not game.connected:
            return
        if game.ticket.result and self._sent and self.lobby.friends.endings.is_owed(game):
            game.take_leave()
            self.lobby.friends.note_seen(game)
            self.dismiss()
            self.shell.notices.remark(_("You have resigned. The game stays listed until your friend has learnt of it."))
        elif game.ticket.result:
            forget(self.lobby, game)
        elif not (game.ticket.unconfirmed or self._sent):
            game.send(Resign)
            self._sent = True

    def body(self, room: Room) -> Sequence[Widget | None]:
        anyway = Button("leave_anyway", _("Leave anyway"), partial(forget, self.lobby, self.game))
        return [state(_("Telling the server…")), *self.warnings(), Flow([anyway], justify=END, pad=(0, 4))]
