"""Animations are generators that take one step a frame. Dropping them cancels them; nothing runs on a timer."""

import math
from collections import deque
from collections.abc import Generator, Iterable, Iterator

Animation = Iterator[None]


class Timeline:
    """Plays queued animations one after another."""

    def __init__(self) -> None:
        self.speed = 1.0
        """Infinite is instant."""
        self.pace = 1.0
        """A replay's own speed, on top of the setting."""
        self._queue: deque[Animation] = deque()
        self._alongside: list[Animation] = []
        self._step = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    @property
    def moving(self) -> bool:
        return bool(self._queue or self._alongside)

    def play(self, animation: Animation) -> None:
        self._queue.append(animation)

    def play_alongside(self, animation: Animation) -> None:
        """For sparks and floating numbers, which nothing has to wait for."""
        self._alongside.append(animation)

    def finish(self) -> None:
        self.advance(math.inf)

    def cancel(self) -> None:
        _close([*self._queue, *self._alongside])
        self._queue, self._alongside = deque(), []

    def advance(self, seconds: float) -> None:
        self._step = max(seconds, 1e-6) * self.speed * self.pace
        self._take_step()
        while self._step == math.inf and self.moving:
            self._take_step()

    def _take_step(self) -> None:
        while self._queue and not _stepped(self._queue[0]):
            self._queue.popleft()
        self._alongside = [animation for animation in self._alongside if _stepped(animation)]

    def during(self, seconds: float) -> Iterator[float]:
        """Each frame's progress, the last being 1. Use it as `for share in during(…): …; yield`."""
        elapsed = 0.0
        while (elapsed := elapsed + self._step) < seconds:
            yield elapsed / seconds
        yield 1.0

    def pause(self, seconds: float) -> Animation:
        for _ in self.during(seconds):
            yield


def together(animations: Iterable[Animation]) -> Animation:
    playing = list(animations)
    try:
        while playing := [animation for animation in playing if _stepped(animation)]:
            yield
    finally:
        _close(playing)  # if it is cancelled, they must tidy up before their board goes


def eased(share: float) -> float:
    return share * share * (3 - 2 * share)


def _stepped(animation: Animation) -> bool:
    return next(animation, False) is None


def _close(animations: Iterable[Animation]) -> None:
    for animation in animations:
        if isinstance(animation, Generator):
            animation.close()
