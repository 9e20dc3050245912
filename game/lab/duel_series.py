"""The games that put the duel's design to the test."""

from functools import partial

from msgspec.structs import replace

from components.core import OTHER, SIDES, Side
from components.duel.messages import DuelScenario, Resolved
from components.duel.pieces import Kind
from game.content.duel import stock_duel
from game.lab.pairing import pairing, score_of, versus
from game.lab.study import Series
from game.lab.tally import Trial
from game.match.match import Match
from systems.duel.ai.veteran import veteran
from systems.duel.board import BREAKS
from systems.duel.nodes import owned
from systems.duel.probes import probe, with_tell
from systems.opponent import Opponent

LEVELS = {"probe": probe, "veteran": veteran}
ENDINGS = ("nodes", "command", "limit")
MID_GAME = 6
"""The first turn on which a lead counts."""

SELF_PLAY = versus("standard", "standard")
MODELLING = (("modelling", "fixed"), ("modelling", "tell"), ("fixed", "tell"))


def duel_series(games: int, level: str) -> list[Series]:
    match = partial(pairing, "duel", games=games, bots=players(level))
    return [
        *(match(kind, prey, name=recruiting(kind, prey)) for kind, prey in BREAKS.items()),
        *(
            match(kind, prey, name=pure(kind, prey), armies=partial(pure_armies, stock_duel(), kind, prey))
            for kind, prey in BREAKS.items()
        ),
        # Two claims rest on these games, and one of them on a small part.
        match("standard", "standard", games=4 * games, watch=_watch),
        *(match(*pair) for pair in MODELLING),
        match("standard", "unscouted"),
        match("standard", "random"),
        match("standard", "rush"),
    ]


def players(level: str) -> dict[str, Opponent]:
    """The bots of a level, by name. Each differs from its standard player in one thing at most."""
    player = LEVELS[level]
    return {
        "standard": player(),
        "modelling": player(modelling=True),
        "fixed": player(modelling=False),
        "tell": with_tell(player(modelling=False)),
        "unscouted": player(scouting=False),
        **{kind: player(kind) for kind in BREAKS},
    }


def recruiting(kind: Kind, other: Kind) -> str:
    return f"recruiting {versus(kind, other)}"


def pure(kind: Kind, other: Kind) -> str:
    return f"pure {versus(kind, other)}"


def pure_armies(scenario: DuelScenario, kind: Kind, other: Kind, side: Side) -> DuelScenario:
    """The scenario, with all of a side's fighters of one kind."""
    kinds = {side: kind, OTHER[side]: other}
    units = (replace(unit, kind=kinds[unit.side]) if unit.kind in BREAKS else unit for unit in scenario.units)
    return replace(scenario, units=tuple(units))


def note_the_ending(trial: Trial, match: Match, turns: int) -> None:
    trial.count("turns", turns)
    for ending in ENDINGS:
        trial.note(f"ended by {ending}", match.result is not None and match.result.reason == ending)


def _watch(trial: Trial, match: Match, side: Side) -> None:
    match.play_ais()
    views = [event.view for event in match.events("all") if isinstance(event, Resolved)]
    note_the_ending(trial, match, len(views))
    for view in views[MID_GAME - 1 : -1]:
        units = {each: sum(unit.side == each for unit in view.units) for each in SIDES}
        if units["blue"] != units["red"]:
            leader, nodes = max(SIDES, key=units.__getitem__), owned(view.nodes)
            trial.note("starved lead" if nodes[leader] < nodes[OTHER[leader]] else "fed lead", score_of(match, leader))
            return
