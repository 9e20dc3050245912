"""What is written down after a battle, and over a whole run."""

from msgspec import Struct

from components.campaign.dilemmas import Tale
from components.campaign.road import Ware
from components.campaign.squad import Member
from components.saved import saved_as


class FighterReport(Struct, frozen=True, kw_only=True):
    """How one fighter came out of a battle."""

    before: Member
    after: Member | None
    """None if it is dead for good."""
    fell: bool
    life_lost: int
    armor_lost: int
    mended: int
    """The armor that the blacksmith gave back."""
    kills: int
    experience: int
    injury: str | None = None
    """The one that it has just taken."""
    slipped: int = 0
    """Life and armor that it regained too late in the battle to keep."""
    killer: str | None = None
    """If it fell, the kind that felled it, where that is known."""
    killer_title: str | None = None
    """If that foe had one of its own."""


@saved_as("Report")
class Report(Struct, frozen=True, kw_only=True):
    stop: str
    won: bool
    retry: bool
    """It was lost and may be fought again, so the squad is as it was before."""
    rounds: int
    gold: int
    loot: Ware | None
    """A potion for which there was no room is counted in `gold` instead."""
    fortunes: tuple[FighterReport, ...]
    rewards: tuple[Ware, ...] = ()
    """One of these may be claimed."""
    encounter: str = ""
    reason: str = ""
    """What decided the battle."""
    bonus: bool = False
    """Its optional goal was met."""
    drunk: tuple[str, ...] = ()
    """The potions that it has used up."""


class Grave(Struct, frozen=True):
    member: Member
    stop: str
    killer: str | None = None
    killer_title: str | None = None


class Feat(Struct, frozen=True):
    """A won battle."""

    stop: str
    encounter: str
    bonus: bool


@saved_as("Summary")
class Summary(Struct, frozen=True, kw_only=True):
    """The run so far."""

    battles_won: int = 0
    battles_lost: int = 0
    rounds: tuple[int, ...] = ()
    """Of each battle."""
    kills: int = 0
    gold_won: int = 0
    gold_spent: int = 0
    fallen: tuple[Grave, ...] = ()
    gold_on_care: int = 0
    """What of the gold spent went on healing and repairs."""
    founders: tuple[str, ...] = ()
    """The names of those who set out."""
    departed: tuple[Grave, ...] = ()
    """Those who left alive."""
    reprieved: tuple[str, ...] = ()
    feats: tuple[Feat, ...] = ()
    tales: tuple[Tale, ...] = ()
    marks: dict[str, str | None] = {}
    """What the run remembers, each with the member who earned it, if one did."""
