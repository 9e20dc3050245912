"""What an AI is: a pure function of one side's view and events, a seed and a budget."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from components.core import SIDES, Side
from components.messages import Action


@dataclass(slots=True)
class Budget:
    """How many more positions an AI may look at. It never counts seconds, so a seed fixes the game."""

    positions: int
    cancelled: bool = False

    def spend(self, positions: int = 1) -> bool:
        """Take from the budget, and say whether the search may go on."""
        self.positions -= positions
        return self.positions >= 0 and not self.cancelled


class SubBudget(Budget):
    """It has positions of its own, but is cancelled with another budget."""

    def __init__(self, positions: int, parent: Budget) -> None:
        super().__init__(positions)
        self._parent = parent

    def spend(self, positions: int = 1) -> bool:
        return super().spend(positions) and not self._parent.cancelled


Decide = Callable[[Any, Sequence[Any], int, Budget], Action]
"""`decide(view, events, seed, budget)`"""


@dataclass(frozen=True, slots=True)
class Opponent:
    decide: Decide
    positions: int = 0
    """Its budget for one decision."""
    sides: tuple[Side, ...] = SIDES
    reads_events: bool = True
    """Without, a bulk simulation may hand it none."""


def at_random(legal: Callable[[Any], Sequence[Action]]) -> Opponent:
    """The yardstick: any legal action, each as likely as the next."""

    def decide(view: Any, events: Sequence[Any], seed: int, budget: Budget) -> Action:
        actions = legal(view)
        return actions[seed % len(actions)]

    return Opponent(decide)
