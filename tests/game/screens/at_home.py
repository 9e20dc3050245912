"""A player with a window's lobby and screens, who plays friends on the loopback address."""

import pytest

from game import locale
from game.net.address import LOOPBACK
from tests.game.net.serving import until
from tests.game.screens.windowless import Windowless


class Player(Windowless):
    def __init__(self, monkeypatch, size, language):
        super().__init__(monkeypatch, size, language)
        self.lobby.hosts_on = LOOPBACK, 0
        self.lobby.open_last()

    def poll(self):
        """A frame."""
        self.lobby.update()
        self.shell.top.update(0.1)
        self.shell.stage.timeline.finish()

    @property
    def top(self):
        return type(self.shell.top).__name__

    @property
    def labels(self):
        return {it.id: " ".join(it.lines) for it in self.plan.texts if it.id}

    @property
    def controls(self):
        return {it.id: it.text for it in self.plan.controls}

    @property
    def game(self):
        return self.lobby.remote

    def wait_for(self, top):
        until(lambda: self.top == top, self)

    def host(self, server, *choices):
        """Returns the invite. With no `server` it hosts on this computer."""
        self.shell.change_settings(server_url=server.url if server else "", hosts_on_server=bool(server))
        self.lobby.open_menu()
        self.tap("friends", "host", *choices, "start")
        self.wait_for("InviteSheet")
        return self.controls["invite"]

    def join(self, invite):
        self.lobby.open_menu()
        self.tap("friends", "join")
        self.type(invite)
        self.tap("accept")

    def type(self, text):
        for letter in text:
            self.shell.top.type_in(letter)

    def open_list(self):
        """Returns the note of each game with a friend."""
        self.shell.close_dialog()
        self.lobby.open_menu()
        self.tap("games")
        return self.notes

    @property
    def notes(self):
        labels = self.labels
        rows = [id for id in self.controls if id.startswith("open:")]
        return [labels[f"{id}:note"] for id in rows if labels[f"{id}:details"].startswith("With a friend")]


@pytest.fixture
def launch(monkeypatch):
    """Each launch quits the one before it."""
    monkeypatch.setattr(locale, "_language", "en")  # so that it is put back
    players = []

    def start(size=(1280, 720), language="en"):
        while players:
            players.pop().lobby.close()
        players.append(Player(monkeypatch, size, language))
        return players[-1]

    yield start
    for player in players:
        player.lobby.close()
