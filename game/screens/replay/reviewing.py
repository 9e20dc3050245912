"""A replay while it is being reviewed: which battle and side, what has been found, and which moment is on the board."""

from bisect import bisect_right
from functools import cache

from components.core import Side
from game.review.background import BackgroundReview
from game.review.findings import Findings, Moment
from game.review.review import Review
from game.review.subjects import subject_of
from game.review.transcript import battles
from game.screens.replay.playback import Playback

_SECONDS_A_REDRAW, _SECONDS_TO_A_FIRST_LOOK = 0.25, 0.6


class Reviewing:
    def __init__(self, playback: Playback, side: Side) -> None:
        """It starts with the battle at the present frame, or the last one before it. There must be one."""
        self._playback, self.side = playback, side
        self._reviews: dict[tuple[int, Side], BackgroundReview] = {}
        self._replay_of = cache(playback.game.replay)
        self.battles = battles(playback.replay, subject_of(playback.game.mode))
        here = playback.replay.steps[playback.frame]
        self.battle = max(0, bisect_right(self.battles, here, key=lambda steps: steps.start) - 1)
        self.alone: str | None = None
        """`played` or `better`, while only that turn is drawn."""
        self.findings, self.moments = Findings(), list[Moment]()
        self._seconds = self._next_redraw = 0.0
        self._led_to: int | None = None
        """Where it has put the replay. While the player leaves it there, it goes on to the costliest moment."""
        self._start(rewind=playback.frame == playback.last)

    @property
    def moment(self) -> Moment | None:
        """The one that the replay stands at."""
        playback = self._playback
        return next((it for it in self.moments if not playback.busy and self.frame_of(it) == playback.frame), None)

    def frame_of(self, moment: Moment) -> int:
        return self._playback.replay.frame_at(moment.step)

    def chance_at(self, frame: int) -> float | None:
        """Blue's, as the frame's turn began."""
        chances = self.findings.chances
        known = bisect_right(chances, self._playback.replay.steps[frame], key=lambda point: point[0])
        return chances[known - 1][1] if known and (known < len(chances) or self.findings.done) else None

    def go_to(self, moment: Moment) -> None:
        self._playback.jump(self.frame_of(moment))
        self._led_to, self.alone = None, None

    def turn_to(self, battle: int, side: Side) -> None:
        if (battle, side) != (self.battle, self.side):
            if not self._background.findings.done:
                self._reviews.pop((self.battle, self.side)).cancel()
            another, self.battle, self.side = battle != self.battle, battle, side
            self._start(rewind=another)

    def update(self, seconds: float) -> bool:
        """Returns whether there is more to show."""
        self._background.update()
        self._seconds += seconds
        latest = self._background.findings
        if latest is self.findings or not (latest.done or self._seconds >= self._next_redraw):
            return False
        self.findings, self._next_redraw = latest, self._seconds + _SECONDS_A_REDRAW
        # The moments change twice at most, or they would shuffle under the reader's eyes.
        if latest.done or (not self.moments and (latest.chances or self._seconds > _SECONDS_TO_A_FIRST_LOOK)):
            self._take(latest)
        return True

    def close(self) -> None:
        self._background.cancel()

    def _start(self, rewind: bool) -> None:
        steps, playback = self.battles[self.battle], self._playback
        if (key := (self.battle, self.side)) not in self._reviews:
            self._reviews[key] = BackgroundReview(Review(self._replay_of, [self.side], steps))
        self._background = self._reviews[key]
        self.findings, self.moments, self._seconds, self._next_redraw = Findings(), [], 0, 0
        playback.confine(steps)
        if rewind:
            playback.jump(playback.first)
        self._led_to = playback.frame

    def _take(self, findings: Findings) -> None:
        playback, self.moments = self._playback, [*findings.moments, *findings.gambles]
        if self.moments and self._led_to == playback.frame and not playback.busy:
            playback.jump(self.frame_of(self.moments[0]))
            self._led_to = playback.frame
