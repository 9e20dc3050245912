"""The connections at one table, and what each side's are sent."""

from collections.abc import Callable

from components.core import OTHER, SIDES, Side
from game.net.limits import MOST_CONNECTIONS_A_SEAT
from game.net.messages import Company, Done, FromServer
from game.net.server import telling
from game.net.server.game import Game
from game.net.server.peer import Peer
from systems.refusal import Refused


class Players:
    """A seat may have several connections, since a dead one is not noticed at once."""

    def __init__(self, awaits_guest: Callable[[], bool]) -> None:
        self._awaits_guest = awaits_guest
        self._peers: dict[Side, list[Peer]] = {side: [] for side in SIDES}
        self._companies: dict[Side, Company] = {}

    @property
    def any_here(self) -> bool:
        return any(self._peers.values())

    def welcome(self, peer: Peer, game: Game, side: Side, known: int) -> None:
        if game.match and game.has_ended:
            peer.send(telling.whole(game.match))
        self._companies[side] = self._company(game, side)
        peer.send(telling.welcome(game, side, known, self._companies[side]))
        self._peers[side].append(peer)
        if len(self._peers[side]) > MOST_CONNECTIONS_A_SEAT:
            self._peers[side].pop(0).refuse(Refused("crowded", "this seat is open in too many places"))
        self._tell_company(game)

    def part_with(self, peer: Peer, game: Game | None, side: Side) -> None:
        self._peers[side] = [it for it in self._peers[side] if it is not peer]
        if game:
            self._tell_company(game)

    def dismiss(self, refusal: Refused) -> None:
        for peers in self._peers.values():
            while peers:
                peers.pop().refuse(refusal)

    def tell_news(self, game: Game, had_started: bool, had_ended: bool) -> None:
        """After a command. The whole game goes first, so that a client has it by the time that it sees the end."""
        if match := game.match:
            whole = [telling.whole(match)] if match.result and not had_ended else []
            for side in SIDES:
                if had_started:
                    self.tell(side, *whole, *telling.changes(match, side))
                else:
                    self.tell(side, *whole, telling.welcome(game, side, 0, self._company(game, side)))
            if not had_started:
                telling.follow(match)
        self._tell_company(game)

    def answer(self, asker: Peer, side: Side, done: Done) -> None:
        """The seat's other connections learn only that the number is taken."""
        for peer in self._peers[side]:
            peer.send(done if peer is asker else Done(done.number, elsewhere=True))

    def tell(self, side: Side, *messages: FromServer) -> None:
        for peer in self._peers[side]:
            for message in messages:
                peer.send(message)

    def _tell_company(self, game: Game) -> None:
        for side in SIDES:
            if (company := self._company(game, side)) != self._companies.get(side):
                self._companies[side] = company
                self.tell(side, company)

    def _company(self, game: Game, side: Side) -> Company:
        if self._awaits_guest():
            return Company("invited", game.drafting, game.asking)
        other = OTHER[side]
        return Company("here" if self._peers[other] else "away", game.drafting, game.asking, other in game.left)
