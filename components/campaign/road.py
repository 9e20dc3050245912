"""The road, and what each of its stops holds. It is settled when the run begins, but for events."""

from typing import Final, Literal

from msgspec import Struct

from components.campaign.encounters import Field
from components.campaign.squad import Member, Stats
from components.core import Cell, Side
from components.hex_battle.bosses import SecondPhase
from components.hex_battle.missions import Mission

StopKind = Literal["battle", "elite", "last_battle", "camp", "shop", "shrine", "boss", "event"]
Boon = Literal["sleep", "mend", "drill", "tend"]
"""How a night in camp is spent: on life, on armor, on experience or on injuries."""

RESTS: Final[tuple[StopKind, ...]] = ("camp", "shop", "shrine")
LANES: Final = 3


class Ware(Struct, frozen=True):
    kind: Literal["gear", "potion", "ability", "passive", "relic", "gold", "experience"]
    item: str
    price: int
    """For a reward of gold or of experience, how much it is."""


class Recruit(Struct, frozen=True):
    member: Member
    price: int


class Foe(Struct, frozen=True, omit_defaults=True):
    """A unit of a battle that is not of the squad. An ally is one too."""

    name: str
    kind: str
    at: Cell
    stats: Stats
    side: Side = "red"
    title: str | None = None
    abilities: tuple[str, ...] | None = None
    temperament: str | None = None
    arrives: int | None = None
    needs: str | None = None
    unless: str | None = None
    second_phase: SecondPhase | None = None
    entrance: str = ""


class Fight(Struct, frozen=True, kw_only=True):
    field: Field
    foes: tuple[Foe, ...]
    omen: str | None
    gold: int
    experience: int
    loot: Ware | None
    encounter: str = ""
    mission: Mission | None = None
    bonus: Mission | None = None
    allies: tuple[Foe, ...] = ()
    promised: tuple[Foe, ...] = ()
    """Those who join either side once the run bears the mark that they need."""
    foe_passives: tuple[str, ...] = ()
    """The difficulty's, which hold for the foes' whole side."""


class Stop(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    kind: StopKind | Literal["unknown"]
    """A view shows a stop that is not known yet as `unknown`, with nothing in it."""
    title: str
    description: str
    region: str
    step: int
    """How far along the road it lies, from 0."""
    lane: int
    """Where it lies across the road, from 0 to `LANES` - 1. No two ways cross."""
    leads_to: tuple[str, ...] = ()
    fight: Fight | None = None
    wares: tuple[Ware, ...] = ()
    recruits: tuple[Recruit, ...] = ()
    boons: tuple[Boon, ...] = ()
    nights: int = 0
    """How many boons have been taken."""
    hidden: bool = False
    """It is not known from afar."""
