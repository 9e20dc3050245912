"""The dialog behind Play a friend. Opening it sends nothing."""

from collections.abc import Callable, Sequence
from functools import partial

from game.hud import icons, theme
from game.hud.layout import CENTRE, Column, Row, Widget, space
from game.hud.room import Room
from game.hud.widgets import Button, Icon, Label, picture
from game.locale import _
from game.screens.base.dialog import Dialog, section
from game.screens.base.listing import page_of
from game.screens.base.pager import Pager
from game.screens.friends.hosting import HostAGame
from game.screens.friends.joining import JoinAGame
from game.screens.friends.rows import friend_row, look_button
from game.screens.lobby.lobby import Lobby

_ABOVE_THE_LIST = 130


class PlayAFriend(Dialog):
    width = 780

    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby.shell)
        self._lobby, self._pager = lobby, Pager()
        lobby.friends.look_again()

    def title(self) -> str:
        return _("Play a friend")

    def body(self, room: Room) -> Sequence[Widget | None]:
        lobby = self._lobby
        ways = [
            self._way("host", _("Host a game"), _("Choose what to play, and get an invite."), icons.blade, HostAGame),
            self._way("join", _("Join a game"), _("Enter the invite that a friend gave you."), icons.globe, JoinAGame),
        ]
        left = Room(room.width, room.height - _ABOVE_THE_LIST, room.portrait, room.scale)
        empty = _("Play on two machines, live or over days. Your games with friends will wait here.")
        return [
            Row(ways),
            Row([section(_("Your games with friends")), space(), look_button(lobby)], align=CENTRE),
            page_of(self._pager, lobby.friends.listed(), partial(friend_row, lobby), left, empty),
        ]

    def _way(self, id: str, title: str, text: str, icon: Icon, dialog: Callable[[Lobby], Dialog]) -> Widget:
        words = [Label(title, theme.LARGE, theme.CREAM, face="bold"), Label(text, theme.SMALL)]
        face = Row([picture(icon, theme.GOLD, 32), Column(words, gap=2, grow=1)], gap=14, pad=16, align=CENTRE)
        return Button(id, title, lambda: self.shell.open_dialog(dialog(self._lobby)), child=face, width=300, grow=1)


def remind(lobby: Lobby) -> None:
    if games := lobby.friends.games():
        if any(game.contact.sending for game in games):
            text = _("A move for your friend is not sent yet.")
        elif any(game.ticket.own_server for game in games):
            text = _("Your friend cannot connect until you open the game that you host.")
        else:
            text = _("Your games with friends are waiting.")
        lobby.shell.notices.offer(text, "show_friends", _("Show"), lambda: lobby.shell.open_dialog(PlayAFriend(lobby)))
