"""The battles of the road, as content. Field names are the keys of content files."""

from typing import Annotated

from msgspec import Meta, Struct

from components.campaign.boosts import Share
from components.core import Cell
from components.hex_battle.bosses import SecondPhase
from components.hex_battle.content import Description, Entry, Equipped, Ground, Id, Name
from components.hex_battle.missions import Mission
from components.hex_battle.scenario import Lines

Cells = Annotated[tuple[Id, ...], Meta(max_length=60)]
"""Read in lower case, as ids are."""


class Field(Entry, frozen=True, kw_only=True):
    size: tuple[Lines, Lines] = (9, 7)
    obstacles: tuple[Cell, ...] = ()
    terrain: Annotated[tuple[Annotated[str, Meta(max_length=100)], ...], Meta(max_length=26)] = ()
    """As a hex scenario's. Each `?` becomes one of the letters of `chance`."""
    chance: Annotated[str, Meta(min_length=1, max_length=20)] = "."
    ground: Ground | None = None
    """The region's, if none is given."""
    starts: Cells = ()
    """Where the squad may be placed, from the front to the rear; its two home ranks, if none are given."""


class Post(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """A foe or an ally of an encounter."""

    kind: Id
    at: Cells = ()
    """The seed picks a free one of these."""
    name: Name | None = None
    """By which a mission knows it."""
    title: Name | None = None
    power: Share = 100
    life: Share = 100
    """Scales its life alone, so that a leader or a ward can last without hitting harder."""
    abilities: Equipped | None = None
    temperament: Id | None = None
    arrives: Annotated[int, Meta(ge=2, le=50)] | None = None
    needs: Id | None = None
    unless: Id | None = None
    """It is there only if the run bears the one mark, and not the other."""
    second_phase: SecondPhase | None = None


class Encounter(Entry, frozen=True, kw_only=True):
    foes: Annotated[tuple[Id | Post, ...], Meta(min_length=1, max_length=12)]
    """A bare name is a kind, which starts on its side's home ranks."""
    power: Share = 100
    """Scales the foes' life and damage."""
    allies: Annotated[tuple[Post, ...], Meta(max_length=4)] = ()
    """The player commands them in this battle."""
    field: Field | None = None
    """One of its region's, if it has none of its own."""
    mission: Mission | None = None
    bonus: Mission | None = None
    mark: Id | None = None
    """The run bears it once the battle is won, with its optional goal if it has one."""
    aftermath: Description = ""
    """What the report says of a victory."""
    entrance: Description = ""
    """How a boss comes on."""
    region: Id | None = None
    elite: bool = False
    by_event: bool = False
    """Only an event leads to it."""
