"""Moves back and forth through a replay, and plays it on the stage."""

from typing import Any

from components.core import Viewer
from game.screens.base.mirror import Milestone, Mirror
from game.session.handle import GameHandle
from game.shell.shell import Shell

PACES = (0.5, 1.0, 2.0, 4.0)
_LEAST_FRAME_SECONDS, _BREATH_SECONDS = 0.8, 0.2
_LOGGED_FRAMES = 12


class Playback:
    def __init__(self, shell: Shell, game: GameHandle, mirror: Mirror[Any]) -> None:
        self.game = game
        self.mirror = mirror
        self.replay = game.replay((game.own_sides or game.viewers)[0])
        self._steps: range | None = None
        self._lay_out()
        self.frame = 0
        """The frame on the stage, or the one that an animation is leading to."""
        self.playing = False
        self.pace = 1.0
        self._shell, self._timeline = shell, shell.stage.timeline
        self._animating = False
        self._seconds_to_wait = 0.0

    @property
    def told(self) -> int:
        """The frame that the panels tell of: while an animation plays, still the one before it."""
        return self.frame - self._animating

    @property
    def view(self) -> Any:
        return self.replay.view(self.frame)

    @property
    def at_end(self) -> bool:
        return self.frame == self.last

    @property
    def is_confined(self) -> bool:
        return self._steps is not None

    @property
    def busy(self) -> bool:
        return self.playing or self._animating

    def share_of(self, frame: int) -> float:
        """How far along the track a frame lies."""
        return (frame - self.first) / max(1, self.last - self.first)

    def name_of(self, frame: int) -> str:
        return self.mirror.moment(self.replay.view(frame))

    def log(self) -> list[tuple[int, str]]:
        """The latest lines up to now, each with its frame."""
        replay = self.replay
        return [
            (frame, line)
            for frame in range(max(self.first + 1, self.told - _LOGGED_FRAMES), self.told + 1)
            for event in replay.events[frame]
            for line in self.mirror.describe(event, replay.view(frame - 1), replay.view(frame))
        ]

    def show(self, bare: bool = False) -> None:
        """A `bare` position has no marks of the turns before and after it."""
        self.mirror.recall(self.replay.past(self.frame), self.replay.view_after)
        self.mirror.show(self.view)
        if bare:
            self.mirror.wipe_traces(self.view)
        elif not (self.busy or self.at_end):
            self.mirror.foreshadow(self.view, self.replay.events[self.frame + 1])

    def watch_as(self, viewer: Viewer) -> None:
        step, self.replay = self.replay.steps[self.frame], self.game.replay(viewer)
        self._lay_out()
        self._cut_to(self.replay.frame_at(step))

    def confine(self, steps: range) -> None:
        """Keep to these steps of the game."""
        self._steps = steps
        self._lay_out()
        self.jump(self.frame)

    def jump(self, frame: int) -> None:
        self.playing = False
        self._cut_to(max(self.first, min(self.last, frame)))

    def wind(self, frames: int) -> None:
        self.jump(self.frame + frames)

    def step_back(self) -> None:
        self.wind(-1)

    def step_on(self) -> None:
        self.playing = False
        self._advance()

    def turn_back(self) -> None:
        self.jump(max((start for start in self.turns if start < self.frame), default=self.first))

    def turn_on(self) -> None:
        self.jump(min((start for start in self.turns if start > self.frame), default=self.last))

    def toggle(self) -> None:
        self.playing, self._seconds_to_wait = not self.playing, 0
        if self.playing and self.at_end:
            self._cut_to(self.first)
            self._seconds_to_wait = _LEAST_FRAME_SECONDS

    def next_pace(self) -> None:
        self.pace = self._timeline.pace = PACES[(PACES.index(self.pace) + 1) % len(PACES)]

    def close(self) -> None:
        """It may be shown again later."""
        self.jump(self.frame)
        self.pace = self._timeline.pace = 1.0

    def update(self, seconds: float) -> None:
        self._seconds_to_wait -= seconds * self.pace
        if self._timeline.busy:
            self._seconds_to_wait = max(self._seconds_to_wait, _BREATH_SECONDS)
        elif self._animating:
            self._animating = False
            self.playing &= not self.at_end
            self._shell.refresh()
        elif self.playing and self._seconds_to_wait <= 0:
            self.playing = not self.at_end
            self._advance()
            self._shell.refresh()

    def _lay_out(self) -> None:
        replay, steps = self.replay, self._steps
        self.first, self.last = (replay.frame_at(steps[0]), replay.frame_at(steps[-1])) if steps else (0, replay.last)
        self.turns = replay.changes_of(self.mirror.moment, self.first, self.last)
        """The frame at which each turn begins."""
        self.milestones = self._milestones()

    def _milestones(self) -> dict[int, list[Milestone]]:
        """By frame, with no two alike in one."""
        found = ([it for event in events for it in self.mirror.milestones(event)] for events in self.replay.events)
        return {frame: list(dict.fromkeys(signs)) for frame, signs in enumerate(found) if signs}

    def _advance(self) -> None:
        if self.at_end:
            return
        self._cut_to(self.frame)
        before, self._animating = self.view, True
        self.show()
        self.frame += 1
        for event in self.replay.events[self.frame]:
            self._timeline.play(self.mirror.animate(event, before, self.view))
        self._seconds_to_wait = _LEAST_FRAME_SECONDS

    def _cut_to(self, frame: int) -> None:
        if self._timeline.busy:
            self._shell.stage.set_board(None)  # the pieces are caught in mid-stride
        self.frame, self._animating = frame, False
