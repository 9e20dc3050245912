"""One AI against another, with seats swapped."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from components.core import OTHER, SIDES, Side
from components.messages import Scenario
from game.lab.study import Series
from game.lab.tally import Trial
from game.match.match import Match
from game.match.modes import mode_named
from systems.opponent import Opponent
from systems.refusal import Refused

LADDER = ("random", "recruit", "veteran", "master")
RUNG = 0.65
"""The score that each level must reach against the one below."""

Watch = Callable[[Trial, Match, Side], None]
"""Plays a fresh match to its end and notes more than its result. The side is that of the first player."""


def versus(a: str, b: str) -> str:
    return f"{a} v {b}"


def pairing(
    mode: str,
    a: str,
    b: str,
    games: int,
    *,
    name: str | None = None,
    bots: Mapping[str, Opponent] | None = None,
    opening: Callable[[int], Scenario] | None = None,
    armies: Callable[[Side], Scenario] | None = None,
    watch: Watch | None = None,
    a_plays: Sequence[Side] = SIDES,
    content: Any = None,
) -> Series:
    """Notes `score` (a draw is half), `won`, `drawn` and `lost` for `a`, and `blue` for the score of that seat.

    An `opening` stays put while the players change seats. `armies`, given the side of `a`, go along with them.
    """
    sides = sides_for(mode, a, b, bots, a_plays)

    def play(trial: Trial) -> None:
        side = sides[trial.swapped]
        scenario = opening(trial.opening_seed) if opening else armies(side) if armies else None
        seats = {side: a, OTHER[side]: b}
        match = Match.new(
            mode, scenario, seats, trial.seed, content=content, bots=bots, record=False, observed=watch is not None
        )
        if watch:
            watch(trial, match, side)
        match.play_ais()
        score = score_of(match, side)
        trial.note("score", score)
        trial.note("blue", score_of(match, "blue"))
        for key, worth in ("won", 1), ("drawn", 0.5), ("lost", 0):
            trial.note(key, score == worth)

    return Series(name or versus(a, b), games, play, paired=len(sides) == 2)


def sides_for(
    mode: str, a: str, b: str, bots: Mapping[str, Opponent] | None = None, a_plays: Sequence[Side] = SIDES
) -> list[Side]:
    """The seats that `a` can take against `b`."""
    known = {**mode_named(mode).rules.opponents, **(bots or {})}
    for name in a, b:
        if name not in known:
            raise Refused("unknown_player", f"the mode {mode} has no AI {name[:40]!r}; try {', '.join(known)}")
    sides = [side for side in a_plays if side in known[a].sides and OTHER[side] in known[b].sides]
    if not sides:
        raise Refused("no_seat", f"{a} and {b} cannot meet: both play only {' or '.join(known[a].sides)}")
    return sides


def score_of(match: Match, side: Side) -> float:
    if match.result is None:
        raise ValueError("the game stopped before its end, with no AI to act")
    return 0.5 if match.result.winner is None else float(match.result.winner == side)
