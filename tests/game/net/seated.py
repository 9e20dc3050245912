"""A windowless play screen at a real server, with an engine for the friend. The test lets time pass."""

import socket

import pytest

from game.net.client.friends import Friends
from game.net.messages import Draft, Sync
from game.screens.base import far_flow, friend_watch
from tests.game.net.serving import PATIENCE, until
from tests.game.screens.reading import WIDE, reader
from tests.game.screens.real_stage import on_real_stage

__all__ = ["reader", "seated"]


class Seated:
    def __init__(self, window, friend, invite):
        self.window, self.friend, self.now = window, friend, 0.0
        self.shell, self.lobby = window.shell, window.lobby
        self.lobby.hosts_on = "127.0.0.1", 0
        self.game = self.lobby.friends.join(invite)
        until(lambda: self.game.connected, self.game)
        if self.game.hiring:
            friend.own("act", action={"do": "draft", "squad": ["shieldbearer"]})
            self.game.send(lambda number: Draft(number, ("poacher",)))
            until(lambda: self.game.seat, self.game)
        self.lobby.play_remote(self.game)

    @property
    def screen(self):
        return self.shell.screen

    @property
    def strip(self):
        labels = self.window.labels
        return labels["friend_state"], labels.get("friend_note")

    @property
    def cues(self):
        played = [call.args[0] for call in self.shell.sound.play.call_args_list]
        return [it for it in played if it in ("your_turn", "arrival", "victory", "defeat", "refuse")]

    def frame(self, seconds=0.0):
        """As the window's loop, but that no animation ends."""
        self.now += seconds
        self.lobby.update()
        self.shell.top.update(seconds)
        if not self.shell.stage.timeline.busy:
            self.screen.update_stage()

    def hear(self):
        """All that the server has said so far."""
        until(lambda: self.game.connected and not self.game.contact.sending, self.game)
        self.game.say(Sync(number := self.game.synced + 1))
        until(lambda: self.game.synced == number, self.game)
        self.frame()

    def rest(self):
        self.hear()
        while self.shell.top.busy:
            self.shell.stage.timeline.finish()
            self.frame()
        self.frame()

    def go_offline(self):
        """It keeps trying a port on which nothing listens."""
        self._address = self.game.ticket.address
        self.game.close()
        self.game.ticket.address = type(self._address)("127.0.0.1", self.closed_port)
        self.game.connect()
        self.frame()

    def go_online(self):
        self.game.close()
        self.game.ticket.address = self._address
        self.game.connect()

    def restart(self):
        """Offline, from what is on the disk."""
        self.lobby.friends.close()
        self.lobby._friends = Friends("127.0.0.1", 0)
        [self.game] = self.lobby.friends.games()
        self.lobby.play_remote(self.game)
        self.frame()


@pytest.fixture
def seated(reader, server, bot, monkeypatch):
    made = []

    def sit(mode, side="blue", size=WIDE, language="en", **offer):
        friend, window = bot(), reader(size, language)
        invite = friend.ask("host", server=server.url, mode=mode, side="red" if side == "blue" else "blue", **offer)
        on_real_stage(window, monkeypatch)
        monkeypatch.setattr(friend_watch, "perf_counter", lambda: made[-1].now if made else 0.0)
        made.append(Seated(window, friend, invite["invite"]))
        made[-1].closed_port = unheard.getsockname()[1]
        made[-1].rest()
        return made[-1]

    monkeypatch.setattr(far_flow, "_SECONDS_AN_INPUT_WAITS", PATIENCE)
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        yield sit
        for it in made:
            it.lobby.close()
