"""Weighs a turn's orders against the best that can be found, over guesses made from what the side knew."""

from collections.abc import Sequence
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
from systems.opponent import Budget

_SEARCH = 0.3
"""The share of the budget for each of the two searches."""
_POSITIONS_A_GUESS = 70
_FOR_TWO_SEARCHES = 2_000
_TRIFLE = 0.004
"""An order that gains less than this is left as it was played."""
_WILY_SHARE = 0.2


class Scales:
    def __init__(self, view: DuelView, events: Sequence[DuelEvent]) -> None:
        self.view, self.outlook = view, Outlook(view)
        self._chance = Random(mix(view.turn, SIDES.index(side_of(view))))
        self._belief, self._habits = Belief(view, events, enemy_roster(view, events)), Habits(events)

    def guesses(self, count: int) -> list[Guess]:
        """Fresh ones each time."""
        return draw_guesses(self.view, self._belief, self._habits, self._chance, max(count, 1))

    def worth(self, plan: Plan, guesses: Sequence[Guess]) -> float:
        return fmean([self.outlook.value(guess.board, plan | guess.orders) for guess in guesses])

    def best(self, played: Plan, budget: Budget) -> Plan:
        share = int(_SEARCH * budget.positions)
        if budget.positions < _FOR_TWO_SEARCHES:
            search = self._search(budget.positions)
            return without_bounces(self.view, search.gang_up(search.improve(played)))
        plans = [played]
        for start in played, None:
            if budget.cancelled:
                return played
            search = self._search(share)
            plans.append(search.best_from(start if start is not None else self._veterans(search)))
        guesses = self.guesses(budget.positions // _POSITIONS_A_GUESS // 2)
        best = max(plans, key=lambda plan: self.worth(plan, guesses))
        return self._nearest(best, played, guesses)

    def compare(self, played: Plan, better: Plan, budget: Budget) -> tuple[float, float]:
        guesses = self.guesses(budget.positions // _POSITIONS_A_GUESS)
        plain = [self.worth(plan, guesses) for plan in (played, better)]
        few = guesses[: len(guesses) // 4]
        wily = [answered(self.view, self.outlook, better, guess) for guess in few]
        shift = [self.worth(plan, wily) - self.worth(plan, few) for plan in (played, better)]
        self.debug = plain, shift
        return plain[0] + _WILY_SHARE * shift[0], plain[1] + _WILY_SHARE * shift[1]

    def _search(self, positions: int) -> Search:
        return Search(self.view, self._belief, self._habits, self._chance, Budget(positions), self.outlook)

    def _veterans(self, search: Search) -> Plan:
        return by_cell(filter(search.is_prudent, Tactics(self.view, self._habits).orders(self._chance)))

    def _nearest(self, best: Plan, played: Plan, guesses: Sequence[Guess]) -> Plan:
        worth = self.worth(best, guesses)
        for cell in differing(best, played):
            trial = amended(best, order_at(played, cell))
            if without_bounces(self.view, trial) == trial and (its := self.worth(trial, guesses)) > worth - _TRIFLE:
                best, worth = trial, its
        return best


def order_at(plan: Plan, cell: Cell) -> Order:
    return plan.get(cell) or Order(cell, "brace")


def differing(one: Plan, other: Plan) -> list[Cell]:
    """The cells of the units whose orders differ."""
    return sorted(cell for cell in one | other if one.get(cell) != other.get(cell))
