"""The review of one battle: at one go, or on a thread while the window stays live."""

from collections import deque
from collections.abc import Iterator, Sequence

from game.match.replay import Replay
from game.review.analysis import Analysis
from game.review.findings import Findings
from game.review.subjects import Subject
from game.review.transcript import Played, Position, positions, turns


class Review:
    def __init__(self, subject: Subject, steps: range, sides: Sequence[Replay], onlooker: Replay) -> None:
        """`sides` are the replays of those whose turns are judged. The chances are as the `onlooker` can tell them."""
        self.analysis = Analysis(subject.judge, steps)
        self._subject, self._steps, self._sides, self._onlooker = subject, steps, sides, onlooker

    def transcript(self) -> Iterator[Played | Position]:
        for replay in self._sides:
            yield from turns(replay, self._subject, self._steps)
        yield from positions(self._onlooker, self._subject, self._steps)

    def run(self) -> Iterator[Findings]:
        return self.analysis.run(self.transcript())

    def finish(self) -> Findings:
        return deque(self.run(), maxlen=1)[0]
