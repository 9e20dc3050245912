"""All of the player's games with friends. Nothing is sent, and no server started, until one of them is opened."""

from pathlib import Path

from components.core import OTHER
from game.net import tokens
from game.net.address import Address, is_loopback
from game.net.client.own_server import OwnServer
from game.net.client.remote_game import RemoteGame
from game.net.client.ticket import Ticket, TicketFile, ticket_files
from game.net.invite import Invite, read_invite
from game.net.messages import Company, Offer
from game.storage.save_errors import SaveError
from systems.refusal import Refused


class Friends:
    def __init__(self, host: str | None = None, port: int | None = None) -> None:
        """The address to host on. With a loopback one, no other machine is called either."""
        self.server = OwnServer(host, port)
        self._games: dict[Path, RemoteGame] = {}

    def listed(self) -> list[RemoteGame | SaveError]:
        """As last heard of, the latest first. A ticket that cannot be read is listed too, and left as it is."""
        found: dict[Path, RemoteGame | SaveError] = dict(self._games)
        for file in ticket_files():
            if file.path not in found:
                try:
                    found[file.path] = self._games[file.path] = RemoteGame(file.read(), file)
                except SaveError as error:
                    found[file.path] = error
        return [found[path] for path in sorted(found, key=lambda path: TicketFile(path).written, reverse=True)]

    def games(self) -> list[RemoteGame]:
        return [it for it in self.listed() if isinstance(it, RemoteGame)]

    def host(self, offer: Offer, server: Address | None = None) -> RemoteGame:
        """On this machine, unless a `server` is given."""
        token = tokens.new_token()
        address, secret = server or self._start_server(), tokens.secret_of(token)
        return self._begin(Ticket(address, token, not server, offer, secret, is_host=True, mode=offer.mode))

    def join(self, text: str) -> RemoteGame:
        """An invite to a game that the player is in already gives that game the host's present address."""
        invite = read_invite(text)
        self._check(invite.address)
        known = [game for game in self.games() if game.ticket.secret == invite.secret]
        if not (joined := [game for game in known if not game.ticket.is_host]):
            if known:
                raise Refused("own_invite", "this is your own invite; give it to your friend")
            return self._begin(Ticket(invite.address, secret=invite.secret))
        for game in joined:
            game.close()
            game.ticket.address = invite.address
        return self.open(min(joined, key=lambda game: game.ticket.result is not None))

    def open(self, game: RemoteGame) -> RemoteGame:
        """Connect, and stay so until `close`. Raises `Refused`."""
        if game.ticket.own_server:
            game.ticket.address = self._start_server()
        self._check(game.ticket.address)
        game.connect()
        return game

    def rematch(self, game: RemoteGame) -> RemoteGame:
        """The game after this one, once both players have asked for it."""
        old, token = game.ticket, tokens.rematch_token(game.ticket.token)
        if known := [it for it in self.games() if it.ticket.token == token]:
            return self.open(known[0])
        ticket = Ticket(old.address, token, old.own_server, None, old.secret, old.is_host, mode=old.mode)
        ticket.side, ticket.title, ticket.stock = old.side and OTHER[old.side], old.title, old.stock
        ticket.company = Company("away")
        return self._begin(ticket)

    def invites(self, game: RemoteGame) -> list[Invite]:
        """A host's: one for each address at which the server may be found, the likeliest first."""
        ticket = game.ticket
        addresses = self.server.addresses() if ticket.own_server else [ticket.address]
        return [Invite(address, ticket.secret) for address in addresses] if ticket.is_host and ticket.secret else []

    def poll(self) -> list[RemoteGame]:
        """Call it often. Returns the games of which something was heard."""
        self.server.watch()
        return [game for game in self._games.values() if game.is_open and game.poll()]

    def forget(self, game: RemoteGame) -> None:
        """Delete its ticket, and so give its seat up for good. Its replay stays. Raises `OSError`."""
        assert game.keeper.file
        game.close()
        game.keeper.file.delete()
        del self._games[game.keeper.file.path]
        game.keeper.file = None

    def close(self) -> None:
        for game in self._games.values():
            game.close()
        self.server.stop()

    def _begin(self, ticket: Ticket) -> RemoteGame:
        file = TicketFile()
        game = self._games[file.path] = self.open(RemoteGame(ticket, file))
        return game

    def _start_server(self) -> Address:
        own = (it.ticket for it in self.games() if it.ticket.own_server)
        return self.server.start(None if self.server.is_on else next((it.address.port for it in own), None))

    def _check(self, address: Address) -> None:
        if self.server.host and is_loopback(self.server.host) and not is_loopback(address.host):
            raise Refused("kept_local", f"the game was started on {self.server.host}, so it calls no other machine")
