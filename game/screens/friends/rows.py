"""A game with a friend in a list, and the button that looks for moves."""

from datetime import datetime
from functools import partial

from game.content.errors import printable
from game.hud import icons, shell_icons, theme
from game.hud.layout import Row, Widget
from game.hud.widgets import Button
from game.locale import N_, _
from game.net.client.remote_game import RemoteGame
from game.screens.base import dates
from game.screens.base.listing import entry
from game.screens.base.pictures import picture_name
from game.screens.friends.game_dialog import connect, name_of
from game.screens.friends.leaving import ask_to_leave
from game.screens.friends.troubles import trouble_of
from game.screens.friends.way_in import enter
from game.screens.lobby.lobby import Lobby
from game.screens.lobby.problems import fault_name, report_problems
from game.storage.save_errors import SaveError
from game.storage.slot import Problem

_SEATS = {None: N_("With a friend"), "blue": N_("With a friend, as Blue"), "red": N_("With a friend, as Red")}


def friend_row(lobby: Lobby, index: int, game: RemoteGame | SaveError) -> Widget:
    id = f"open:{index}"
    if isinstance(game, SaveError):
        tell, name = partial(report_problems, lobby.shell, [Problem(game)]), printable(game.path.name)
        return entry(id, name, _("With a friend"), tell, shell_icons.warning, theme.WARNING, fault_name(game))
    ticket, (note, calls) = game.ticket, _standing(lobby, game)
    details = " · ".join(filter(None, [_(_SEATS[ticket.side]), _moment(lobby, game), _contact(lobby, game)]))
    image = picture_name(ticket.mode, ticket.stock) if ticket.mode in lobby.modes else ""
    colour = theme.GOLD if calls else theme.MUTED
    row = entry(id, name_of(lobby, game), details, partial(enter, lobby, game), icons.globe, colour, note, image=image)
    leave = partial(ask_to_leave, lobby, game)
    return Row([row, Button(f"delete:{index}", "", leave, style="quiet", icon=shell_icons.waste_bin)], gap=6, grow=1)


def look_button(lobby: Lobby) -> Widget | None:
    def look() -> None:
        for game in lobby.friends.games():
            connect(lobby, game)

    if not lobby.friends.games():
        return None
    return Button("look", _("Look for moves"), look, small=True, icon=icons.globe)


def _standing(lobby: Lobby, game: RemoteGame) -> tuple[str, bool]:
    """As last heard, and whether it calls for the player. The result itself is left for the board to show."""
    ticket, asked = game.ticket, game.ticket.company.rematch
    if not ticket.side:
        return _("Not joined yet"), False
    if ticket.result and (asked or ticket.unconfirmed):
        mine = ticket.side in asked or ticket.unconfirmed
        return (_("Rematch asked for"), False) if mine else (_("Rematch?"), True)
    if ticket.result:
        seen = game in lobby.friends.endings.seen
        return (_("Your friend has yet to see the end"), False) if seen else (_("Over"), True)
    if ticket.company.other == "invited":
        paused = ticket.own_server and not lobby.friends.server.is_on
        return (_("Invite paused"), True) if paused else (_("Invite open"), False)
    if ticket.unconfirmed:
        return _("Move not sent yet"), False
    return (_("Your turn"), True) if game.my_turn else (_("Friend's turn"), False)


def _moment(lobby: Lobby, game: RemoteGame) -> str:
    if game.ticket.result or not (game.seat and game.seat.events()):
        return ""
    return lobby.modes[game.ticket.mode].screens().mirror(lobby.shell).moment(game.seat.view)


def _contact(lobby: Lobby, game: RemoteGame) -> str:
    if game.connected:
        return {"here": _("friend is here"), "away": _("friend is away")}.get(game.contact.other, "")
    if trouble_of(lobby.friends, game):
        return _("no connection")
    if game.is_open:
        return _("connecting…")
    if game.ticket.own_server and not lobby.friends.server.is_on:
        return _("tap to host it again")
    written = game.keeper.file.written if game.keeper.file else 0
    return _("last heard {when}").format(when=dates.when(datetime.fromtimestamp(written))) if written else ""
