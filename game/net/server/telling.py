"""What a seat is told of a game. All of it comes from that side's view and events, until the game has ended."""

from bisect import bisect_left, bisect_right
from itertools import accumulate, chain
from typing import Any

import msgspec
from msgspec import Raw

from components.core import SIDES, Side
from game.match.match import Match
from game.match.replay import Replay
from game.match.seat import Status, Update
from game.net.limits import MOST_PLAYED_BACK_BYTES
from game.net.messages import Changed, Company, Market, Welcome, Whole
from game.net.server.game import Game
from game.net.server.offers import versus_of
from game.storage import saves
from game.storage.migrations import SavedGame

MOST_PLAYED_BACK = 24
"""Of the changes that a client has missed. It jumps over those before them."""


def welcome(game: Game, side: Side, known: int, company: Company) -> Welcome:
    offer, updates, market = game.offer, [], None
    if game.match:
        updates = _catching_up(game.match, side, known)
    else:
        market = Market(offer.budget or 0, offer.field or 0, _raw(game.content))
    done, told, about = game.answers.last.get(side, 0), tuple(map(_raw, updates)), game.scenario
    return Welcome(offer.mode, side, about.title, offer.stock or "", done, company, told, market, about.description)


def follow(match: Match) -> None:
    for side in SIDES:
        match.seat(side).follow()


def changes(match: Match, side: Side) -> list[Changed]:
    """Since the last call, or since `follow`."""
    return [Changed(_raw(update)) for update in iter(match.seat(side).next_update, None)]


def whole(match: Match) -> Whole:
    assert match.result
    game = SavedGame(match.mode.name, match.seed, match.scenario, {}, match.history.steps)
    return Whole("hexfall-save", saves.VERSION, _raw(game))


def _catching_up(match: Match, side: Side, known: int) -> list[Update[Any, Any]]:
    seat, replay = match.seat(side), Replay(match, side)
    counts, last = list(accumulate(map(len, replay.events))), replay.last
    first = max(0, bisect_right(counts, known) - 1)
    has_begun = versus_of(match.mode).has_begun
    opening = bisect_left(range(last), True, first, key=lambda frame: has_begun(replay.view(frame)))
    played_back = min(MOST_PLAYED_BACK, MOST_PLAYED_BACK_BYTES // len(_raw(seat.view)))
    frames = sorted({first, opening, *range(max(first, last - played_back), last + 1)})
    meanwhile, updates = Status(seat.status.players, (), None, False), []
    for before, frame in zip([-1, *frames], frames, strict=False):
        events = tuple(chain.from_iterable(replay.events[before + 1 : frame + 1]))
        view, status = (seat.view, seat.status) if frame == last else (replay.view(frame), meanwhile)
        skipped = frame == first or frame > before + 1
        updates.append(Update(counts[frame] - len(events), events, view, status, skipped))
    return updates


def _raw(value: object) -> Raw:
    return Raw(msgspec.json.encode(value))
