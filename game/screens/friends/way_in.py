"""From a ticket to the board: connecting, the invite, and the squads of a quick battle."""

from collections.abc import Sequence
from functools import partial

from game.hud import icons, theme
from game.hud.layout import END, Flow, Widget
from game.hud.room import Room
from game.hud.widgets import Button, Label
from game.locale import _
from game.net.client.remote_game import RemoteGame
from game.net.messages import Draft
from game.screens.friends.game_dialog import GameDialog, connect, state
from game.screens.friends.invite_sheet import InviteSheet
from game.screens.friends.leaving import forget
from game.screens.lobby.lobby import Lobby
from game.shell.screen import Screen


def enter(lobby: Lobby, game: RemoteGame, forms: Sequence[Screen] = ()) -> None:
    """`forms` are the dialogs that asked for the game. They stay until it has a seat, for another try."""
    connect(lobby, game)
    _wait(WayIn(lobby, game, forms, shows_invite=True))


def _wait(way_in: "WayIn") -> None:
    way_in.shell.open_dialog(way_in)
    way_in.update(0)  # it is never drawn if there is nothing to wait for


class WayIn(GameDialog):
    """It says what is being waited for, and goes on by itself."""

    def __init__(self, lobby: Lobby, game: RemoteGame, forms: Sequence[Screen], shows_invite: bool) -> None:
        super().__init__(lobby, game)
        self._forms, self._shows_invite = forms, shows_invite
        self._picker: Screen | None = None
        """It is kept, so that Back loses no picks."""

    @property
    def _invites(self) -> bool:
        ticket = self.game.ticket
        return bool(ticket.side and ticket.is_host and ticket.company.other == "invited" and not ticket.result)

    @property
    def _must_pick(self) -> bool:
        return self.game.hiring is not None and self.game.my_turn

    @property
    def _is_called_off(self) -> bool:
        """There is no board to show. The server has made up the squads that were missing, only to end the game."""
        return self.game.never_began and self.lobby.remote is not self.game

    def title(self) -> str:
        return _("Quick battle") if self.game.ticket.company.drafting else _("Play a friend")

    def dismiss(self) -> None:
        if not self.game.ticket.side:
            forget(self.lobby, self.game)
        elif self._is_called_off:
            self.lobby.friends.note_seen(self.game)
        super().dismiss()

    def update(self, seconds: float) -> None:
        lobby, game = self.lobby, self.game
        while game.ticket.side and self._forms:
            self.shell.close_dialog(self._forms[0])
            self._forms = self._forms[1:]
        if self._invites and self._shows_invite:
            self.dismiss()
            onward = partial(_wait, WayIn(lobby, game, (), shows_invite=False))
            self.shell.open_dialog(InviteSheet(lobby, game, onward))
        elif self._is_called_off:
            return
        elif game.seat and lobby.remote is game:
            self.shell.close_dialog()
        elif game.seat:
            lobby.play_remote(game)
        elif self._must_pick and not self._picker:
            self._pick()

    def body(self, room: Room) -> Sequence[Widget | None]:
        later = _("You need not wait here. The game is under Games in progress, also after you quit.")
        kept = _("Your squad is kept, and is sent as soon as the server answers.")
        invite = partial(self.shell.open_dialog, InviteSheet(self.lobby, self.game)) if self._invites else None
        buttons = [
            Button("show_invite", _("Show the invite"), invite) if invite else None,
            self.try_again_button(),
            Button("pick", _("Pick your squad"), self._pick, icon=icons.blade) if self._must_pick else None,
        ]
        return [
            state(self._state()),
            *self.warnings(),
            Label(kept, id="kept") if self.game.contact.sending and not self.game.connected else None,
            Label(later, theme.SMALL, theme.MUTED) if self.game.ticket.side and not self.game.seat else None,
            Flow(buttons, justify=END, pad=(0, 4)) if any(buttons) else None,
        ]

    def _state(self) -> str:
        game = self.game
        if self._is_called_off and (result := game.ticket.result):
            won = result.winner == game.ticket.side
            return _("Your friend left before the battle began.") if won else _("You left before the battle began.")
        if not (game.is_open or game.ticket.side):
            return _("The game could not be hosted") if game.ticket.is_host else _("You could not join")
        if not game.is_open:
            return _("Not connected")
        if not game.connected:
            return _("Starting the server…") if game.ticket.own_server else _("Connecting…")
        return _("Your squad is not picked yet.") if self._must_pick else _("Waiting for your friend's squad…")

    def _pick(self) -> None:
        game = self.game
        hiring, side, draft = game.hiring, game.ticket.side, self.lobby.modes[game.ticket.mode].screens().draft
        assert hiring and side and draft
        self._picker = self._picker or draft(
            self.shell, side, hiring.content, hiring.budget, self._send, hiring.field, self._friend
        )
        self.shell.open_dialog(self._picker)

    def _friend(self) -> str:
        ticket = self.game.ticket
        if ticket.result:
            return _("Your friend has left.")
        if not self.game.connected:
            return _("Not connected")
        if ticket.company.other == "invited":
            return _("Your friend has not joined yet.")
        if ticket.company.drafting == (ticket.side,):
            return _("Your friend has picked.")
        return _("Your friend is picking.") if ticket.company.other == "here" else _("Your friend is away.")

    def _send(self, squad: Sequence[str]) -> None:
        self.shell.close_dialog(self._picker)
        if not self.game.seat:  # the friend may have resigned meanwhile
            self.game.send(lambda number: Draft(number, tuple(squad)))
