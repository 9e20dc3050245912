"""A client at a mock server of our own, which talks nonsense."""

import json
import socket
import threading
from contextlib import ExitStack, suppress
from itertools import count

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from benchmarks.fuzz_network import TOKEN, Feed, numbered, story
from game.app.launch import _Recovery
from game.cli import remote
from game.net.address import LOOPBACK, Address
from game.net.client import link
from game.net.client.remote_game import RemoteGame
from game.net.client.ticket import Ticket, TicketFile
from game.net.limits import MOST_REPLY_BYTES
from game.net.messages import Resign
from game.screens.menus.failure import FailureScreen
from game.storage.archive import replays_folder
from tests.game.net.serving import PATIENCE, until
from tests.game.screens.reading import reader
from tests.game.screens.real_stage import on_real_stage

__all__ = ["reader"]
HERE = {"say": "company", "other": "here"}


class Mock:
    """After each hello it says its `lines`, and then reads nothing more."""

    def __init__(self, stack, lines):
        self.lines, self.said, self.visits, self._over = lines, 0, 0, threading.Event()
        server = serve(self._talk, LOOPBACK, 0, compression=None, close_timeout=0, max_queue=1)
        self.address = Address(LOOPBACK, server.socket.getsockname()[1])
        threading.Thread(target=server.serve_forever, daemon=True).start()
        stack.callback(server.shutdown)
        stack.callback(self._over.set)

    def _talk(self, connection):
        with suppress(ConnectionClosed):
            connection.recv(PATIENCE)
            self.visits += 1
            for line in self.lines:
                connection.send(line)
                self.said += 1
            self._over.wait(PATIENCE)


@pytest.fixture
def stack():
    with ExitStack() as opened:
        yield opened


def joining(stack, address, **fields):
    game = RemoteGame(Ticket(address, TOKEN, secret=5, **fields), TicketFile())
    stack.callback(game.close)
    game.connect()
    return game


def fed(mode, messages):
    game = RemoteGame(Ticket(Address(LOOPBACK), TOKEN, side="blue", mode=mode), TicketFile())
    Feed().tell(game, numbered(messages))
    return game


def changed(message, path, value):
    """A copy. The path is such as `updates/0/since`."""
    copy = table = json.loads(json.dumps(message))
    *steps, last = (int(it) if it.lstrip("-").isdigit() else it for it in path.split("/"))
    for step in steps:
        table = table[step]
    table[last] = value
    return copy


def welcome(mode="duel"):
    return story(mode)[0]


def whole(mode):
    return next(it for it in story(mode) if it["say"] == "whole")


# On the line


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        (lambda: ["<html>"], "nonsense"),
        (lambda: [b"\xff\x00\x1b[2J"], "nonsense"),
        (lambda: ['[0,{"say":"welcome","x":' + "[" * 10**5], "nonsense"),
        (lambda: [json.dumps([1, welcome()])], "nonsense"),
        (lambda: numbered([HERE]), "nonsense"),
        (lambda: numbered([changed(welcome(), "updates/0/since", 3)]), "nonsense"),
        (lambda: numbered([changed(welcome(), "mode", "../../duel")]), "nonsense"),
        (lambda: numbered([changed(welcome(), "stock", "../x")]), "nonsense"),
        (lambda: [" " * (MOST_REPLY_BYTES + 1)], "cut_off"),
        (list, "cut_off"),
    ],
    ids=["text", "binary", "nested", "skipped", "unwelcomed", "gap", "mode", "stock", "huge", "silence"],
)
def test_nonsense_leaves_the_ticket_as_it_was_and_the_game_goes_on_after_it(stack, monkeypatch, lines, code):
    monkeypatch.setattr(link, "_SECONDS_TO_BE_WELCOMED", PATIENCE if lines() else 0.1)
    server = Mock(stack, lines())
    game = joining(stack, server.address)
    until(lambda: game.trouble, game)
    assert (game.trouble.code, game.trouble.message.isprintable()) == (code, True)
    assert game.keeper.file.read() == Ticket(server.address, TOKEN, secret=5)
    server.lines = numbered([welcome()])
    until(lambda: game.connected, game)
    assert game.seat.view.turn == 4


def test_the_engine_names_the_nonsense_and_keeps_the_game_in_hand(stack, bot, monkeypatch):
    monkeypatch.setattr(remote, "PATIENCE", 1)
    it, url = bot(), Mock(stack, ["<html>"]).address.url
    it.ask("new", mode="skirmish")
    until(lambda: "makes no sense" in it.refusal("rejoin", server=url, token=TOKEN))
    assert it.ask("view", side="blue")["view"]["round"] == 1


def test_a_refusal_stays_one_line_of_text(stack, bot):
    refusal = {"say": "refusal", "code": "{0}", "message": "\x1b[2J{0}\n<b>\u202e"}
    url = Mock(stack, numbered([refusal])).address.url
    assert bot().refusal("rejoin", server=url, token=TOKEN) == "\\x1b[2J{0} <b>\\u202e"


def test_a_redirect_is_not_followed(stack):
    elsewhere = Mock(stack, numbered([welcome()]))
    listener = stack.enter_context(socket.create_server((LOOPBACK, 0)))
    listener.settimeout(PATIENCE)
    game = joining(stack, Address(*listener.getsockname()))
    line = stack.enter_context(listener.accept()[0])
    assert line.recv(4096).startswith(b"GET /")
    line.sendall(f"HTTP/1.1 302 Found\r\nLocation: {elsewhere.address.url}\r\nContent-Length: 0\r\n\r\n".encode())
    line.shutdown(socket.SHUT_WR)
    until(lambda: game.trouble or game.connected, game)
    assert (game.connected, elsewhere.visits) == (False, 0)


