"""A puzzle can be won or it cannot, so its review is the one action after which it could not."""

from collections.abc import Iterable, Iterator
from typing import Any

from components.review import Reason, Verdict
from game.match.match import HINT_LEVEL
from game.review.findings import Findings, moment_of
from game.review.transcript import Played, Position
from systems.judge import Judge
from systems.opponent import Budget
from systems.rules import AnyRules

PAST_WINNING = "past_winning"
_POSITIONS = 400_000


class PuzzleAnalysis:
    def __init__(self, judge: Judge[Any], steps: range, rules: AnyRules) -> None:
        self._judge, self._steps, self._rules = judge, steps, rules
        self._budget = Budget(0)

    def cancel(self) -> None:
        self._budget.cancelled = True

    def run(self, transcript: Iterable[Played | Position]) -> Iterator[Findings]:
        first, last, count = self._steps[0], self._steps[-1], 0
        for count, it in enumerate((it for it in transcript if isinstance(it, Played) and it.side == "blue"), 1):
            if self._is_lost(it.after) and not self._is_lost(it.turn.view):
                solver = self._rules.opponents[HINT_LEVEL]
                self._budget.positions = solver.positions
                better = solver.decide(it.turn.view, it.turn.events, 0, self._budget)
                moment = moment_of(self._judge, it, Verdict(0, 1, (better,)), Reason(PAST_WINNING))
                chances = (first, 1.0), (it.step, 1.0), (it.step + 1, 0.0), (last, 0.0)
                yield Findings(1, chances, (moment,) if (better,) != it.turn.actions else (), turns=count)
                return
            yield Findings(it.step / len(self._steps), turns=count)
        yield Findings(1, ((first, 1.0), (last, 1.0)), turns=count)

    def _is_lost(self, view: Any) -> bool:
        if view.result:
            return bool(view.result.winner != "blue" and view.result.reason != "resigned")
        self._budget.positions = _POSITIONS
        return self._rules.is_lost(view, self._budget)
