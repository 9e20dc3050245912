"""A puzzle can be won or it cannot, so its review is the one turn after which it could not."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from components.review import Verdict
from game.review.findings import Findings, Moment, moment_of
from game.review.transcript import Played, Position
from systems.judge import Judge
from systems.opponent import Budget
from systems.rules import AnyRules

_POSITIONS = 400_000


class PuzzleAnalysis:
    def __init__(self, judge: Judge[Any], steps: range, rules: AnyRules) -> None:
        self._judge, self._steps, self._rules = judge, steps, rules
        self._budget = Budget(0)

    def cancel(self) -> None:
        self._budget.cancelled = True

    def run(self, transcript: Iterable[Played | Position]) -> Iterator[Findings]:
        first, last, count = self._steps[0], self._steps[-1], 0
        for count, it in enumerate((it for it in transcript if isinstance(it, Played)), 1):
            if self._is_lost(it.after):
                moments = self._moments(it)
                before = float(bool(moments))
                yield Findings(1, ((first, before), (it.step, before), (it.until, 0), (last, 0)), moments, turns=count)
                return
            yield Findings(it.step / len(self._steps), turns=count)
        yield Findings(1, ((first, 1), (last, 1)), turns=count)

    def _moments(self, played: Played) -> tuple[Moment, ...]:
        """None if the solver knows no win from there either."""
        self._budget.positions = _POSITIONS
        verdict = Verdict(0, 1, self._judge.solution(played.turn.view, self._budget))
        if verdict.better in ((), played.turn.actions):
            return ()
        moment = moment_of(self._judge, played, verdict, self._judge.reason(played.turn, verdict))
        return (replace(moment, lost_the_puzzle=True),)

    def _is_lost(self, view: Any) -> bool:
        if view.result:
            return bool(view.result.winner != "blue" and view.result.reason != "resigned")
        self._budget.positions = _POSITIONS
        return self._rules.is_lost(view, self._budget)
