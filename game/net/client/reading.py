"""Gives types to what a server has sent. None of it is trusted: each function may raise anything."""

from collections.abc import Iterable
from functools import cache
from itertools import accumulate
from operator import getitem
from typing import Any

import msgspec
from msgspec import Raw, Struct

from components.core import HUMAN, SIDES, Side
from game.match.history import Step
from game.match.match import Match
from game.match.modes import Mode, mode_named
from game.match.seat import Update
from game.net.client.bounds import check_for
from game.net.messages import FromServer, Market, Whole
from game.storage import saves, trial
from game.storage.migrations import SavedGame
from systems.grids.cells import MOST_LINES, all_cells

_MOST_VIEW_BYTES, _MOST_COPIED = 1024 * 1024, 20_000_000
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
    if update.since < 0 or len(status.to_act) > len(SIDES) or (view.side, view.result) != (side, status.result):
        raise ValueError("the update contradicts itself")
    if status.players != dict.fromkeys(SIDES, HUMAN):
        raise ValueError("the game is not between two people")
    _check_sizes(view, update.events, mode)
    mode.rules.legal(view)
    return update


def _check_sizes(view: Any, events: Iterable[Any], mode: Mode) -> None:
    assert mode.versus
    lines = mode.versus.board(view)
    if not all(0 < it <= MOST_LINES for it in lines) or len(msgspec.json.encode(view)) > _MOST_VIEW_BYTES:
        raise ValueError("the position is too large")
    cells, check_event = frozenset(all_cells(*lines)), check_for(mode.rules.event_type)
    view_type: Any = mode.rules.view_type
    check_for(view_type)(view, cells)
    if len({unit.at for unit in view.units}) < len(view.units):
        raise ValueError("two units share a cell")
    for event in events:
        check_event(event, cells)


def hiring_in(market: Market, mode: Mode) -> Hiring:
    drafting = mode.versus and mode.versus.drafting
    if not drafting or market.budget not in drafting.budgets:
        raise ValueError("there is no such draft")
    content: Any = msgspec.json.decode(market.content, type=drafting.content_type)
    check_for(drafting.content_type)(content, ())
    drafting.check(drafting.any_squad(market.budget, content, 0), market.budget, content)
    return Hiring(market.budget, market.field, content)


def match_in(whole: Whole, mode: str = "") -> Match:
    """`mode` is the game's, if that is known yet."""
    game = msgspec.json.decode(whole.game, type=SavedGame)
    if mode not in ("", game.mode) or not mode_named(game.mode).versus:
        raise ValueError("it is another game")
    _check_effort(msgspec.json.decode(whole.game, type=SavedGame).steps)
    match = saves.rebuilt(game, whole.version)
    trial.look_at(match)
    if not match.result:
        raise ValueError("the game is not over")
    _check_sizes(match.view("all"), match.events("all"), match.mode)
    saves.encode(match)  # it is to be kept as a replay
    return match


def _check_effort(steps: Iterable[Step]) -> None:
    """Each change copies the tables on its path, so a few megabytes could ask for gigabytes. It uses the steps up."""
    state: dict[str, Any] = {}
    copied = 0
    for step in steps:
        for (*branch, key), value in (*step.put, *((path, None) for path in step.drop)):
            tables = list(accumulate(branch, getitem, initial=state))
            tables[-1][key] = value
            if (copied := copied + sum(map(len, tables))) > _MOST_COPIED:
                raise ValueError("the game is too large")


@cache
def _decoder(mode: str) -> msgspec.json.Decoder[Any]:
    rules, generic = mode_named(mode).rules, Update
    return msgspec.json.Decoder(generic[rules.view_type, rules.event_type])
