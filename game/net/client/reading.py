"""Gives types to what a server has sent. None of it is trusted: each function may raise anything."""

from functools import cache
from typing import Any

import msgspec
from msgspec import Raw, Struct

from components.core import HUMAN, SIDES, Side
from game.match.match import Match
from game.match.modes import Mode, mode_named
from game.match.seat import Update
from game.net.messages import FromServer, Market, Whole
from game.storage import saves, trial
from game.storage.migrations import SavedGame

_MESSAGE = msgspec.json.Decoder(tuple[int, FromServer])


class Hiring(Struct, frozen=True):
    """What a squad is drafted from."""

    budget: int
    field: int
    content: Any


def message_in(data: bytes) -> tuple[int, FromServer]:
    return _MESSAGE.decode(data)


def update_in(raw: Raw, mode: Mode, side: Side) -> Update[Any, Any]:
    update: Update[Any, Any] = _decoder(mode.name).decode(raw)
    view, status = update.view, update.status
    if update.since < 0 or (view.side, view.result) != (side, status.result):
        raise ValueError("the update contradicts itself")
    if status.players != dict.fromkeys(SIDES, HUMAN):
        raise ValueError("the game is not between two people")
    mode.rules.legal(view)
    return update


def hiring_in(market: Market, mode: Mode) -> Hiring:
    drafting = mode.versus and mode.versus.drafting
    if not drafting or market.budget not in drafting.budgets:
        raise ValueError("there is no such draft")
    content: Any = msgspec.json.decode(market.content, type=drafting.content_type)
    drafting.check(drafting.any_squad(market.budget, content, 0), market.budget, content)
    return Hiring(market.budget, market.field, content)


def match_in(whole: Whole) -> Match:
    match = saves.rebuilt(msgspec.json.decode(whole.game, type=SavedGame), whole.version)
    trial.look_at(match)
    if not match.result:
        raise ValueError("the game is not over")
    return match


@cache
def _decoder(mode: str) -> msgspec.json.Decoder[Any]:
    rules, generic = mode_named(mode).rules, Update
    return msgspec.json.Decoder(generic[rules.view_type, rules.event_type])
