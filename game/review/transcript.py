"""Reads a game's turns and positions out of its replays. It restores snapshots, so it runs on the game's own thread."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from components.core import Side
from components.review import Turn
from game.match.replay import Replay
from game.review.subjects import Subject


class Played(NamedTuple):
    """A turn, and what came of it."""

    side: Side
    step: int
    """The step of the history that it starts from."""
    turn: Turn[Any]
    aftermath: Sequence[Any]
    after: Any
    """What the side was told until its next turn, and what it saw then."""
    until: int = 0
    """The step that it saw."""


class Position(NamedTuple):
    step: int
    view: Any
    events: Sequence[Any]


def battles(replay: Replay, subject: Subject) -> list[range]:
    """The steps of each battle that has been fought out. In most modes the whole game is one."""
    if not subject.bounds:
        return [range(replay.steps[-1] + 1)]
    (begins, ends), found, first = subject.bounds, [], None
    for step, events in zip(replay.steps, replay.events, strict=True):
        if any(isinstance(event, begins) for event in events):
            first = step
        given_up = replay.finished and step == replay.steps[-1]
        if first is not None and (given_up or any(isinstance(event, ends) for event in events)):
            found.append(range(first, step + 1))
            first = None
    return found


def turns(replay: Replay, subject: Subject, steps: range, broken_off: bool = False) -> Iterator[Played]:
    """Those of the replay's viewer. One that is `broken_off`, by resigning or saving, had more to do."""
    side, judge = replay.viewer, subject.judge
    assert side != "all"

    def view_before(step: int) -> Any:
        return subject.within(replay.view(replay.frame_at(step - 1)))

    def turn_of(step: int) -> object:
        view = view_before(step)
        return view and judge.turn_of(view)

    def played(group: list[int], view: Any, until: int) -> Played:
        frame, end = replay.frame_at(group[0] - 1), replay.frame_at(until - 1)
        past, actions = _told(replay, steps, frame), tuple(replay.actions[step] for step in group)
        aftermath = _told(replay, steps, end)[len(past) :]
        return Played(
            side, replay.steps[frame], Turn(view, past, actions), aftermath, view_before(until), replay.steps[end]
        )

    last: tuple[list[int], Any] | None = None
    for key, grouped in groupby((step for step in replay.actions if step in steps[1:]), turn_of):
        group = list(grouped)
        if key is not None:
            if last:
                yield played(*last, group[0])
            last = group, view_before(group[0])
    result = (view := view_before(steps.stop)) and view.result
    unfinished = turn_of(steps.stop - 1 if result and result.reason == "resigned" else steps.stop)
    if last and (broken_off or judge.turn_of(last[1]) != unfinished or (result and result.reason != "resigned")):
        yield played(*last, steps.stop)


def positions(replay: Replay, subject: Subject, steps: range) -> Iterator[Position]:
    """As each turn of either side begins, and at the end."""
    last, previous = replay.frame_at(steps[-1]), None
    for frame in range(replay.frame_at(steps[0]), last + 1):
        if view := subject.within(replay.view(frame)):
            turn = subject.judge.turn_of(view)
            if view.result or turn not in (None, previous):
                yield Position(replay.steps[frame], view, _told(replay, steps, frame))
            previous = turn


def _told(replay: Replay, steps: range, frame: int) -> list[Any]:
    """The battle's events up to a frame."""
    return [event for events in replay.events[replay.frame_at(steps[0]) : frame + 1] for event in events]
