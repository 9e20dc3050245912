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
        self._forms, self._shows_invite, self._has_asked = forms, shows_invite, False

    @property
    def _invites(self) -> bool:
        ticket = self.game.ticket
        return bool(ticket.side and ticket.is_host and ticket.company.other == "invited" and not ticket.result)

    @property
    def _must_pick(self) -> bool:
        return self.game.hiring is not None and self.game.my_turn

    def title(self) -> str:
        return _("Quick battle") if self.game.ticket.company.drafting else _("Play a friend")

    def dismiss(self) -> None:
        if not self.game.ticket.side:
            forget(self.lobby, self.game)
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
        elif game.seat and lobby.remote is game:
            self.shell.close_dialog()
        elif game.seat:
            lobby.play_remote(game)
        elif self._must_pick and not self._has_asked:
            self._pick()

    def body(self, room: Room) -> Sequence[Widget | None]:
        later = _("You need not wait here. The game is under Games in progress, also after you quit.")
        invite = partial(self.shell.open_dialog, InviteSheet(self.lobby, self.game)) if self._invites else None
        buttons = [
            Button("show_invite", _("Show the invite"), invite) if invite else None,
            self.try_again_button(),
            Button("pick", _("Pick your squad"), self._pick, icon=icons.blade) if self._must_pick else None,
        ]
        return [
            state(self._state()),
            *self.warnings(),
            Label(later, theme.SMALL, theme.MUTED) if self.game.ticket.side else None,
            Flow(buttons, justify=END, pad=(0, 4)) if any(buttons) else None,
        ]

    def _state(self) -> str:
        game = self.game
        if not game.is_open:
            return _("Not connected")
        if not game.connected:
            return _("Starting the server…") if game.ticket.own_server else _("Connecting…")
        return _("Your squad is not picked yet.") if self._must_pick else _("Waiting for your friend's squad…")

    def _pick(self) -> None:
        game, self._has_asked = self.game, True
        hiring, side, draft = game.hiring, game.ticket.side, self.lobby.modes[game.ticket.mode].screens().draft
        assert hiring and side and draft

        def send(squad: Sequence[str]) -> None:
            self.shell.close_dialog(picker)
            if not game.seat:  # the friend may have resigned meanwhile
                game.send(lambda number: Draft(number, tuple(squad)))

        picker = draft(self.shell, side, hiring.content, hiring.budget, send, hiring.field)
        self.shell.open_dialog(picker)
