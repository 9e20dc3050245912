"""The road, and what each of its stops holds. All of it is settled when the run begins."""

from typing import Final, Literal

from msgspec import Struct

from components.campaign.content import Field
from components.campaign.squad import Member, Stats
from components.core import Cell

StopKind = Literal["battle", "elite", "last_battle", "camp", "shop", "shrine"]
Boon = Literal["sleep", "mend", "drill"]
"""How a night in camp is spent: on life, on armor or on experience."""

RESTS: Final[tuple[StopKind, ...]] = ("camp", "shop", "shrine")
LANES: Final = 3


class Ware(Struct, frozen=True):
    kind: Literal["gear", "potion", "ability", "passive"]
    item: str
    price: int


class Recruit(Struct, frozen=True):
    member: Member
    price: int


class Foe(Struct, frozen=True):
    name: str
    kind: str
    at: Cell
    stats: Stats


class Fight(Struct, frozen=True, kw_only=True):
    field: Field
    foes: tuple[Foe, ...]
    omen: str | None
    gold: int
    experience: int
    loot: Ware | None


class Stop(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    kind: StopKind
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
