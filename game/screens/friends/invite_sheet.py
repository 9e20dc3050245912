"""The host's invite, to read aloud or to copy."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from game.hud import icons, theme
from game.hud.layout import CENTRE, END, Column, Flow, Row, Widget
from game.hud.room import Room
from game.hud.widgets import Button, Label
from game.locale import _
from game.net.address import is_loopback
from game.net.client.remote_game import RemoteGame
from game.net.invite import Invite
from game.scene import clipboard
from game.screens.friends.game_dialog import GameDialog, warning
from game.screens.friends.leaving import ask_to_leave
from game.screens.lobby.lobby import Lobby

_SECONDS_BETWEEN_LOOKS = 2
_MOST_LARGE_SIGNS, _AROUND_THE_SIGNS = 30, 70
_GROUP_WIDTH = 4.0
"""Of five wide signs and a gap, in font sizes."""


class InviteSheet(GameDialog):
    """`onward` leads into the game, and is taken by itself when the guest arrives."""

    width = 780

    def __init__(self, lobby: Lobby, game: RemoteGame, onward: Callable[[], object] | None = None) -> None:
        super().__init__(lobby, game)
        self._onward, self._other = onward, game.contact.other
        self._invites, self._shown, self._seconds = lobby.friends.invites(game), 0, 0.0

    @property
    def _invite(self) -> Invite:
        return self._invites[self._shown % len(self._invites)]

    def title(self) -> str:
        return _("Invite your friend")

    def update(self, seconds: float) -> None:
        other, self._seconds = self.game.contact.other, self._seconds + seconds
        if other != self._other and (other == "here" or self._other == "invited"):
            if self.lobby.remote is not self.game:  # a play screen has its own cue
                self.shell.sound.play("arrival")
            self._go_on()
        elif self._seconds > _SECONDS_BETWEEN_LOOKS:  # the player may be plugging a network in
            before, self._invites, self._seconds = self._invites, self.lobby.friends.invites(self.game), 0
            if before != self._invites:
                self.shell.refresh()
        self._other = other

    def _go_on(self) -> None:
        self.dismiss()
        if self._onward:
            self._onward()

    def body(self, room: Room) -> Sequence[Widget | None]:
        invite, invited, own = self._invite, self.game.contact.other == "invited", self.game.ticket.own_server
        if invited:
            task = _("Your friend taps Play a friend, then Join a game, and types or pastes this. It works once.")
        else:
            task = _("If your address has changed, your friend types this under Join a game, and is back in this game.")
        if own:
            stay = _("You must both be on one network. Keep Hexfall open: your friend can move only while it runs.")
        else:
            stay = _("The server keeps the game, so you may quit and come back at any time.")
        return [
            Label(task, id="invite_task"),
            Button(
                "invite", invite.text, self._copy, style="bare", child=_signs(invite.text, min(self.width, room.width))
            ),
            self._address(),
            warning(self._loneliness(), "no_network"),
            Label(stay, theme.SMALL, theme.MUTED, id="invite_note"),
            *self.warnings(),
            self._ways_on() if self._onward and invited else None,
        ]

    def _address(self) -> Widget:
        count, address = len(self._invites), self._invite.address
        place = f" ({self._shown % count + 1}/{count})" if count > 1 else ""
        turn = partial(setattr, self, "_shown", self._shown + 1)
        parts = [
            Label(address.url + place, theme.SMALL, theme.MUTED, id="address", most_lines=2, grow=1),
            Button("another_address", _("Another address"), turn, style="quiet", small=True) if count > 1 else None,
            Button("copy", _("Copy"), self._copy, small=True, width=130),
        ]
        return Row(parts, align=CENTRE)

    def _loneliness(self) -> str:
        if not is_loopback(self._invite.address.host):
            return ""
        if self.game.ticket.own_server and not is_loopback(self.lobby.friends.server.host or ""):
            return _("This computer is on no network, so nobody can reach it. Connect it, and the invite will change.")
        return _("This invite works only on this computer.")

    def _ways_on(self) -> Widget:
        text = _("Go to the board") if self.game.seat else _("Pick your squad")
        buttons = [
            Label(_("Waiting for your friend…"), colour=theme.CREAM, id="state", face="bold", grow=1),
            Button("call_off", _("Call it off"), partial(ask_to_leave, self.lobby, self.game), style="quiet"),
            Button("onward", text, self._go_on, style="primary", icon=icons.play, key="enter"),
        ]
        return Flow(buttons, align=CENTRE, justify=END, pad=(0, 4))

    def _copy(self) -> None:
        copied = clipboard.copy(self._invite.text)
        failure = _("The clipboard cannot be used here. Read the invite out, or write it down.")
        self.shell.notices.remark(_("The invite is copied.") if copied else failure)


def _signs(text: str, width: float) -> Widget:
    """In lines of even length, so that no group is left by itself and overlooked."""
    size, groups = 48 if len(text) <= _MOST_LARGE_SIGNS else 32, text.split()
    lines = math.ceil(len(groups) / max(1, (width - _AROUND_THE_SIGNS) // (size * _GROUP_WIDTH)))
    labels = [Label(group, size, theme.GOLD, face="bold", wrap=False) for group in groups]
    ends = [math.ceil(line * len(groups) / lines) for line in range(lines + 1)]
    rows = [Row(labels[start:end], gap=size / 2, justify=CENTRE) for start, end in pairwise(ends)]
    return Column(rows, gap=4, pad=(10, 14), fill=theme.WELL, edge=theme.EDGE)
