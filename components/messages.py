"""What goes into a world (actions) and comes out of it (events and views), in every mode."""

from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct

from components.core import EVERYONE, Outcome, Side, Viewer
from components.saved import Transient


class Action(Struct, frozen=True, tag_field="do", forbid_unknown_fields=True):
    """Something that a side does. Each subclass has a `tag`, its name in the protocol."""


class Event(Struct, frozen=True, tag_field="type"):
    """Something that happened. Each subclass has a `tag`, its name in the protocol and in saves."""


class Ended(Event, tag="ended", frozen=True):
    winner: Side | None
    reason: str


class View(Struct, frozen=True):
    """All that one viewer may know. It shares nothing mutable with the world, so another thread may read it."""

    side: Viewer
    result: Outcome | None


class Scenario(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """How a game starts. Each mode adds its own fields."""

    mode: str = ""
    title: str = ""
    description: str = ""


JournalEntry = tuple[Any, tuple[Viewer, ...]]
"""An event, and who may know of it."""


@dataclass(slots=True)
class Journal(Transient):
    """On the game entity: the events of the present action."""

    entries: list[JournalEntry] = field(default_factory=list)
    audience: tuple[Viewer, ...] = EVERYONE
    """Whose events are wanted. A mode may skip making them for anyone else."""
