"""Tells the player what has happened in a game with a friend that is not before their eyes."""

from functools import partial

from game.locale import N_, _
from game.net.client.endings import has_a_rematch
from game.net.client.remote_game import RemoteGame
from game.screens.friends.game_dialog import GameDialog, name_of
from game.screens.friends.troubles import disk_trouble_of, in_words, trouble_of
from game.screens.friends.way_in import enter
from game.screens.lobby.lobby import Lobby

_INVITED, _WAITING = "invited", "waiting"
_TURN, _JOINED = N_("{game}: your friend waits for your move."), N_("{game}: your friend has joined.")
_OVER, _ASKED = N_("{game}: the game is over."), N_("{game}: your friend asks for a rematch.")
_BEGUN = N_("{game}: the rematch has begun.")


class News:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby, self._shell = lobby, lobby.shell
        self._states: dict[RemoteGame, str] = {}
        self._warnings: dict[RemoteGame, list[str]] = {}

    def hear(self, game: RemoteGame) -> None:
        lobby, state = self._lobby, _state_of(game)
        before, self._states[game] = self._states.get(game), state
        if state == _BEGUN != before:
            rematch = lobby.friends.rematch(game)
            if self._is_in_sight(game):
                enter(lobby, rematch)
            else:
                self._offer(rematch, state)
        elif before not in (None, state) and not self._is_in_sight(game):
            if state not in (_INVITED, _WAITING):
                self._offer(game, state)
            elif before == _INVITED:
                self._offer(game, _JOINED)
        self._warn(game)

    def _offer(self, game: RemoteGame, news: str) -> None:
        text = _(news).format(game=name_of(self._lobby, game))
        self._shell.notices.offer(text, "go_to_game", _("Open it"), partial(self._open, game))
        if self._lobby.remote is not game or game.ticket.result:  # a play screen has its own cues, also under the menu
            self._shell.sound.play("your_turn" if news == _TURN else "arrival")

    def _open(self, game: RemoteGame) -> None:
        if game.keeper.file:  # it may have been left since
            enter(self._lobby, game)

    def _warn(self, game: RemoteGame) -> None:
        """Once of each thing that will not mend itself, unless a dialog or the play screen says it."""
        given_up = "" if game.is_open or self._has_a_dialog(game) else trouble_of(self._lobby.friends, game)
        refusal = in_words(game.refusal, game.ticket.address) if game.refusal else ""
        warnings, told = [given_up, disk_trouble_of(game), refusal], self._warnings.get(game, [])
        if self._lobby.remote is game and not game.ticket.result:
            told.append(refusal)
        for text in warnings:
            if text and text not in told:
                self._shell.notices.warn(text)
        self._warnings[game] = warnings

    def _is_in_sight(self, game: RemoteGame) -> bool:
        return (self._lobby.remote is game and not self._shell.dialogs) or self._has_a_dialog(game)

    def _has_a_dialog(self, game: RemoteGame) -> bool:
        return any(isinstance(it, GameDialog) and it.game is game for it in self._shell.dialogs)


def _state_of(game: RemoteGame) -> str:
    ticket, asked = game.ticket, game.ticket.company.rematch
    if ticket.company.other == "invited":
        return _INVITED
    if not ticket.result:
        return _TURN if game.my_turn else _WAITING
    if has_a_rematch(game):
        return _BEGUN
    return _WAITING if ticket.side in asked else _ASKED if asked else _OVER
