"""What is written down after a battle, and over a whole run."""

from msgspec import Struct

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


class Grave(Struct, frozen=True):
    member: Member
    stop: str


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
