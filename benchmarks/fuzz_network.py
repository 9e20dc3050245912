"""The fuzzer's readers of what comes over the network. No socket is opened."""

import json
from collections import deque
from functools import cache
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

import msgspec

from benchmarks.damage import damaged_bytes, damaged_tree
from game import VERSION
from game.match.modes import mode_named
from game.net.address import LOOPBACK, Address
from game.net.client import remote_game
from game.net.client.remote_game import RemoteGame
from game.net.client.ticket import Ticket, TicketFile
from game.net.messages import Act, Command, Company, Done, FromClient, Hello, Offer, Resign
from game.net.server import offers, reception, telling
from game.net.server.game import Game
from game.net.server.journal import Entry, line_of
from systems.refusal import Refused

TOKEN = "t" * 32
_MOVES_BEFORE, _MOVES_AFTER = 8, 8


def _new_game(offer: Offer) -> Game:
    with patch("game.net.server.game.secret_seed", lambda: 1):
        return Game(offer, mode_named(offer.mode).content(), Entry())


def _any_act(game: Game) -> tuple[Any, Act]:
    assert game.match
    side = game.match.to_act[0]
    action = json.loads(msgspec.json.encode(game.match.ask(side, "recruit").decide()))
    return side, Act(1, len(game.match.events(side)), action)


@cache
def story(mode: str, drafted: bool = False) -> tuple[Any, ...]:
    """What a server says to blue, who comes back in mid-game and resigns a little later. All is plain data."""
    game = _new_game(Offer(mode, budget=130, field=1) if drafted else Offer(mode))
    told: list[object] = []
    if match := game.match:
        for _ in range(_MOVES_BEFORE):
            game.carry_out(*_any_act(game), "")
        telling.follow(match)
        for _ in range(_MOVES_AFTER):
            told = told or [telling.welcome(game, "blue", 10**6, Company("here"))]
            game.carry_out(*_any_act(game), "")
            told += telling.changes(match, "blue")
        game.carry_out("blue", Resign(1), "")
        told += [telling.whole(match), *telling.changes(match, "blue"), Done(1)]
    else:
        told = [telling.welcome(game, "blue", 0, Company("here", game.drafting))]
    return tuple(json.loads(msgspec.json.encode(told)))


def numbered(messages: Any) -> list[bytes]:
    return [json.dumps(it).encode() for it in enumerate(messages)]


def damaged_story(mode: str, chance: Random) -> list[bytes]:
    """It ends with the damaged message, or with the end of the game if that was the replay."""
    told = story(mode, mode == "hex" and chance.random() < 0.15)
    [index] = chance.choices(range(len(told)), [{"welcome": 6, "whole": 3}.get(it["say"], 1) for it in told])
    lines = numbered([*told[:index], damaged_tree(told[index], chance), *told[index + 1 :]])
    if chance.random() < 0.1:
        lines[index] = damaged_bytes(lines[index], chance)
    return lines if told[index]["say"] == "whole" else lines[: index + 1]


class Feed:
    """In place of a `Link`."""

    def __init__(self) -> None:
        self.lines: deque[bytes | Refused] = deque()

    def take(self, seconds: float = 0) -> bytes | Refused | None:
        return self.lines.popleft() if self.lines else None

    def send(self, data: bytes = b"") -> None:
        pass

    drop = close = has_worked = send

    def tell(self, game: RemoteGame, lines: list[bytes]) -> None:
        with patch.object(remote_game, "Link", lambda *_: self):
            game.connect()
        self.lines = deque(lines)
        while self.lines and game.is_open:
            game.poll()


def from_server(mode: str, chance: Random, path: Path) -> str | None:
    """Whatever was said, the ticket must open again, and the game go on once the server is sane."""
    file, feed = TicketFile(path), Feed()
    file.delete()
    game = RemoteGame(Ticket(Address(LOOPBACK), TOKEN, side="blue", mode=mode), file)
    with patch("game.net.client.keeping.replays_folder", lambda: path.parent):
        game.keeper.replay_path.unlink(missing_ok=True)
        feed.tell(game, damaged_story(mode, chance))
        trouble = game.trouble
        game.close()
        game = RemoteGame(file.read(), file)
        game.send(Resign)
        feed.tell(game, numbered(story(mode)))
    assert game.connected, game.trouble
    assert game.ticket.result, "the end was not heard of"
    assert file.read() == game.ticket
    return trouble and trouble.message


def from_client(mode: str, chance: Random, path: Path) -> str | None:
    scenario = json.loads(msgspec.json.encode(mode_named(mode).scenario()))
    game = _new_game(Offer(mode))
    side, act = _any_act(game)
    sound: FromClient = chance.choice([Hello(VERSION, TOKEN, Offer(mode, scenario=scenario)), act])
    line = json.dumps(damaged_tree(json.loads(msgspec.json.encode(sound)), chance)).encode()
    try:
        message = reception.message_in(line if chance.random() < 0.8 else damaged_bytes(line, chance))
        if isinstance(message, Hello) and message.offer:
            msgspec.json.encode(telling.welcome(_new_game(offers.checked(message.offer)), "blue", 0, Company()))
        elif isinstance(message, Command):
            line_of(game.carry_out(side, message, ""))
    except Refused as refusal:
        return refusal.message
    return None
