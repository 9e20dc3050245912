"""Nobody gets into a server of our own, or stalls it."""

import json
import socket
from contextlib import ExitStack
from types import SimpleNamespace

import msgspec
import pytest
from websockets.exceptions import InvalidStatus

from game.net import tokens
from game.net.address import read_address
from game.net.client import remote_game
from game.net.limits import Rate
from game.net.messages import Changed
from game.net.server import peer, reception, table, telling
from tests.game.net import calling
from tests.game.net.serving import PATIENCE, until

call = calling.call
DUEL, SKIRMISH = {"mode": "duel"}, {"mode": "skirmish"}
END_TURN = {"do": "end_turn"}
PADDING = msgspec.Raw(b'"%b"' % (b"x" * 500_000))
LAST_DONE = {"say": "done", "number": 80}
SYNC = {"say": "sync", "number": 1}


@pytest.fixture
def lines():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def guarded(tmp_path, lines):
    """Starts a server with other limits. Ask for it before the clients, so that they leave first."""
    return lambda **limits: SimpleNamespace(url=lines.enter_context(calling.server_on_a_thread(tmp_path, **limits)))


def plays_on(players):
    before = players[0].view["round"]
    for it in players:
        it.own("act", action=END_TURN)
    return players[0].view["round"] == before + 1


def seated(call, url, offer=DUEL):
    caller = call(url).hello(offer=offer)
    caller.hear("welcome")
    return caller


# No token, no view


@pytest.mark.parametrize(
    "first",
    [
        *("", "hello", b"\xff\x00", "null", "[" * 30_000, '{"version":"1.1.0","x":' + "[" * 30_000),
        {"say": "resign", "number": 1},
        {"say": "resign", "number": 1, "version": remote_game.VERSION},
        {"say": "hello", "version": remote_game.VERSION},
        {"say": "hello", "version": remote_game.VERSION, "token": "../" * 12},
        {"say": "hello", "version": "9" * 5000 + ".0.0", "token": "x" * 32},
    ],
    ids=lambda it: str(it)[:50],
)
def test_whoever_does_not_begin_with_a_hello_gets_a_refusal_and_nothing_else(server, call, first):
    assert call(server.url).say(first).hello(offer=DUEL).refusal()[0] == "bad_message"


def test_only_a_seats_own_token_gets_its_view(server, call):
    token = seated(call, server.url).token
    keys = tokens.seat_key(token), tokens.invite_key(tokens.secret_of(token))  # as in the file's name
    for wrong in token[:-1], token.swapcase(), tokens.rematch_token(token), *keys:
        assert call(server.url).hello(token=wrong).say(SYNC).refusal()[0] == "unknown_token"
    assert call(server.url).hello(token=token).hear("welcome")["side"] == "blue"


def test_a_guest_cannot_act_for_the_host(server, call):
    host = seated(call, server.url, SKIRMISH)
    guest = call(server.url).hello(secret=tokens.secret_of(host.token))
    assert guest.hear("welcome")["side"] == "red"
    act = {"say": "act", "number": 1, "known": 0, "action": END_TURN, "side": "blue"}
    assert guest.hello(token=host.token).say(act).hear("done")["refusal"]["code"] == "not_your_turn"
    guest.say({"say": "resign", "number": 2, "side": "blue"})
    assert host.hear("changed")["update"]["status"]["result"] == {"winner": "blue", "reason": "resigned"}


def test_guessing_is_slowed_and_hinders_nobody_who_has_a_seat(guarded, call, pair, bot):
    server = guarded(guesses=Rate(3, 1e-4))
    players, waiting = pair(server, "skirmish"), seated(call, server.url)
    used, unused = (tokens.secret_of(it.token) for it in (players[0], waiting))
    codes = [call(server.url).hello(secret=it).refusal()[0] for it in (used, 1, 2, 3, unused)]
    assert codes == ["bad_invite"] * 3 + ["slow_down"] * 2
    back = bot()
    back.ask("rejoin", server=server.url, token=players[1].token)
    assert plays_on([players[0], back])


def test_a_bad_offer_does_not_tell_whether_its_invite_is_taken(call, monkeypatch, tmp_path):
    monkeypatch.setattr(tokens, "secret_of", lambda token: 5)
    with calling.server_on_a_thread(tmp_path) as url:
        seated(call, url).connection.close()
        assert call(url).hello(offer={"mode": "chess"}).refusal()[0] == "unknown_mode"
        assert call(url).hello(offer=DUEL).refusal()[0] == "bad_token"


@pytest.mark.parametrize(
    ("step", "who"),
    [((0, -1, 5), "you"), ((-1, 9, 0), "you"), ((0, 9, 0), "whoever runs the server"), ((0, 0, 1), None)],
)
def test_another_version_is_told_who_should_update(server, bot, monkeypatch, step, who):
    invite, ours = bot().ask("host", server=server.url, mode="duel")["invite"], remote_game.VERSION
    other = ".".join(str(max(0, int(it) + by)) for it, by in zip(ours.split("."), step, strict=True))
    with monkeypatch.context() as patch:
        patch.setattr(remote_game, "VERSION", other)
        error = bot().try_to("join", invite=invite).get("error")
    assert error == (who and f"your game is version {other} and the server is {ours}: {who} should update")
    assert not who or bot().ask("join", invite=invite)


# The limits


