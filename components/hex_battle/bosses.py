"""Bosses: how one comes on, and the second phase that changes its fight."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from components.core import Cell
from components.hex_battle.content import Description, Id, Name
from components.hex_battle.state import Unit
from components.saved import saved_as


class Minion(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    kind: Id
    at: Cell
    """It comes on the nearest free hex."""
    power: Annotated[int, Meta(ge=1, le=1000)] = 100
    """Scales its life and damage, in percent."""


class SecondPhase(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Field names are the keys of scenario and content files."""

    title: Name
    description: Description = ""
    """What it will bring."""
    line: Description = ""
    """What the boss says as it begins."""
    at_life: Annotated[int, Meta(ge=1, le=99)] = 50
    """In percent. No hit takes the boss below this before the phase has begun."""
    becomes: Id | None = None
    """A kind. The boss keeps its life, and by as much as it differed from its old kind it differs from this one."""
    terrain: Annotated[tuple[Annotated[str, Meta(max_length=100)], ...], Meta(max_length=26)] = ()
    """Laid over the hexes that can be walked, as a scenario's rows of letters. A `.` changes nothing."""
    calls: Annotated[tuple[Minion, ...], Meta(max_length=8)] = ()


class Change(Struct, frozen=True, kw_only=True):
    """A second phase, with all the content that it needs."""

    title: str
    description: str
    line: str
    life: int
    """At which it begins."""
    form: Unit
    """Gives the boss its profile, and its most armor and charges."""
    ground: tuple[tuple[Cell, str], ...]
    """Each hex with its new letter."""
    minions: tuple[Unit, ...]


@saved_as("Boss")
class Boss(Struct, frozen=True):
    """The one component of an entity that lasts for the whole battle."""

    unit: str
    entrance: str = ""
    change: Change | None = None
    phase: Literal["first", "turning", "second"] = "first"
    """It is `turning` from the hit that brings it low to the end of that action."""

    @property
    def coming(self) -> Change | None:
        return None if self.phase == "second" else self.change
