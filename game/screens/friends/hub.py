"""The dialog behind Play a friend."""

from collections.abc import Sequence
from functools import partial

from game.hud.layout import Widget
from game.hud.room import Room
from game.hud.widgets import Button, Label
from game.locale import _
from game.match.modes import mode_named
from game.net.client.remote_game import RemoteGame
from game.net.messages import Offer
from game.screens.base.dialog import Dialog
from game.screens.lobby.lobby import Lobby


class PlayAFriend(Dialog):
    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby.shell)
        self._lobby = lobby
        self._game: RemoteGame | None = None

    def title(self) -> str:
        return _("Play a friend")

    def update(self, seconds: float) -> None:
        if self._game and self._game.seat and self._game.contact.other != "invited":
            self._lobby.play_remote(self._game)

    def body(self, room: Room) -> Sequence[Widget | None]:
        lobby = self._lobby
        if self._game:
            return [Label(lobby.friends.invites(self._game)[0].text, id="invite")]
        modes = [mode for mode in lobby.modes if mode_named(mode).versus]
        return [Button(f"host:{mode}", lobby.title_of(mode), partial(self._host, mode)) for mode in modes]

    def _host(self, mode: str) -> None:
        self._game = self._lobby.friends.host(Offer(mode))
