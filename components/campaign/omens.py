"""A twist on one battle."""

from typing import Annotated

from msgspec import Meta, Struct

from components.campaign.boosts import Boost, Share
from components.hex_battle.content import Entry, Id, Name, Percent


class Quarry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One more foe, whom it is the battle's optional goal to kill in time."""

    kind: Id
    title: Name
    life: Share = 100
    """In percent of the other foes' mean."""
    rounds: Annotated[int, Meta(ge=1, le=50)]


class Omen(Entry, frozen=True, kw_only=True):
    squad: Boost = Boost()
    foes: Boost = Boost()
    """The passives of these two hold for the whole side."""
    gold: Share = 100
    scatters: dict[Id, Percent] = {}
    """Tiles, each with the share of the open ground that it takes."""
    from_behind: Annotated[int, Meta(ge=0, le=9)] = 0
    """So many foes come up behind the squad in round 2, instead of starting on the field."""
    quarry: Quarry | None = None
