"""What a result against a friend leads on to."""

from functools import partial

from game.locale import _
from game.net.client.endings import has_a_rematch
from game.net.client.remote_game import RemoteGame
from game.net.messages import Rematch
from game.screens.friends.leaving import ask_to_leave
from game.screens.friends.way_in import enter
from game.screens.lobby.lobby import Lobby
from game.shell.navigator import Sequel


def rematch_of(lobby: Lobby, game: RemoteGame) -> Sequel:
    ticket, asked = game.ticket, game.ticket.company.rematch
    if ticket.company.other == "invited":  # nobody ever came
        return Sequel()
    if has_a_rematch(game):
        return Sequel("", "rematch", _("Go to the rematch"), lambda: enter(lobby, lobby.friends.rematch(game)))
    if ticket.company.left:
        return Sequel(_("Your friend has left."))
    ask, decline = partial(game.send, Rematch), partial(ask_to_leave, lobby, game)
    if ticket.side in asked or ticket.unconfirmed:
        here = game.connected and game.contact.other == "here"
        line = (
            _("You have asked for a rematch.") if here else _("Your friend is away. Your wish for a rematch is kept.")
        )
        return Sequel(line, decline=decline if asked else None)
    if asked:
        return Sequel(_("Your friend asks for a rematch."), "rematch", _("Accept the rematch"), ask, decline=decline)
    return Sequel("", "rematch", _("Rematch"), ask)
