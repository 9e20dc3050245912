"""Which of a few lines is best, and by how much it beats the played one."""

from collections.abc import Mapping
from itertools import count
from math import ceil, log2
from statistics import fmean, pstdev

from components.core import Side
from components.review import Verdict
from systems.chance import mix
from systems.hex_battle.review import odds
from systems.hex_battle.review.imagining import Line
from systems.hex_battle.review.playouts import Playouts
from systems.judge import logistic
from systems.opponent import Budget

INSTINCT, MOST_INSTINCT = 4.0, 0.8
"""The log odds for a first impression as great as all the strength on the field, and the most that it may count.

It knows of footing and of knacks, which the playouts hardly do.
"""
SHARPNESS = 1.3
"""The weights of `odds` are for a handful of playouts. Many tell more."""
_HEATS = 0.55
"""Their share of the budget. The rest measures the winner anew, since it has won partly by luck."""
_A_FAIR_LOOK = 150
"""The positions that a line needs to be worth entering."""


class Race:
    def __init__(self, playouts: Playouts, side: Side, impressions: Mapping[Line, float], budget: Budget) -> None:
        """The first of the `impressions` is the played line's."""
        self._playouts, self._budget, self._sign = playouts, budget, 1 if side == "blue" else -1
        self._played, best = next(iter(impressions)), max(impressions.values())
        self._priors = {
            line: max(-MOST_INSTINCT, INSTINCT * (points - best) / playouts.strength)
            for line, points in impressions.items()
        }
        self._seeds = (mix(budget.positions, number) for number in count())

    def verdict(self) -> Verdict:
        played, better = self._played, self._winner()
        scores: dict[Line, list[float]] = {played: [], better: []}
        self._run(scores, self._budget.positions if better != played else 0)
        gains = [one - other for one, other in zip(scores[better], scores[played], strict=True)]
        doubt = pstdev(gains) / len(gains) ** 0.5 / 2 if len(gains) > 1 else 0
        gain = fmean(gains) - doubt + self._priors[better] - self._priors[played]
        level = self._sign * odds.head_start(self._playouts.field) + (fmean(scores[better]) + fmean(scores[played])) / 2
        if gain <= 0:
            return Verdict(logistic(level), logistic(level), played)
        return Verdict(logistic(level - gain / 2), logistic(level + gain / 2), better)

    def _winner(self) -> Line:
        """Each heat drops the worse half of the lines that were not played."""
        rivals = sorted((it for it in self._priors if it != self._played), key=lambda it: -self._priors[it])
        positions = int(_HEATS * self._budget.positions)
        scores: dict[Line, list[float]] = {line: [] for line in rivals[: max(1, positions // _A_FAIR_LOOK)]}
        heats = ceil(log2(len(scores) or 1))
        for _ in range(heats):
            self._run(scores, positions // heats)
            ranked = sorted(scores, key=lambda it: -fmean(scores[it]) - self._priors[it])
            scores = {line: scores[line] for line in ranked[: ceil(len(ranked) / 2)]}
        return next(iter(scores), self._played)

    def _run(self, scores: Mapping[Line, list[float]], positions: int) -> None:
        """Play each line out on the same new seeds: once, and then for as long as these positions last."""
        budget, until = self._budget, self._budget.positions - positions
        for seed in self._seeds:
            for line, results in scores.items():
                win, margin, _ = self._playouts.end(line, seed, budget)
                results.append(self._sign * SHARPNESS * (odds.WIN * win + odds.MARGIN * margin))
            if budget.cancelled or budget.positions <= until:
                return
