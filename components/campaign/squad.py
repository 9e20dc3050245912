"""The squad and what it owns, as values: what the pure rules take, and what a view shows."""

from msgspec import Struct

from components.campaign.content import ArmorPart, GearSlot
from components.core import Cell
from components.hex_battle.content import DamageType


class Stats(Struct, frozen=True, kw_only=True):
    """What a unit fights with: its kind, level and gear together."""

    max_life: int
    max_armor: int
    damage: int
    attack: int
    defense: int
    speed: int
    initiative: int
    charges: int
    resist: dict[DamageType, int]
    passives: tuple[str, ...]
    item_ability: str | None


class Member(Struct, frozen=True, kw_only=True):
    name: str
    """Its own, which no other of the run has. Its unit in a battle has it too."""
    kind: str
    stats: Stats | None
    """None for a blacksmith, who does not fight."""
    life: int = 0
    armor: int = 0
    level: int = 1
    experience: int = 0
    kills: int = 0
    picks: int = 0
    """How many cards its levels still let it choose."""
    known: tuple[str, ...] = ()
    equipped: tuple[str, ...] = ()
    """In slots 1 to 3."""
    taught: tuple[str, ...] = ()
    """The passives that it has from shrines."""
    gear: dict[GearSlot, str] = {}
    post: Cell | None = None
    """Where it was last placed."""
    dents: dict[ArmorPart, int] = {}
    """Those that it had at its last change of gear or kind, and has still."""
    deeper_wounds: int = 0
    """The wounds that a lowered maximum of life could not hold. They return with gear that raises it."""
    perks: tuple[str, ...] = ()
    injuries: tuple[str, ...] = ()
    luck: int = 0
    """Seeds the cards that its levels offer."""


class SpareGear(Struct, frozen=True):
    """Gear that nobody wears. It keeps its dents."""

    gear: str
    dents: int = 0


class Company(Struct, frozen=True):
    gold: int
    squad: tuple[Member, ...]
    stash: tuple[SpareGear, ...]
    potions: tuple[str, ...]
    relics: tuple[str, ...] = ()
