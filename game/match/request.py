"""A decision that is asked of an AI."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from components.core import Side
from components.messages import Action
from systems.opponent import Budget, Opponent


@dataclass(slots=True)
class Request:
    """All that an AI gets for one decision. It shares nothing with the world, so `decide` may run on any thread."""

    side: Side
    opponent: Opponent
    view: Any
    events: Sequence[Any]
    seed: int
    budget: Budget

    def decide(self) -> Action:
        return self.opponent.decide(self.view, self.events, self.seed, self.budget)
