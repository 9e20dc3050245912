"""How processors reach the game entity of the current world, which holds all that belongs to no unit."""

from functools import partial
from typing import Final, Protocol, TypeVar

import esper

from components.core import Viewer
from components.messages import Event, Journal

GAME: Final = 1
"""The game entity is the first that a world creates."""

T = TypeVar("T")


class _Getter(Protocol):
    def __call__(self, component: type[T], /) -> T: ...


game: _Getter = partial(esper.component_for_entity, GAME)
"""`game(Clock)` is the game entity's component of that type."""


def emit(event: Event, seen_by: tuple[Viewer, ...]) -> None:
    """Record an event for these viewers. There is no default audience, so that nothing leaks by omission."""
    esper.component_for_entity(GAME, Journal).entries.append((event, seen_by))
