"""When a finished game is done with. It stays connected until the player quits, in case a rematch is wanted."""

from components.core import SIDES
from game.net.client.remote_game import RemoteGame


class Endings:
    def __init__(self) -> None:
        self.seen: set[RemoteGame] = set()
        """The games whose result the player has had on the screen."""
        self._seen_by_the_friend: set[RemoteGame] = set()

    def look_at(self, game: RemoteGame) -> None:
        if game.ticket.result and game.connected and game.contact.other == "here":
            self._seen_by_the_friend.add(game)

    def is_done_with(self, game: RemoteGame) -> bool:
        if game not in self.seen or game.keeper.error:
            return False
        return has_a_rematch(game) or not (game.ticket.company.rematch or game.contact.sending or self.is_owed(game))

    def is_owed(self, game: RemoteGame) -> bool:
        """Our server starts only for a ticket, and a friend who was away at the end must still hear of it."""
        ticket = game.ticket
        if not ticket.own_server or ticket.company.other == "invited" or ticket.company.left:
            return False
        ended_by_the_friend = game.whole and game.whole.history.steps[-1].side != ticket.side
        return not (ended_by_the_friend or game in self._seen_by_the_friend)


def has_a_rematch(game: RemoteGame) -> bool:
    return set(game.ticket.company.rematch) == set(SIDES)
