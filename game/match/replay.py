"""A game's past as one viewer may know it. It restores snapshots and hands out events, and runs no rules."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from itertools import accumulate, chain
from typing import Any

import msgspec

from components.core import EVERYONE, SIDES, Viewer
from game.match.match import Match
from game.match.puzzles import is_puzzle
from systems.refusal import Refused
from systems.world import World

_KEPT_VIEWS = 64


def viewers_of(match: Match) -> tuple[Viewer, ...]:
    """Whose view of the game may be watched: anyone's once it is over, and until then only a person's own."""
    return EVERYONE if match.result else match.humans or SIDES


class Replay:
    """Its frames are the start and each step that has events for the viewer. Other steps might give secrets away."""

    def __init__(self, match: Match, viewer: Viewer) -> None:
        if viewer not in viewers_of(match):
            raise Refused("unfinished", f"the game is not over, so it cannot be watched as {viewer}")
        self.viewer = viewer
        told = [[event for event, seen_by in step.told if viewer in seen_by] for step in match.history.steps]
        self.steps = [
            number for number, step in enumerate(match.history.steps) if told[number] or step.folded or not number
        ]
        """The step of the history that each frame shows."""
        self.events = [told[number] for number in self.steps]
        """What led to each frame from the one before."""
        self._own = {number: it.action for number, it in enumerate(match.history.steps) if it.side == viewer}
        self.mode, self.finished = match.mode, match.result is not None
        self.is_puzzle = is_puzzle(match.scenario)
        world, snapshots = World(match.mode.rules), [match.history.snapshots[number] for number in self.steps]

        @lru_cache(_KEPT_VIEWS)
        def view(frame: int) -> Any:
            world.restore(snapshots[frame])
            return world.view(viewer)

        self.view = view

    @property
    def last(self) -> int:
        return len(self.steps) - 1

    @cached_property
    def actions(self) -> dict[int, Any]:
        """The viewer's own, by step. A save holds them as plain data, and one that no longer fits is left out."""
        found = {}
        for step, action in self._own.items():
            with suppress(msgspec.ValidationError):
                found[step] = msgspec.convert(action, self.mode.rules.action_type)
        return found

    def past(self, frame: int) -> list[Any]:
        """All the events that led to a frame."""
        return list(chain.from_iterable(self.events[: frame + 1]))

    def view_after(self, events: int) -> Any:
        """The view once that many events had happened."""
        return self.view(min(self.last, bisect_left(list(accumulate(map(len, self.events))), events)))

    def frame_at(self, step: int) -> int:
        return bisect_right(self.steps, step) - 1

    def changes_of(self, name_of: Callable[[Any], str], first: int = 0, last: int | None = None) -> list[int]:
        """The first frame, and each frame whose view has another name than the frame before.

        A name must never recur after another one. That allows a binary search, which restores few views.
        """
        name = cache(lambda frame: name_of(self.view(frame)))

        def between(first: int, last: int) -> list[int]:
            if name(first) == name(last):
                return []
            middle = (first + last) // 2
            return [last] if middle == first else between(first, middle) + between(middle, last)

        return [first, *between(first, self.last if last is None else last)]
