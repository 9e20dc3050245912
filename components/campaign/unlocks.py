"""What opens a starting squad or a rank to the player."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from components.hex_battle.content import Id


class Unlock(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """It is counted over all the runs of the chronicle."""

    by: Literal["wins", "goals"] = "wins"
    """Runs won, or different encounters whose optional goal was met."""
    count: Annotated[int, Meta(ge=1, le=100)] = 1
    difficulty: Id | None = None
    """Only runs on this one count."""
