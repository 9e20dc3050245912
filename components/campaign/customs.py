"""The rules of the road, and the relics that change them."""

from msgspec import Struct

from components.campaign.boosts import Shift
from components.hex_battle.content import Entry, Names


class Customs(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Those of the lore, of the difficulty and of each relic add up."""

    rewards: Shift = 0
    """How many a won battle offers. With none, a battle has fixed loot."""
    boons: Shift = 0
    """How many more than one a camp grants."""
    omens: Shift = 0
    """The chance of an omen, in percent, on a battle that the usual one in three has spared."""
    unknown: Shift = 0
    """The chance, in percent, that a stop is not known from afar. A boss always is."""
    far_sight: Shift = 0
    """If above 0, only events are unknown."""
    injury_below: Shift = 0
    injury_chance: Shift = 0
    """A fighter that is brought below so many percent of its life takes an injury with this chance."""
    bonus_gold: Shift = 0
    """What an optional goal adds to the spoils, in percent."""
    bounty: Shift = 0
    """Gold for each foe killed."""
    recovery: Shift = 0
    """The share of their wounds that close after a won battle."""
    reprieves: Shift = 0
    """So many times in a run, a fighter that falls in a won battle gets up again."""
    short_lessons: Shift = 0
    """If above 0, a shrine teaches each lesson once."""
    loose_dressings: Shift = 0
    """If above 0, life and armor regained once half the foes have fallen last only for the battle."""


class Relic(Entry, frozen=True, kw_only=True):
    """It changes a rule for the whole squad, for the rest of the run."""

    passives: Names = ()
    """Its rules in a battle, which hold for the squad's whole side."""
    customs: Customs = Customs()
