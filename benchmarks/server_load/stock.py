"""The games that the server holds at the start."""

from itertools import cycle
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from game.match.modes import Mode, mode_named
from game.match.puzzles import is_puzzle
from game.match.scenarios import action_from
from game.net import tokens
from game.net.messages import Offer
from game.net.server import journal
from game.net.server.game import Game
from game.net.server.place import Place
from tests.game.net.serving import any_action

MODES = "skirmish", "duel", "hex"
_PLAYED_A_MODE = 14


def offers_of(name: str) -> list[Offer]:
    mode = mode_named(name)
    return [Offer(name, stock=it.name) for it in mode.stock() if not is_puzzle(it.scenario(mode.content(), 0))]


def action_in(mode: Mode, view: Any, dice: Random) -> dict[str, Any]:
    return any_action({mode.rules.legal_key: msgspec.json.decode(msgspec.json.encode(mode.rules.legal(view)))}, dice)


def write_games(folder: Path, mode: str, count: int, dice: Random) -> list[tuple[str, str]]:
    """A few are played to the end, and each journal stops at any step of one. Returns the seats' tokens."""
    offers = cycle(offers_of(mode))
    played, seats = [_played(next(offers), dice) for _ in range(min(count, _PLAYED_A_MODE))], []
    # A long game stays longer, so more of a server's games are long ones.
    for game in dice.choices(played, [len(it.match.history.steps) for it in played], k=count):
        entry, pair = game.as_entry(), (tokens.new_token(), tokens.new_token())
        entry.steps = entry.steps[: dice.randrange(1, len(entry.steps))]
        journal.write(Place(folder, *map(tokens.seat_key, pair)).path, journal.opening_lines(game.offer, entry))
        seats.append(pair)
    return seats


def _played(offer: Offer, dice: Random) -> Game:
    game = Game(offer, mode_named(offer.mode).content(), journal.Entry())
    match = game.match
    while match.to_act:
        side = match.to_act[0]
        match.act(side, action_from(action_in(match.mode, match.view(side), dice), match.mode))
    return game
