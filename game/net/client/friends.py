"""All of the player's games with friends. Nothing is sent, and no server started, until one of them is opened."""

from contextlib import suppress
from pathlib import Path

from components.core import OTHER
from game.net import tokens
from game.net.address import Address, is_loopback
from game.net.client.endings import Endings, has_a_rematch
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
        self.endings = Endings()
        self._games: dict[Path, RemoteGame] = {}
        self._listed: list[RemoteGame | SaveError] | None = None

    def look_again(self) -> list[RemoteGame | SaveError]:
        """Read the folder, and put the latest first. The order then stays, so that no row moves under a finger."""
        found: dict[Path, RemoteGame | SaveError] = dict(self._games)
        for file in ticket_files():
            if file.path not in found:
                try:
                    found[file.path] = self._games[file.path] = RemoteGame(file.read(), file)
                except SaveError as error:
                    found[file.path] = error
        self._listed = [found[it] for it in sorted(found, key=lambda path: TicketFile(path).written, reverse=True)]
        return self._listed

    def listed(self) -> list[RemoteGame | SaveError]:
        """As last heard of. A ticket that cannot be read is listed too, and left as it is."""
        current = [game for game in self._kept() if not self.endings.is_done_with(game)]
        return [it for it in self._all() if isinstance(it, SaveError) or it in current]

    def games(self) -> list[RemoteGame]:
        return [it for it in self.listed() if isinstance(it, RemoteGame)]

    def awaited(self) -> bool:
        """Whether a friend is playing on our server just now, or may be about to join."""
        own = (it for it in self._games.values() if it.ticket.own_server and it.connected and not it.ticket.result)
        return any(it.contact.other != "away" for it in own)

    def host(self, offer: Offer, server: Address | None = None) -> RemoteGame:
        """On this machine, unless a `server` is given."""
        token = tokens.new_token()
        address, secret = server or self._start_server(), tokens.secret_of(token)
        try:
            return self._begin(Ticket(address, token, not server, offer, secret, is_host=True, mode=offer.mode))
        except Refused:
            self._stop_unused_server()
            raise

    def join(self, text: str) -> RemoteGame:
        """An invite to a game that the player is in already gives that game the host's present address."""
        invite = read_invite(text)
        self._check(invite.address)
        known = [game for game in self._kept() if game.ticket.secret == invite.secret]
        if not (joined := [game for game in known if not game.ticket.is_host]):
            if known:
                raise Refused("own_invite", "this is your own invite; give it to your friend")
            return self._begin(Ticket(invite.address, secret=invite.secret))
        for game in joined:
            self._follow(game, invite.address)
        return self.open(min(joined, key=lambda game: game.ticket.result is not None))

    def open(self, game: RemoteGame) -> RemoteGame:
        """Connect, and stay so until `close`. Raises `Refused`."""
        if game.ticket.own_server:
            self._follow(game, self._start_server())
        self._check(game.ticket.address)
        game.connect()
        return game

    def rematch(self, game: RemoteGame) -> RemoteGame:
        """The game after this one, once both players have asked for it."""
        old, token = game.ticket, tokens.rematch_token(game.ticket.token)
        known = [it for it in self._kept() if it.ticket.token == token]
        ticket = Ticket(old.address, token, old.own_server, None, old.secret, old.is_host, mode=old.mode)
        ticket.side, ticket.title, ticket.stock = old.side and OTHER[old.side], old.title, old.stock
        ticket.company = Company("away")
        following = self.open(known[0]) if known else self._begin(ticket)
        self.endings.seen.add(game)
        self._tidy(game)
        return following

    def invites(self, game: RemoteGame) -> list[Invite]:
        """A host's: one for each address at which the server may be found, the likeliest first."""
        ticket = game.ticket
        addresses = self.server.addresses() if ticket.own_server else [ticket.address]
        return [Invite(address, ticket.secret) for address in addresses] if ticket.is_host and ticket.secret else []

    def poll(self) -> list[RemoteGame]:
        """Call it often. Returns the games of which something was heard."""
        opened = [game for game in self._games.values() if game.is_open]
        troubled = self._watch_server([game for game in opened if game.ticket.own_server])
        heard = [game for game in opened if game.poll() or game in troubled]
        for game in opened:
            self.endings.look_at(game)
            if not (game.is_open or game.ticket.side):
                self._drop(game)
            elif game in heard:
                self._tidy(game)
        return heard

    def note_seen(self, game: RemoteGame) -> None:
        """The player leaves the screen that showed its result."""
        self.endings.seen.add(game)
        if has_a_rematch(game):
            game.close()
        self._tidy(game)

    def forget(self, game: RemoteGame) -> None:
        """Delete its ticket, and so give its seat up for good. Its replay stays, if a guest came. Raises `OSError`."""
        game.take_leave()
        game.close()
        if unmet := game.contact.other == "invited":  # otherwise the friend may still come to hear of the end
            self._stop_unused_server()
        if file := game.keeper.file:
            if game.ticket.result and unmet:
                game.keeper.replay_path.unlink(missing_ok=True)
            file.delete()
            del self._games[file.path]
            game.keeper.file = None

    def close(self) -> None:
        for game in list(self._games.values()):
            unseated = game.is_open and not game.ticket.side
            if self.endings.is_done_with(game):
                game.take_leave()
            game.close()
            if unseated:
                self._drop(game)
            self._tidy(game)
        self.server.stop()

    def _all(self) -> list[RemoteGame | SaveError]:
        return self.look_again() if self._listed is None else self._listed

    def _kept(self) -> list[RemoteGame]:
        """Also those that are done with."""
        return [it for it in self._all() if isinstance(it, RemoteGame) and it.keeper.file]

    def _tidy(self, game: RemoteGame) -> None:
        """Its keeper writes the files again at any news, such as a wish for a rematch."""
        if game.keeper.file and self.endings.is_done_with(game):
            with suppress(OSError):
                game.keeper.file.delete()
        elif game in self.endings.seen:
            game.keep_seen()

    def _drop(self, game: RemoteGame) -> None:
        with suppress(OSError):  # then it stays in the list
            self.forget(game)

    def _watch_server(self, own: list[RemoteGame]) -> list[RemoteGame]:
        """Returns these games if the server's trouble has changed."""
        if any(game.connected for game in own):  # perhaps to the server of another window with the same folder
            self.server.trouble = None
            return []
        before = str(self.server.trouble)
        if own:
            self.server.watch()
        for game in own:
            if game.ticket.address != self.server.start():
                self.open(game)
        return own if str(self.server.trouble) != before else []

    def _stop_unused_server(self) -> None:
        if not any(it.ticket.own_server and it.is_open for it in self._games.values()):
            self.server.stop()

    def _follow(self, game: RemoteGame, address: Address) -> None:
        if game.ticket.address != address:
            game.close()
            game.ticket.address = address

    def _begin(self, ticket: Ticket) -> RemoteGame:
        file, listed = TicketFile(), self._all()
        game = self._games[file.path] = self.open(RemoteGame(ticket, file))
        listed.insert(0, game)
        return game

    def _start_server(self) -> Address:
        own = (it.ticket for it in self._kept() if it.ticket.own_server)
        return self.server.start(None if self.server.is_on else next((it.address.port for it in own), None))

    def _check(self, address: Address) -> None:
        if self.server.host and is_loopback(self.server.host) and not is_loopback(address.host):
            raise Refused("kept_local", f"the game was started on {self.server.host}, so it calls no other machine")
