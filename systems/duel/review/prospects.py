"""What a set of orders comes to over many guesses, and how two sets differ for one unit."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from components.core import Cell
from components.duel.messages import DuelView
from components.duel.pieces import Meeting, Order, Unit
from systems.duel.ai.lookahead import Guess, Plan
from systems.duel.movement import walk
from systems.duel.orders import own_units
from systems.duel.review.weighing import order_at
from systems.duel.turn import imagine


class Prospect:
    def __init__(self, view: DuelView, plan: Plan, guesses: Sequence[Guess]) -> None:
        self.plan = plan
        own = {unit.at: unit for unit in own_units(view)}
        trails = walk(own, plan)
        self.ends = {at: trails[at][-1] if at in trails else at for at in own}
        """Where each unit gets to, if no enemy is in its way."""
        self.turns = [imagine(view, guess.board, plan | guess.orders) for guess in guesses]
        self._meetings = Counter(meeting for turn in self.turns for meeting in turn.meetings)

    def order(self, unit: Unit) -> Order:
        return order_at(self.plan, unit.at)

    def risk(self, unit: Unit) -> float:
        """The share of the guesses in which it dies."""
        return sum(unit.at in turn.dead for turn in self.turns) / len(self.turns)

    def likeliest_death(self, unit: Unit) -> Meeting:
        return next(it for it, _ in self._meetings.most_common() if unit in _dead_of(it))

    def hits(self, unit: Unit) -> float:
        """How many enemies its strike meets, on average."""
        return sum(count for it, count in self._meetings.items() if it.striker == unit) / len(self.turns)

    def kills(self, unit: Unit) -> list[Meeting]:
        """The meetings in which its strike kills, the likeliest first."""
        return [it for it, _ in self._meetings.most_common() if it.striker == unit and it.verdict.met_dies]

    def toll(self, enemy: Unit) -> float:
        """The share of the guesses in which this enemy dies, wherever it stands."""
        return sum(any(it.id == enemy.id for it in turn.dead.values()) for turn in self.turns) / len(self.turns)

    def arrives(self, unit: Unit) -> float:
        """The share of the guesses in which its advance is not halted."""
        to = self.order(unit).to
        return sum(turn.trails[unit.at][-1] == to for turn in self.turns) / len(self.turns)


class Contrast(NamedTuple):
    """One unit, under the orders that were played and under the better ones."""

    view: DuelView
    unit: Unit
    played: Prospect
    better: Prospect

    @property
    def orders(self) -> tuple[Order, Order]:
        return self.played.order(self.unit), self.better.order(self.unit)

    @property
    def ends(self) -> tuple[Cell, Cell]:
        return self.played.ends[self.unit.at], self.better.ends[self.unit.at]

    @property
    def enemies(self) -> dict[Cell, Unit]:
        """Those in sight."""
        return {it.at: it for it in self.view.units if it.side != self.unit.side}


def _dead_of(meeting: Meeting) -> list[Unit]:
    verdict = meeting.verdict
    return [meeting.striker] * verdict.striker_dies + [meeting.met] * verdict.met_dies