def test_a_port_that_never_answers_is_given_up(stack, monkeypatch):
    monkeypatch.setattr(link, "_SECONDS_TO_CONNECT", 0.1)
    game = joining(stack, Address(*stack.enter_context(socket.create_server((LOOPBACK, 0))).getsockname()))
    until(lambda: game.trouble, game)
    assert game.trouble.code == "unreachable"


def endless(message):
    yield json.dumps([0, welcome()])
    yield from (json.dumps([serial, message]) for serial in count(1))


def test_endless_talk_waits_on_the_line_and_holds_up_no_poll(stack):
    server = Mock(stack, endless(HERE))
    game = joining(stack, server.address)
    until(lambda: server.said > 5000 and len(game._link._waiting) >= 1000)
    assert len(game._link._waiting) == 1000
    assert game.poll()


def test_the_engine_gives_up_on_endless_talk(stack, bot, monkeypatch):
    it = bot()
    it.ask("rejoin", server=Mock(stack, endless(HERE)).address.url, token=TOKEN)
    monkeypatch.setattr(remote, "PATIENCE", 0.2)
    assert "has not answered" in it.refusal("view", side="blue")


def test_a_server_that_never_reads_does_not_hang_the_sender(stack, monkeypatch):
    game = joining(stack, Mock(stack, numbered([welcome()])).address)
    until(lambda: game.connected, game)
    monkeypatch.setattr(link, "_SECONDS_TO_SEND", 0.1)
    first, sender = game._link._connection, threading.Thread(daemon=True)
    sender.run = lambda: [game._link.send(b" " * 500_000) for _ in range(60) if game._link._connection is first]
    sender.start()
    sender.join(PATIENCE / 4)
    assert not sender.is_alive()


# Well-typed, but absurd


@pytest.mark.parametrize(
    ("mode", "path", "value", "cause"),
    [
        ("skirmish", "view/units/0/at", "i1", "off the board"),
        ("skirmish", "view/units/0/max_hp", 100, "out of range"),
        ("skirmish", "events/0/to", "", "off the board"),
        ("skirmish", "status/to_act", ["blue"] * 3, "contradicts"),
        ("skirmish", "view/units", welcome("skirmish")["updates"][-1]["view"]["units"] * 2, "share a cell"),
        ("duel", "view/visible", ["a1"] * 1001, "list is too long"),
        ("duel", "events/0/view/ridges/0", "j1", "off the board"),
        ("duel", "view/supply/blue", 2**40, "out of range"),
        ("hex", "view/terrain/files", 27, "too large"),
        ("hex", "view/units/0/at", "l1", "off the board"),
        ("hex", "view/units/0/profile/title", "x" * 4097, "text is too long"),
        ("hex", "view/units/0/profile/tier", 10**9, "out of range"),
        ("hex", "view/sequence", ["x" * 4000] * 300, "too large"),
    ],
    ids=lambda it: str(it)[:30],
)
def test_what_no_screen_could_draw_is_refused(mode, path, value, cause):
    game = fed(mode, [changed(welcome(mode), f"updates/-1/{path}", value)])
    assert cause in game.trouble.message
    assert game.seat is None


def test_two_bosses_may_each_have_changed_the_largest_field():
    assert fed("hex", [changed(welcome("hex"), "updates/-1/view/terrain/changed", [["a1", "w"]] * 1352)]).connected


def test_events_do_not_pile_up_for_ever():
    first = welcome("skirmish")["updates"][-1]
    events = [{"type": "died", "unit": "x" * 4000, "at": "a1"}] * 250
    more = [{"say": "changed", "update": first | {"since": 1 + 250 * it, "events": events}} for it in range(10)]
    game = fed("skirmish", [welcome("skirmish"), *more])
    assert "more than a game can hold" in game.trouble.message
    assert len(game.seat.events()) == 1 + 8 * 250


def test_no_number_from_the_server_spoils_the_ticket():
    game = fed("duel", [changed(welcome(), "done", 2**53 - 1), {"say": "done", "number": 2**53 - 1}])
    game.send(Resign)
    assert game.keeper.file.read().unconfirmed == Resign(2**52 + 1)


def test_a_replay_is_kept_only_of_this_game_and_once_it_is_over():
    assert "another game" in fed("duel", [welcome(), whole("hex")]).trouble.message
    assert fed("duel", [whole("duel"), welcome()]).whole is None
    fed("duel", [welcome(), whole("duel")])
    assert not list(replays_folder().glob("*"))
    game = fed("duel", story("duel"))
    assert list(replays_folder().glob("*")) == [game.keeper.replay_path]


def test_a_small_replay_that_would_fill_the_memory_is_refused():
    steps = [*whole("skirmish")["game"]["steps"], *({"put": [[["game", f"{it}"], 0]]} for it in range(7000))]
    assert "too large" in fed("skirmish", [changed(whole("skirmish"), "game/steps", steps)]).trouble.message


def test_a_position_on_which_the_screen_fails_is_forgotten(reader, monkeypatch):
    window, game = reader(), fed("duel", [welcome()])
    on_real_stage(window, monkeypatch)
    file = game.keeper.file
    assert RemoteGame(file.read(), file).seat
    monkeypatch.setattr(game.seat, "follow", lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError) as raised:
        window.lobby.play_remote(game)
    _Recovery(window.lobby)(raised.value)
    assert isinstance(window.shell.screen, FailureScreen)
    assert game.seat is RemoteGame(file.read(), file).seat is None
    Feed().tell(game, numbered([welcome()]))
    window.lobby.play_remote(game)
    assert window.shell.screen.view == game.seat.view
