"""Weighs a turn's orders against the best that can be found, over guesses made from what the side knew."""

from collections.abc import Sequence
from itertools import cycle, islice, takewhile
from random import Random
from statistics import fmean

from components.core import SIDES, Cell
from components.duel.messages import DuelEvent, DuelView
from components.duel.pieces import Order
from systems.chance import mix
from systems.duel.ai.belief import Belief
from systems.duel.ai.drill import side_of
from systems.duel.ai.guesses import draw_guesses
from systems.duel.ai.habits import Habits
from systems.duel.ai.lookahead import Guess, Plan, amended
from systems.duel.ai.master import Search, without_bounces
from systems.duel.ai.roster import enemy_roster
from systems.duel.ai.veteran import Tactics
from systems.duel.review.answers import answered
from systems.duel.review.chances import Outlook
from systems.duel.turn import by_cell
from systems.opponent import Budget, SubBudget

_FOR_SEARCHING = 0.6
"""Its share of the budget."""
_POSITIONS_A_SEARCH = 6_000
_POSITIONS_A_GUESS = 70
_TRIFLE = 0.004
"""An order that gains less than this is left as it was played."""
_SEEN_THROUGH = 0.2
"""How often the enemy answers each of two sets of orders. Otherwise the one that its habits favour would always win."""


class Scales:
    def __init__(self, view: DuelView, events: Sequence[DuelEvent]) -> None:
        self.view, self._outlook = view, Outlook(view)
        self._chance = Random(mix(view.turn, SIDES.index(side_of(view))))
        self._belief, self._habits = Belief(view, events, enemy_roster(view, events)), Habits(events)

    def guesses(self, played: Plan, rivals: Sequence[Plan], count: int) -> list[Guess]:
        """Fresh ones. In some the enemy has seen through the played orders, and in as many through a rival."""
        guesses = draw_guesses(self.view, self._belief, self._habits, self._chance, max(count, 1))
        pairs = int(_SEEN_THROUGH * len(guesses))
        wily = [
            answered(self.view, self._outlook, plan, guess)
            for guess, rival in zip(guesses[:pairs], cycle(rivals))
            for plan in (played, rival)
        ]
        return wily + guesses[2 * pairs :]

    def worth(self, plan: Plan, guesses: Sequence[Guess]) -> float:
        return fmean([self._outlook.value(guess.board, plan | guess.orders) for guess in guesses])

    def best(self, played: Plan, budget: Budget) -> Plan:
        """`master`'s search, in turn from the played orders and from its own start. Trifles are left as played."""
        searches = 1 + budget.positions // _POSITIONS_A_SEARCH
        starts = takewhile(lambda _: not budget.cancelled, islice(cycle((played, None)), searches))
        found = [self._search(start, budget, searches) for start in starts]
        guesses = self.guesses(played, found, _guesses_for(budget) // 2)
        return self._nearest(max((played, *found), key=lambda plan: self.worth(plan, guesses)), played, guesses)

    def compare(self, played: Plan, better: Plan, budget: Budget) -> tuple[float, float]:
        """The chance after each. The guesses are fresh, since those that chose the better would flatter it."""
        guesses = self.guesses(played, [better], _guesses_for(budget) // (4 if better == played else 1))
        return self.worth(played, guesses), self.worth(better, guesses)

    def _search(self, start: Plan | None, budget: Budget, searches: int) -> Plan:
        share = SubBudget(int(_FOR_SEARCHING / searches * budget.positions), budget)
        search = Search(self.view, self._belief, self._habits, self._chance, share, self._outlook)
        if start is None:
            start = by_cell(filter(search.is_prudent, Tactics(self.view, self._habits).orders(self._chance)))
        return search.best_from(start)

    def _nearest(self, best: Plan, played: Plan, guesses: Sequence[Guess]) -> Plan:
        worth = self.worth(best, guesses)
        for cell in differing(best, played):
            trial = amended(best, order_at(played, cell))
            if without_bounces(self.view, trial) == trial and (its := self.worth(trial, guesses)) > worth - _TRIFLE:
                best, worth = trial, its
        return best


def _guesses_for(budget: Budget) -> int:
    return 0 if budget.cancelled else budget.positions // _POSITIONS_A_GUESS


def order_at(plan: Plan, cell: Cell) -> Order:
    return plan.get(cell) or Order(cell, "brace")


def differing(one: Plan, other: Plan) -> list[Cell]:
    """The cells of the units whose orders differ."""
    return sorted(cell for cell in one | other if one.get(cell) != other.get(cell))
