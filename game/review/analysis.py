"""Weighs every turn at a glance, draws up the chances, and then looks ever closer at the turns that seem costliest."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from components.review import Verdict
from game.review.findings import MISTAKE, MOMENTS, SETBACK, Findings, Moment, moment_of
from game.review.transcript import Played, Position
from systems.judge import Judge, score_of
from systems.opponent import Budget

_GLANCE, _GRAPH = 0.15, 0.2
"""Their shares of the progress."""
_WORTH_THE_LAST_LOOK = MISTAKE / 2


@dataclass
class _Weighed:
    played: Played
    verdict: Verdict
    looks: int = 0
    """The number of the last of the judge's passes that it has had."""
    moment: Moment | None = None


class Analysis:
    """It touches no world, so `run` may go on any thread."""

    def __init__(self, judge: Judge[Any], steps: range) -> None:
        self._judge, self._steps = judge, steps
        self._weighed: list[_Weighed] = []
        self._chances: list[tuple[int, float]] = []
        self._budget, self._cancelled = Budget(0), False

    def cancel(self) -> None:
        self._cancelled = self._budget.cancelled = True

    def run(self, transcript: Iterable[Played | Position]) -> Iterator[Findings]:
        """The findings after each piece of work. The last are `done`, unless it is cancelled. Turns come first."""
        progress = 0.0
        for reached in self._work(transcript):
            if self._cancelled:
                return
            progress = max(progress, min(reached, 0.99))
            yield self._findings(progress, self._weighed)
        proved = [it for it in self._weighed if it.looks == len(self._judge.passes)]
        yield replace(self._findings(1, proved), gambles=tuple(self._gambles()[:1]))

    def _work(self, transcript: Iterable[Played | Position]) -> Iterator[float]:
        judge = self._judge
        for item in transcript:
            along = (item.step - self._steps.start) / len(self._steps)
            if isinstance(item, Played):
                self._weighed.append(_Weighed(item, self._weigh(item, judge.glance)))
                yield _GLANCE * along
            else:
                self._chances.append((item.step, self._chance(item)))
                yield _GLANCE + _GRAPH * along
        spent, planned = 0, sum(min(turns, len(self._weighed)) * positions for turns, positions in judge.passes)
        for number, (turns, positions) in enumerate(judge.passes, start=1):
            for _ in range(turns):
                worst = max((it for it in self._weighed if it.looks < number), key=_loss, default=None)
                if not worst or (number == len(judge.passes) and _loss(worst) < _WORTH_THE_LAST_LOOK):
                    break
                worst.verdict, worst.looks, worst.moment = self._weigh(worst.played, positions), number, None
                spent += positions
                yield _GLANCE + _GRAPH + (1 - _GLANCE - _GRAPH) * spent / planned

    def _weigh(self, played: Played, positions: int) -> Verdict:
        self._budget = Budget(positions, self._cancelled)
        return self._judge.weigh(played.turn, self._budget)

    def _chance(self, position: Position) -> float:
        if result := position.view.result:
            return score_of(result.winner, "blue")
        return self._judge.chance(position.view, position.events)

    def _findings(self, progress: float, among: list[_Weighed]) -> Findings:
        judge = self._judge
        worst = sorted((it for it in among if _loss(it) >= MISTAKE), key=_loss, reverse=True)[:MOMENTS]
        for it in worst:
            it.moment = it.moment or moment_of(judge, it.played, it.verdict, judge.reason(it.played.turn, it.verdict))
        moments = tuple(it.moment for it in worst if it.moment)
        return Findings(progress, tuple(self._chances), moments, turns=len(self._weighed))

    def _gambles(self) -> list[Moment]:
        """The greatest fall first. Only here does it count how a turn came out."""
        found = []
        for it in self._weighed:
            sound, fall = _loss(it) < MISTAKE, self._fall(it.played)
            if sound and fall >= SETBACK and (reason := self._judge.gamble(it.played.turn, it.played.aftermath)):
                found.append(
                    replace(moment_of(self._judge, it.played, it.verdict, reason), better_strokes=(), fall=fall)
                )
        return sorted(found, key=lambda moment: -moment.fall)

    def _fall(self, played: Played) -> float:
        after = bisect_right(self._chances, played.step, key=lambda point: point[0])
        if not 0 < after < len(self._chances):
            return 0.0
        blue_gained = self._chances[after][1] - self._chances[after - 1][1]
        return blue_gained if played.side == "red" else -blue_gained


def _loss(weighed: _Weighed) -> float:
    return weighed.verdict.loss
