"""Clients that record the bytes which they are sent: at a server's tables in this process, or through its socket."""

import json
from contextlib import suppress
from functools import partial

import msgspec
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from components.core import OTHER
from game import VERSION
from game.match.modes import mode_named
from game.net import tokens
from game.net.client import reading
from game.net.limits import Limits
from game.net.messages import Act, Changed, Done, Hello, Refusal, Sync, Welcome
from game.net.server.peer import refusal_of
from game.net.server.tables import Tables
from systems.refusal import Refused
from tests.game.net.serving import PATIENCE


class Recorder:
    def __init__(self, token):
        self.token, self.heard, self.messages = token, [], []
        self.sent, self.updates = 0, []

    def hear(self, data):
        self.heard.append(data)
        self.messages.append(message := reading.message_in(data)[1])
        if isinstance(message, Welcome):
            self.side, self.mode, self.sent = message.side, mode_named(message.mode), message.done
            self.updates += message.updates
        elif isinstance(message, Changed):
            self.updates.append(message.update)

    @property
    def latest(self):
        self.catch_up()
        return reading.update_in(self.updates[-1], self.mode, self.side)

    @property
    def known(self):
        return (it := self.latest).since + len(it.events)

    @property
    def legal(self):
        return json.loads(msgspec.json.encode(self.mode.rules.legal(self.latest.view)))

    def ask(self, command, *fields):
        """The code of the refusal, or None."""
        self.sent += 1
        return self.answer_to(command(self.sent, *fields))

    def answer_to(self, command):
        before = len(self.messages)
        self.say(command)
        (done,) = [it for it in self.messages[before:] if isinstance(it, Done) and not it.elsewhere]
        assert done.number == command.number
        return done.refusal and done.refusal.code

    def act(self, action):
        assert self.ask(Act, self.known, action) is None, action

    def catch_up(self):
        pass


class AtTable(Recorder):
    """It is the table's peer too."""

    def __init__(self, hall, token):
        super().__init__(token)
        self._hall = hall

    def send(self, message):
        self.hear(msgspec.json.encode((len(self.heard), message)))

    def refuse(self, refusal):
        self.send(refusal_of(refusal))

    def say(self, command):
        next_key = tokens.seat_key(tokens.rematch_token(self.token))
        self._hall.run(self.table.play(self, self.side, command, next_key, self._hall.tables.open_rematch))

    def leave(self):
        self._hall.run(self.table.leave(self, self.side))


class Hall:
    """A server's tables without its socket. `restart` forgets all but the files, as a kill does."""

    def __init__(self, folder, run):
        self.folder, self.run = folder, run
        self.restart()

    def restart(self, **limits):
        self.tables = Tables(self.folder, Limits(**limits), lambda mode: mode_named(mode).content())

    def journals(self, shelf="games"):
        return sorted((self.folder / shelf).glob("*.journal"))

    def sit(self, token, offer=None, secret=None, known=0):
        client, key = AtTable(self, token), tokens.seat_key(token)
        if offer:
            self.run(self.tables.open(offer, key, tokens.invite_key(tokens.secret_of(token))))
        elif secret:
            self.run(self.tables.join(tokens.invite_key(secret), key))
        client.table = self.tables.find(key)
        self.run(client.table.sit(client, key, known))
        return client


class OnSocket(Recorder):
    def __init__(self, url, token, offer=None, secret=None, known=0):
        super().__init__(token)
        self._connection = connect(url, proxy=None, max_size=None, max_queue=None).__enter__()
        self.say(Hello(VERSION, token, offer, secret, known))

    def say(self, message):
        self._connection.send(msgspec.json.encode(message), text=True)
        self.catch_up()

    def catch_up(self):
        """Raises `Refused` with the server's last word."""
        with suppress(ConnectionClosed):
            self._connection.send(msgspec.json.encode(Sync(0)), text=True)
        while True:
            self.hear(self._connection.recv(PATIENCE, decode=False))
            if isinstance(last := self.messages[-1], Refusal):
                self.leave()
                raise Refused(last.code, last.message)
            if isinstance(last, Sync):
                return

    def leave(self):
        self._connection.close()


def on_socket(server):
    return partial(OnSocket, server.url)


def seated(sit, offer):
    """Both players of a new game, by side. `sit` is a `Hall`'s, or `on_socket`."""
    host = sit(tokens.new_token(), offer)
    return {offer.side: host, OTHER[offer.side]: sit(tokens.new_token(), secret=tokens.secret_of(host.token))}
