"""The games that put the Onslaught rules to the test. Each row is played on every map."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace as changed
from functools import cache, partial
from typing import Any

from msgspec.structs import replace

from components.core import SIDES, Side
from components.duel.messages import DuelEvent, DuelScenario, DuelView, Orders, Resolved
from components.duel.pieces import Kind
from game.content.duel import onslaught_maps
from game.lab.duel_series import note_the_ending, pure_armies
from game.lab.pairing import pairing, score_of
from game.lab.study import Results, Series
from game.lab.tally import Tally, Trial
from game.match.match import Match
from systems.duel.ai import OPPONENTS, master
from systems.duel.board import BREAKS
from systems.opponent import Budget, Opponent

QUICK_MASTER = "quick master"
_QUICK_POSITIONS = master.POSITIONS // 3


def on_each_map(
    name: str,
    a: str,
    b: str,
    games: int,
    *,
    rules: Mapping[str, Any] | None = None,
    pure: tuple[Kind, Kind] | None = None,
) -> list[Series]:
    """`rules` go on top of the map's. With `pure`, all the fighters of `a`, and of `b`, are of one kind."""
    maps, rows = onslaught_maps(), []
    for map_name, stock in maps.items():
        scenario = replace(stock, rules=replace(stock.rules, **rules or {}))
        armies = partial(pure_armies, scenario, *pure) if pure else partial(_the_same, scenario)
        each = -(-games // len(maps))
        rows.append(duels(row(name, map_name), a, b, each, armies))
    return rows


def duels(name: str, a: str, b: str, games: int, armies: Callable[[Side], DuelScenario] | None = None) -> Series:
    """Equals gain nothing by changing seats, so each of their games counts as a sample."""
    seats = SIDES[:1] if a == b else SIDES
    return pairing("duel", a, b, games, name=name, bots=_bots(), armies=armies, watch=_watch, a_plays=seats)


def row(name: str, map_name: str) -> str:
    return f"{name}, {map_name}"


def over_the_maps(results: Results, name: str) -> Tally:
    return sum((results[row(name, map_name)] for map_name in onslaught_maps()), Tally())


def only(kind: Kind) -> str:
    return f"only {kind}"


@cache
def _bots() -> dict[str, Opponent]:
    quick = changed(OPPONENTS["master"], positions=_QUICK_POSITIONS)
    return {QUICK_MASTER: quick, **{only(kind): _recruiting(quick, kind) for kind in BREAKS}}


def _recruiting(player: Opponent, kind: Kind) -> Opponent:
    def decide(view: DuelView, events: Sequence[DuelEvent], seed: int, budget: Budget) -> Orders:
        meant = player.decide(view, events, seed, budget)
        assert isinstance(meant, Orders)
        return Orders(meant.orders, kind)

    return changed(player, decide=decide)


def _the_same(scenario: DuelScenario, side: Side) -> DuelScenario:
    return scenario


def _watch(trial: Trial, match: Match, side: Side) -> None:
    match.play_ais()
    views = [event.view for event in match.events("all") if isinstance(event, Resolved)]
    note_the_ending(trial, match, len(views))
    leaders = [each for view in views for each in SIDES if view.hold[each]]
    if leaders:
        trial.note("first leader won", score_of(match, leaders[0]) == 1)
        trial.note("lead changed hands", len(set(leaders)) > 1)
