"""The Hex Battle's own components."""

from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from components.core import Cell, Side
from components.hex_battle.content import (
    Ability,
    Amount,
    DamageType,
    Item,
    Passive,
    Percent,
    Role,
    StatusName,
    Style,
    Temperament,
    Trait,
)
from components.saved import saved_as

Stance = Literal["wait", "defend", "skip"]

# On a unit


@saved_as("Profile")
class Profile(Struct, frozen=True, kw_only=True):
    """What a unit is, with all the content that it needs. A battle hardly ever changes it."""

    kind: str
    """Empty for a unit that a scenario gives by its stats alone."""
    title: str
    role: Role | None
    tier: int
    faction: str
    leader: bool
    style: Style
    damage: int
    damage_type: DamageType
    attack: int
    defense: int
    speed: int
    initiative: int
    resist: dict[DamageType, int]
    passives: tuple[Passive, ...]
    traits: dict[Trait, int]
    """What its passives and its side's come to."""
    abilities: dict[int, Ability]
    """By slot."""
    temperament: Temperament
    figure: tuple[str, ...] = ()


class Dose(Struct, frozen=True):
    turns: int
    amount: int
    source: str | None


class Status(Struct, frozen=True):
    name: StatusName
    turns: int
    """How many more of its bearer's turns will start under it. At 0 it ends with the present turn."""
    amount: int = 0
    source: str | None = None
    """Who gave it; None if that unit stayed hidden."""
    weaker: tuple[Dose, ...] = ()
    """Other doses that could outlast this one, the next in force first. Their turns run meanwhile."""


@saved_as("Mustered")
@dataclass(slots=True)
class Roster:
    roster: int
    """Its place in the scenario, which settles the last tie."""
    number: int
    """Tells it from its side's others of the same kind; 0 if there are none."""


@saved_as("Armor")
@dataclass(slots=True)
class Armor:
    current: int
    maximum: int


@saved_as("Charges")
@dataclass(slots=True)
class Charges:
    current: int
    maximum: int
    attacks: int = 0
    """Basic attacks made in this battle, which some passives turn into charges."""


@saved_as("Statuses")
@dataclass(slots=True)
class Statuses:
    active: tuple[Status, ...] = ()


@saved_as("Tempo")
@dataclass(slots=True)
class RoundProgress:
    """What a unit has done in this round."""

    begun: bool = False
    moved: bool = False
    steps: int = 0
    detour: int = 0
    """Those of its steps that went round hidden friends. The enemy's view leaves them out."""
    waited: bool = False
    retaliated: bool = False
    done: bool = False


class Unit(Struct, frozen=True, kw_only=True):
    """A unit's components gathered into one value: what the pure rules take, and what a view shows."""

    name: str
    side: Side
    at: Cell
    life: int
    max_life: int
    armor: int
    max_armor: int
    charges: int
    max_charges: int
    profile: Profile
    roster: int = 0
    number: int = 0
    statuses: tuple[Status, ...] = ()
    hidden: bool = False
    attacks: int = 0
    begun: bool = False
    moved: bool = False
    steps: int = 0
    detour: int = 0
    acted: bool = False
    waited: bool = False
    retaliated: bool = False
    done: bool = False


# Each the one component of an entity of its own


@saved_as("Blow")
class Blow(Struct, frozen=True):
    """An announced ability that has yet to land."""

    unit: str
    slot: int
    to: Cell
    area: tuple[Cell, ...]


@saved_as("Arrival")
class Arrival(Struct, frozen=True):
    """A reinforcement. It is announced as the round before its own starts."""

    unit: Unit
    round: int


# On the game entity


@saved_as("HouseRules")
class HouseRules(Struct, frozen=True, forbid_unknown_fields=True):
    retaliation: Literal["always", "once"] = "always"
    block_chance: Percent = 20
    advanced: bool = False
    """A walk ends next to an enemy and a stopped push hurts; abilities fade with range, leave ground, are announced."""
    collision: Amount = 20
    """What a stopped push deals under the advanced rules."""
    ties: Literal["blue", "alternate"] = "blue"


@saved_as("Round")
@dataclass(slots=True)
class Round:
    number: int = 0
    order: tuple[str, ...] = ()
    active: str | None = None
    resumed: bool = False
    """The active unit had waited before it became active this time."""


@saved_as("Muster")
@dataclass(slots=True)
class Reserves:
    reserves: dict[str, Unit]
    """A pattern for each kind that can be summoned."""


@saved_as("Satchels")
@dataclass(slots=True)
class Satchels:
    items: dict[str, Item]
    counts: dict[Side, dict[str, int]]


@saved_as("SidePassives")
class SidePassives(Struct, frozen=True):
    """Only in a battle that has some."""

    of: dict[Side, tuple[Passive, ...]]


# Intents, on the active unit; none outlives an action


@dataclass(slots=True)
class MoveIntent:
    to: Cell


@dataclass(slots=True)
class AttackIntent:
    at: Cell
    """Where the unit must stand by then; if its walk there is stopped, it keeps its action."""
    to: Cell


@dataclass(slots=True)
class AbilityIntent:
    at: Cell
    slot: int
    to: Cell | None


@dataclass(slots=True)
class ItemIntent:
    item: str


@dataclass(slots=True)
class StanceIntent:
    stance: Stance
