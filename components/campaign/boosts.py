"""What changes a fighter's stats."""

from typing import Annotated

from msgspec import Meta, Struct

from components.hex_battle.content import Amount, Entry, Names, Resistances, Style

Shift = Annotated[int, Meta(ge=-100, le=1000)]
Share = Annotated[int, Meta(ge=1, le=1000)]
"""In percent."""


class Boost(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """What is added to a unit's stats."""

    armor: Amount = 0
    life: Shift = 0
    damage: Shift = 0
    """These two in percent."""
    attack: Shift = 0
    defense: Shift = 0
    speed: Shift = 0
    initiative: Shift = 0
    charges: Shift = 0
    resist: Resistances = {}
    passives: Names = ()


class Perk(Entry, frozen=True, kw_only=True):
    """A card that a new level may offer beside abilities."""

    boost: Boost
    repeats: bool = False
    """A fighter may take it any number of times."""
    styles: tuple[Style, ...] = ()
    """Those to whom it is offered, if not to all."""
    dealt: bool = True
    """Whether a level may offer it at all."""


class Injury(Entry, frozen=True, kw_only=True):
    """It lasts until a camp tends it."""

    boost: Boost