def test_a_message_has_64_kib(server, call, pair):
    players, caller = pair(server, "skirmish"), seated(call, server.url)
    assert caller.say(json.dumps(SYNC).ljust(65536)).hear("sync")
    caller.say(json.dumps(SYNC).ljust(65537)).rest()
    assert caller.connection.close_code == 1009
    assert "limit of 65536 bytes" in caller.connection.close_reason
    assert plays_on(players)


def test_too_many_messages_are_refused(server, call, pair):
    players, caller = pair(server, "skirmish"), seated(call, server.url)
    *answers, last = caller.say(*({"say": "undo", "number": it} for it in range(1, 2000))).rest()
    assert last == {
        "say": "refusal",
        "code": "too_fast",
        "message": "the server takes 30 messages a second from a client",
    }
    assert len(answers) >= 60
    assert plays_on(players)


def test_too_many_bytes_are_refused_in_words(server, call, pair):
    players, caller = pair(server, "skirmish"), seated(call, server.url)
    for _ in range(12):
        caller.say(json.dumps(SYNC).ljust(60_000))
    caller.rest()
    assert caller.connection.close_reason == "the server takes 64 KiB a second from a client"
    assert plays_on(players)


def test_a_fast_bot_is_never_refused(server, pair, monkeypatch):
    host, _ = pair(server, "skirmish")
    monkeypatch.setattr(remote_game, "_PASSING", ())  # or it would try again, and hide a refusal
    for _ in range(45):
        host.own("act", action={"do": "move", "from": "b2", "to": "b4"})
        host.own("undo")
    assert host.events == []


def test_connections_and_games_are_counted(guarded, call, pair, bot):
    server = guarded(games=2, connections=4)
    players, third = pair(server, "skirmish"), seated(call, server.url)
    assert call(server.url).hello(offer=DUEL).refusal() == ("no_room", "the server holds 2 games, and takes no more")
    call(server.url).hello(token=third.token).hear("welcome")
    assert bot().refusal("host", server=server.url, mode="duel") == "the server has 4 connections, and takes no more"
    assert plays_on(players)


def test_sockets_that_never_speak_are_counted_too(guarded, call, lines, monkeypatch):
    monkeypatch.setattr("game.net.server.listening.SECONDS_TO_GREET", 2 * PATIENCE)
    address = read_address(guarded(connections=1).url)
    sockets = [lines.enter_context(socket.create_connection((address.host, address.port), PATIENCE)) for _ in range(34)]
    assert sockets[-1].recv(1) == b""
    sockets[-2].sendall(b"GET / HTTP/1.1\r\nHost: x\r\n\r\n")
    assert sockets[-2].recv(12) == b"HTTP/1.1 426"


def test_a_seats_fourth_connection_ends_its_first(server, call):
    first = seated(call, server.url)
    for _ in range(3):
        assert first.say(SYNC).hear("sync")
        call(server.url).hello(token=first.token).hear("welcome")
    assert first.refusal() == ("crowded", "this seat is open in too many places")


def test_a_game_that_has_outgrown_its_file_can_only_be_resigned(guarded, call, pair, monkeypatch):
    server = guarded()
    monkeypatch.setattr(table, "MOST_GAME_BYTES", 10_000)
    players, host = pair(server, "skirmish"), seated(call, server.url, {"mode": "hex"})
    refusal = host.say({"say": "undo", "number": 1}).hear("done")["refusal"]
    assert (refusal["code"], refusal["message"][-20:]) == ("too_long", "can only be resigned")
    assert "refusal" not in host.say({"say": "resign", "number": 2}).hear("done")
    assert plays_on(players)


def test_a_silent_client_is_sent_away(guarded, call, monkeypatch):
    monkeypatch.setattr(reception, "SECONDS_TO_GREET", 0.05)
    assert call(guarded().url).refusal() == ("no_greeting", "a client must say hello within 0.05 s")


@pytest.mark.parametrize("origin", ["https://example.org", "null"])
def test_a_web_page_is_refused(server, call, origin):
    with pytest.raises(InvalidStatus) as raised:
        call(server.url, origin=origin)
    assert raised.value.response.status_code == 403
    assert b"invalid Origin header" in raised.value.response.body


@pytest.mark.parametrize(("limit", "value"), [("MOST_REPLY_BYTES", 200_000), ("SECONDS_TO_READ", 1)])
def test_a_client_that_never_reads_holds_up_nobody_and_is_dropped(guarded, call, monkeypatch, limit, value):
    monkeypatch.setattr(peer, "SECONDS_TO_READ", 10 * PATIENCE)
    monkeypatch.setattr(peer, "MOST_REPLY_BYTES", 2**30)
    monkeypatch.setattr(peer, limit, value)
    monkeypatch.setattr(reception, "MESSAGES", Rate(1000, 1000))
    monkeypatch.setattr(telling, "changes", lambda match, side: [Changed(PADDING)] * (side == "red"))
    address = read_address(guarded().url)
    host, line = seated(call, address.url, SKIRMISH), socket.create_connection((address.host, address.port))
    call(address.url, sock=line, max_queue=1).hello(secret=tokens.secret_of(host.token))
    assert host.hear("company")["other"] == "here"
    move = {"say": "act", "known": 0, "action": {"do": "move", "from": "b2", "to": "b4"}}
    for number in range(1, 80, 2):
        host.say(move | {"number": number}, {"say": "undo", "number": number + 1})
    heard = []
    until(lambda: heard.append(host.next()) or ({"say": "company", "other": "away"} in heard and LAST_DONE in heard))
