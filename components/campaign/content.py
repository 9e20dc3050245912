"""What a campaign is made of, beyond the Hex Battle's catalogue. Field names are the keys of content files."""

from typing import Annotated, Final, Literal, get_args

from msgspec import Meta, Struct

from components.campaign.boosts import Boost, Injury, Perk, Share
from components.campaign.customs import Customs, Relic
from components.campaign.dilemmas import Dilemma
from components.campaign.encounters import Encounter, Field
from components.campaign.omens import Omen
from components.campaign.unlocks import Unlock
from components.campaign.verses import Endings, Verse
from components.hex_battle.content import (
    Amount,
    Catalogue,
    Description,
    Entry,
    Ground,
    Id,
    Name,
    Names,
    Percent,
    Positive,
    Role,
)
from components.hex_battle.state import HouseRules
from components.saved import saved_as

GearSlot = Literal["weapon", "body", "charm"]
ArmorPart = Literal["own", GearSlot]
"""A fighter's own armor, or that of the piece in a slot."""
Stage = Literal["fight", "rest", "either", "story", "fork", "boss", "last"]
"""What the stops abreast at one step of the road are: battles, places to rest, some of each, events, one of
all three, a boss, or the last battle."""

GEAR_SLOTS: Final[tuple[GearSlot, ...]] = get_args(GearSlot)
BLACKSMITH: Final = "blacksmith"
"""The one kind that is not in the catalogue, since it does not fight."""
MOST_MEMBERS: Final = 6
MOST_POTIONS: Final = 4
EQUIPPED_ABILITIES: Final = 3

Level = Annotated[int, Meta(ge=1, le=99)]


class Gear(Entry, frozen=True, kw_only=True):
    slot: GearSlot
    price: Positive
    boost: Boost = Boost()
    ability: Id | None = None
    """The ability that it puts in slot 4. Only a charm has one."""
    fits: Literal["anyone", "unarmored", "armored"] = "anyone"
    """By the armor of the wearer's kind."""
    rarity: Annotated[int, Meta(ge=1, le=9)] = 1
    """The first region in which shops have it."""


class Region(Entry, frozen=True, kw_only=True):
    ground: Ground
    stages: Annotated[tuple[Stage, ...], Meta(min_length=1, max_length=12)]
    fields: Annotated[dict[str, Field], Meta(min_length=1)]
    battles: dict[str, Encounter] = {}
    elites: dict[str, Encounter] = {}
    power: tuple[Share, Share]
    """Scales the foes' life and damage, at its first step and at its last."""
    gold: Positive
    experience: Positive
    recruit_level: Level = 1
    camp: Entry
    shop: Entry
    shrine: Entry
    bosses: dict[str, Encounter] = {}
    allies: Share = 100
    """Scales the allies' life and damage."""
    opening: Description = ""
    """What is told as the squad enters it."""


class Squad(Entry, frozen=True, kw_only=True):
    """A squad to start with."""

    members: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=MOST_MEMBERS)]
    gold: Amount
    gear: Names = ()
    potions: Annotated[tuple[Name, ...], Meta(max_length=MOST_POTIONS)] = ()
    relics: Names = ()
    unlock: Unlock | None = None


class Difficulty(Entry, frozen=True, kw_only=True):
    opponent: Literal["recruit", "veteran", "expert", "master"]
    power: Share = 100
    gold: Share = 100
    retries: Amount = 0
    fallen_return: Percent = 0
    """The share of their life with which the fallen return; at 0 they stay dead."""
    customs: Customs = Customs()
    foes: Boost = Boost()
    unlock: Unlock | None = None
    above: Id | None = None
    """Of a rank: the difficulty whose terms it has, with one rule more."""


class Smith(Entry, frozen=True, kw_only=True):
    price: Positive
    mends: Percent
    """The share of everyone's full armor that it mends after a battle."""
    boost: Boost = Boost()
    """What its work adds to every fighter in a battle."""


class Prices(Struct, frozen=True, forbid_unknown_fields=True):
    heal: Positive
    repair: Positive
    """Both for 100 points."""
    hire: Positive
    hire_per_level: Amount
    ability: Positive
    passive: Positive
    promotion: tuple[Positive, Positive]
    """To tier 2 and to tier 3."""
    resale: Percent


class Growth(Struct, frozen=True, forbid_unknown_fields=True):
    levels: Annotated[tuple[Positive, ...], Meta(max_length=98)]
    """The experience needed for level 2, level 3 and so on."""
    per_level: Percent
    """What each level adds to life and damage."""
    per_kill: Amount
    promotion_levels: tuple[Level, Level]
    camp_heals: Percent
    mending_perk: Id | None = None
    """What everyone gains from a night spent on armor."""
    by_role: dict[Role, Boost] = {}
    """On every member of the role."""


class Lore(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The campaign's own content."""

    regions: Annotated[dict[str, Region], Meta(min_length=1)]
    last_battle: Encounter
    last_field: Field
    foes: Boost
    """On every foe of the road."""
    squads: Annotated[dict[str, Squad], Meta(min_length=1)]
    difficulties: Annotated[dict[str, Difficulty], Meta(min_length=1)]
    gear: dict[str, Gear]
    omens: dict[str, Omen]
    blacksmith: Smith
    prices: Prices
    growth: Growth
    taught_abilities: tuple[Name, ...]
    taught_passives: tuple[Name, ...]
    names: Annotated[tuple[Name, ...], Meta(min_length=1)]
    womens_names: tuple[Name, ...] = ()
    women: Names = ()
    """The kinds that bear those names."""
    rules: HouseRules = HouseRules()
    customs: Customs = Customs()
    events: dict[str, Dilemma] = {}
    relics: dict[str, Relic] = {}
    perks: dict[str, Perk] = {}
    """With none, a level offers all that the fighter's kind can learn."""
    injuries: dict[str, Injury] = {}
    epitaphs: dict[str, Verse] = {}
    endings: Endings = Endings()


@saved_as("Content")
class Content(Struct, frozen=True):
    """On the game entity, so that a run keeps the content that it began with."""

    lore: Lore
    catalogue: Catalogue
