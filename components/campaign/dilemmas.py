"""The events of the road, which content files call `events`. `{name}` in a text is the member whom it is about."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from components.hex_battle.content import Amount, Description, Entry, Id, Name, Names, Percent, Role

ANY: Final = "any"
"""In place of an id: the dice choose."""
Change = Annotated[int, Meta(ge=-100, le=100)]
Subject = Literal["anyone", "weakest", "best", "newest", "injured"]
"""`weakest` has the least share of its life, and `best` the most kills."""


class Consequence(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    text: Description
    gold: Annotated[int, Meta(ge=-1000, le=1000)] = 0
    """A loss takes no more than there is."""
    on: Literal["subject", "squad"] = "squad"
    """Whom the next six touch."""
    life: Change = 0
    armor: Change = 0
    """In percent of the full amount. Nobody dies of it."""
    experience: Amount = 0
    perk: Id | None = None
    injury: Id | None = None
    cures: bool = False
    relic: Id | None = None
    gear: Id | None = None
    potion: Id | None = None
    recruit: Id | None = None
    """A kind. It joins if the squad has room, and otherwise leaves gold."""
    leaves: bool = False
    """The subject leaves the squad."""
    mark: Id | None = None
    """What the run remembers, for later events, battles and the ending."""
    fight: Id | None = None
    """An encounter, which is fought here and now."""


class Option(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    title: Name
    price: Amount = 0
    role: Role | None = None
    """It is open only to a squad that has such a fighter."""
    then: Consequence
    odds: Percent = 100
    otherwise: Consequence | None = None
    """What comes of it when the odds fail."""


class Dilemma(Entry, frozen=True, kw_only=True):
    options: Annotated[tuple[Option, ...], Meta(min_length=2, max_length=4)]
    """To travel on without choosing takes the last, which must be open to any squad and start no fight."""
    regions: Names = ()
    """Where it may happen, if not anywhere."""
    needs: Id | None = None
    """A mark. Once the run bears it, this event comes before others, and is about whoever earned the mark."""
    subject: Subject | None = None
    picture: Id | None = None


class Tale(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """An event as it befell this run."""

    event: str
    stop: str
    subject: str | None = None
    option: int | None = None
    """Its index, once the choice is made."""
    outcome: Consequence | None = None
    """What came of it, with the ids that the dice chose and the gold that changed hands."""
