"""A review on a thread, so that the window stays smooth."""

import time
from queue import SimpleQueue

from game.match.task import Task
from game.review.findings import Findings
from game.review.review import Review
from game.review.transcript import Played, Position

_READING_SECONDS_A_FRAME = 0.012


class BackgroundReview:
    def __init__(self, review: Review) -> None:
        self.findings = Findings()
        self._analysis, self._transcript = review.analysis, review.transcript()
        self._read: SimpleQueue[Played | Position | None] = SimpleQueue()
        self._reading = True
        self._task = Task(self._analyse, "review")

    def update(self) -> None:
        """Call it each frame: only the window's thread may restore positions. Raises what the analysis raised."""
        if self._task.done:
            self._task.result()
        until = time.perf_counter() + _READING_SECONDS_A_FRAME
        while self._reading and time.perf_counter() < until:
            self._read.put(item := next(self._transcript, None))
            self._reading = item is not None

    def cancel(self) -> None:
        self._analysis.cancel()
        self._reading = False
        self._read.put(None)

    def _analyse(self) -> None:
        for findings in self._analysis.run(iter(self._read.get, None)):
            self.findings = findings
