"""The review of one battle: its transcript, and the analysis that reads it."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence

from components.core import Side, Viewer
from game.match.replay import Replay
from game.review.analysis import Analysis
from game.review.findings import Findings
from game.review.puzzle import PuzzleAnalysis
from game.review.subjects import subject_of
from game.review.transcript import Played, Position, positions, turns


class Review:
    def __init__(self, replay_of: Callable[[Viewer], Replay], sides: Sequence[Side], steps: range) -> None:
        """It judges the turns of these sides in these steps, which are one of `transcript.battles`.

        In a puzzle only blue has anything to get wrong.
        """
        first, self._steps = replay_of(sides[0]), steps
        self._replays = [replay_of("blue")] if first.is_puzzle else [replay_of(side) for side in sides]
        # While a game goes on, its chances must give away nothing that the side does not know.
        self._onlooker = replay_of("all") if first.finished else first
        self._subject, self._is_puzzle = subject_of(first.mode.name), first.is_puzzle
        judge = self._subject.judge
        self.analysis = PuzzleAnalysis(judge, steps, first.mode.rules) if first.is_puzzle else Analysis(judge, steps)

    def transcript(self) -> Iterator[Played | Position]:
        for replay in self._replays:
            yield from turns(replay, self._subject, self._steps, broken_off=self._is_puzzle)
        if not self._is_puzzle:
            yield from positions(self._onlooker, self._subject, self._steps)

    def run(self) -> Iterator[Findings]:
        return self.analysis.run(self.transcript())

    def finish(self) -> Findings:
        return deque(self.run(), maxlen=1)[0]
