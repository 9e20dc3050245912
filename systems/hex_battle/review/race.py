"""Which of a few lines is best, and by how much it beats the played one."""

from collections.abc import Mapping
from itertools import count
from math import ceil, log2, tanh
from statistics import fmean

from components.core import Side
from components.review import Verdict
from systems.chance import mix
from systems.hex_battle.review.imagining import Line
from systems.hex_battle.review.playouts import Playouts
from systems.judge import logistic
from systems.opponent import Budget

_HEATS = 0.5
"""Their share of the budget. The rest measures the winner anew, since it has won partly by luck."""
_A_FAIR_LOOK = 120
"""The positions that a line needs to be worth entering."""
_SURE = 0.7
"""Of the log odds that the playouts give the side. A battle that seems decided may not be, so a slip still counts."""
_MOST_OPINION = 1.4
"""In log odds. The priors rank turns well, but overstate a great difference: only playouts may make a loss greater."""
_DOUBT = 12
"""So many playouts are believed by half."""
_TRUST, _NEAR = 0.15, 1.5
"""Even many overrate a difference, since their quick players have habits that a line can prey on.
Near the battle's end they have no time for that, and the trust grows to 1."""


class Race:
    def __init__(self, playouts: Playouts, side: Side, priors: Mapping[Line, float], budget: Budget) -> None:
        """`priors` are the side's log odds for each line, apart from the playouts. The first is the played line's."""
        self._playouts, self._priors, self._budget = playouts, priors, budget
        self._played, self._sign = next(iter(priors)), 1 if side == "blue" else -1
        self._seeds = (mix(budget.positions, number) for number in count())

    def verdict(self) -> Verdict:
        played, better = self._played, self._winner()
        results: dict[Line, list[float]] = {played: [], better: []}
        self._run(results, self._budget.positions if better != played else 0)
        gain = self._worth(better, results) - self._worth(played, results)
        opinion = self._priors[better] - self._priors[played]
        gain += _MOST_OPINION * tanh(opinion / _MOST_OPINION) - opinion
        level = fmean([*results[played], *results[better]])
        if gain <= 0:
            return Verdict(logistic(level), logistic(level), played)
        loss = logistic(_SURE * level + gain / 2) - logistic(_SURE * level - gain / 2)
        best = min(1, max(loss, logistic(level) + loss / 2))
        return Verdict(best - loss, best, better)

    def _winner(self) -> Line:
        """Each heat drops the worse half of the lines that were not played."""
        rivals = sorted((it for it in self._priors if it != self._played), key=lambda it: -self._priors[it])
        positions = int(_HEATS * self._budget.positions)
        results: dict[Line, list[float]] = {line: [] for line in rivals[: max(1, positions // _A_FAIR_LOOK)]}
        heats = ceil(log2(len(results) or 1))
        for _ in range(heats):
            self._run(results, positions // heats)
            ranked = sorted(results, key=lambda it: -self._worth(it, results))
            results = {line: results[line] for line in ranked[: ceil(len(ranked) / 2)]}
        return next(iter(results), self._played)

    def _worth(self, line: Line, results: Mapping[Line, list[float]]) -> float:
        trust = min(1, _TRUST + _NEAR * self._playouts.nearness)
        return self._priors[line] + trust * sum(results[line]) / (len(results[line]) + _DOUBT)

    def _run(self, results: Mapping[Line, list[float]], positions: int) -> None:
        """Play each line out on the same new seeds: once, and then for as long as these positions last."""
        budget, until = self._budget, self._budget.positions - positions
        for seed in self._seeds:
            for line, found in results.items():
                found.append(self._sign * self._playouts.log_odds(line, seed, budget))
            if budget.cancelled or budget.positions <= until:
                return
