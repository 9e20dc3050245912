"""One search's part of a decision's budget."""

from systems.opponent import Budget


class OutOfBudget(Exception):
    """Unwinds a search, however deep it is."""


class Allowance:
    def __init__(self, budget: Budget, positions: int) -> None:
        self._budget = budget
        self._floor = max(0, budget.positions - positions)

    def spend(self, positions: int = 1) -> None:
        if self._budget.positions <= self._floor or not self._budget.spend(positions):
            raise OutOfBudget
