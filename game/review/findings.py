"""What a review has found so far."""

from typing import Any

from msgspec import Struct

from components.core import Side
from components.review import Reason, Stroke, Verdict
from game.review.transcript import Played
from systems.judge import Judge

MOMENTS = 3
MISTAKE = 0.05
"""A turn that costs less of the side's chance is no real mistake."""
SETBACK = 0.12
"""A sound gamble is worth a word if the side's chance fell by this much."""


class Moment(Struct, frozen=True):
    side: Side
    step: int
    """The step of the history that the turn starts from."""
    round: int
    view: Any
    """What the side saw then."""
    played: tuple[Any, ...]
    verdict: Verdict
    reason: Reason
    played_strokes: tuple[Stroke, ...]
    better_strokes: tuple[Stroke, ...]
    fall: float = 0.0
    """For a sound gamble that lost: how far the side's chance fell."""
    lost_the_puzzle: bool = False


def moment_of(judge: Judge[Any], played: Played, verdict: Verdict, reason: Reason) -> Moment:
    view, actions = played.turn.view, played.turn.actions
    strokes = judge.strokes(view, actions), judge.strokes(view, verdict.better)
    return Moment(played.side, played.step, judge.round_of(view), view, actions, verdict, reason, *strokes)


class Findings(Struct, frozen=True):
    progress: float = 0.0
    """From 0 to 1. Until it is 1, the rest may still change."""
    chances: tuple[tuple[int, float], ...] = ()
    """Blue's chance after a step, for the start of each turn and for the end."""
    moments: tuple[Moment, ...] = ()
    """The mistakes that cost most, the costliest first."""
    gambles: tuple[Moment, ...] = ()
    """The sound gamble that lost most, if any did."""
    turns: int = 0
    """How many have been weighed."""

    @property
    def done(self) -> bool:
        return self.progress >= 1
