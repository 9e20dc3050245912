"""How things stand with the server of the game on screen."""

from collections.abc import Sequence

from game.hud import theme
from game.hud.layout import END, Flow, Widget
from game.hud.room import Room
from game.hud.widgets import Button, Label
from game.locale import N_, _
from game.screens.friends.game_dialog import GameDialog, state
from game.screens.friends.invite_sheet import InviteSheet

_PRESENCES = {
    "invited": N_("Your friend has not joined yet."),
    "here": N_("Your friend is here."),
    "away": N_("Your friend is away, and will see your moves on coming back."),
}


class Connection(GameDialog):
    def title(self) -> str:
        return _("Connection")

    def body(self, room: Room) -> Sequence[Widget | None]:
        game, contact, ticket = self.game, self.game.contact, self.game.ticket
        if contact.left:
            return [state(_("Your friend has left."))]
        now = _("Connected") if contact.connected else _("Connecting…") if game.is_open else _("Not connected")
        kept = _("Your last move is kept, and is sent as soon as the server answers.")
        moved = _("If the host's address has changed, ask for the invite again, and type it under Join a game.")
        where = _("This computer is the server. Your friend can move only while Hexfall runs here.")
        notes = [
            moved if self.trouble and not ticket.is_host else "",
            where if ticket.own_server else _("Server: {url}").format(url=ticket.address.url),
        ]
        invite = Button("show_invite", _("Show the invite"), self._invite) if ticket.is_host and ticket.secret else None
        again = self.try_again_button()
        return [
            state(now),
            Label(_(_PRESENCES[contact.other]), id="presence") if contact.connected else None,
            *self.warnings(),
            Label(kept, id="kept") if contact.sending else None,
            *(Label(note, theme.SMALL, theme.MUTED) for note in notes if note),
            Flow([invite, again], justify=END, pad=(0, 4)) if invite or again else None,
        ]

    def _invite(self) -> None:
        self.shell.open_dialog(InviteSheet(self.lobby, self.game))
