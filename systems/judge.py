"""What a mode must offer to be reviewed. Like an AI, a judge is pure, sees only views, and counts positions."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from math import exp
from typing import Any, Generic, NamedTuple

from components.core import Side
from components.review import Reason, Stroke, Turn, Verdict
from systems.opponent import Budget
from systems.rules import ViewT


class Pass(NamedTuple):
    """So many of the turns that seem costliest are weighed again, each with this budget."""

    turns: int
    positions: int


class Judge(ABC, Generic[ViewT]):
    glance: int
    """The budget for the first look at every turn."""
    passes: tuple[Pass, ...]
    """The closer looks, in order. Only a turn that has had the last can be a final moment."""

    @abstractmethod
    def turn_of(self, view: ViewT) -> Hashable | None:
        """It stays the same for as long as one turn lasts. None where there is nothing to judge."""

    @abstractmethod
    def round_of(self, view: ViewT) -> int:
        """The number of the round that is being played, from 1."""

    @abstractmethod
    def chance(self, view: ViewT, events: Sequence[Any]) -> float:
        """Blue's, between strong players, as a turn of an unfinished game begins. The view may be anyone's."""

    @abstractmethod
    def weigh(self, turn: Turn[ViewT], budget: Budget) -> Verdict:
        """The same turn and budget give the same verdict. A cancelled budget must end it soon."""

    @abstractmethod
    def strokes(self, view: ViewT, actions: Sequence[Any]) -> tuple[Stroke, ...]:
        """A turn's actions, as marks on the board."""

    @abstractmethod
    def reason(self, turn: Turn[ViewT], verdict: Verdict) -> Reason:
        """The plainest true difference between a costly turn and the better one."""

    @abstractmethod
    def solution(self, view: ViewT, budget: Budget) -> tuple[Any, ...]:
        """In a puzzle, a whole turn that leads to a win. Empty if none is found."""

    def gamble(self, turn: Turn[ViewT], aftermath: Sequence[Any]) -> Reason | None:
        """How a sound turn came to grief, by the events that followed. None if it was no gamble."""
        return None


def score_of(winner: Side | None, side: Side) -> float:
    """A draw counts as half a win."""
    return 0.5 if winner is None else float(winner == side)


def logistic(lead: float) -> float:
    """The chance that goes with a lead: a half for none, 73% for 1, and 88% for 2."""
    return 1 / (1 + exp(-max(-30.0, min(30.0, lead))))
