"""What the player sees of a campaign, what is picked, and what a deed would change."""

from dataclasses import dataclass, field

from msgspec import Struct

from components.campaign.content import Content
from components.campaign.customs import Customs
from components.campaign.dilemmas import Tale
from components.campaign.records import Report, Summary
from components.campaign.road import Stop
from components.campaign.squad import Company, Member, SpareGear
from components.campaign.state import Phase
from components.core import Cell, Side
from components.hex_battle.view import Aim, HexView
from components.messages import View


class Candidate(Struct, frozen=True):
    """A starting squad as it would set out."""

    squad: str
    company: Company


class CampaignView(View, frozen=True, kw_only=True):
    """In a battle red gets the squad as it marched in, so nothing here tells where a hidden unit is."""

    phase: Phase
    to_act: Side | None
    candidates: tuple[Candidate, ...]
    difficulties: tuple[str, ...]
    """These two are what there is to choose from at the muster, and empty after it."""
    starting_squad: str | None
    difficulty: str | None
    retries: int
    gold: int
    squad: tuple[Member, ...]
    stash: tuple[SpareGear, ...]
    potions: tuple[str, ...]
    road: tuple[Stop, ...]
    """Step by step, and lane by lane within a step."""
    path: tuple[str, ...]
    here: Stop | None
    """Where the squad stands, with what is still on offer there."""
    ahead: tuple[str, ...]
    """The stops that the road leads to from here."""
    starts: tuple[Cell, ...]
    """While the squad is being placed, the hexes that it may stand on."""
    battle: HexView | None
    battlefield: HexView | None
    """The field while nobody fights on it: as it is being set up, or as the battle left it."""
    report: Report | None
    summary: Summary
    content: Content
    relics: tuple[str, ...] = ()
    tale: Tale | None = None
    """The event where the squad stands. It waits for a choice until it has an `option`."""
    customs: Customs = Customs()
    """The rules of the road that are in force."""
    foes_broken: bool = False
    """Half the foes of this battle are gone."""
    locked: tuple[Candidate, ...] = ()
    """At the muster, the starting squads that are not open yet."""


@dataclass(frozen=True, slots=True)
class Focus:
    """What a seat has picked but not yet played."""

    aim: Aim = field(default_factory=Aim)
    """In a battle."""
    member: str | None = None
    stop: str | None = None


class Difference(Struct, frozen=True):
    """Before is None for a recruit, and after for one who leaves."""

    before: Member | None
    after: Member | None


class Preview(Struct, frozen=True, kw_only=True):
    """What a deed would change. For want of gold alone, the rest still says what it would do."""

    refusal: str | None
    """The code of why it cannot be done."""
    price: int = 0
    """Negative for a sale."""
    members: tuple[Difference, ...] = ()
    after: Company
