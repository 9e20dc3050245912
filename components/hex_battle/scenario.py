"""How a Hex Battle starts. Field names are the keys of scenario files."""

from typing import Annotated

from msgspec import Meta, Struct

from components.core import Cell, Side
from components.hex_battle.bosses import SecondPhase
from components.hex_battle.content import (
    Amount,
    ChargeCount,
    DamageType,
    Description,
    Equipped,
    Ground,
    Id,
    Initiative,
    Name,
    Names,
    Positive,
    Resistances,
    Skill,
    Speed,
    Style,
)
from components.hex_battle.missions import Mission
from components.hex_battle.state import HouseRules
from components.messages import Scenario

Lines = Annotated[int, Meta(ge=1, le=26)]


class Fighter(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A unit of a scenario. Whatever it gives overrides its `kind`; with no kind it must give its own stats."""

    name: Name
    side: Side
    at: Cell
    kind: Id | None = None
    title: Name | None = None
    life: Positive | None = None
    max_life: Positive | None = None
    armor: Amount | None = None
    max_armor: Amount | None = None
    damage: Positive | None = None
    damage_type: DamageType | None = None
    attack: Skill | None = None
    defense: Skill | None = None
    speed: Speed | None = None
    initiative: Initiative | None = None
    style: Style | None = None
    resist: Resistances | None = None
    """Overrides the kind's resistances one damage type at a time."""
    passives: Names | None = None
    charges: ChargeCount | None = None
    abilities: Equipped | None = None
    item_ability: Id | None = None
    """The ability in slot 4."""
    temperament: Id | None = None
    arrives: Annotated[int, Meta(ge=2, le=50)] | None = None
    """For a reinforcement, the round at whose start it comes."""
    entrance: Description = ""
    second_phase: SecondPhase | None = None
    """Either of these makes it a boss."""


class HexScenario(Scenario, frozen=True, kw_only=True):
    units: tuple[Fighter, ...]
    size: tuple[Lines, Lines] = (11, 9)
    obstacles: Annotated[tuple[Cell, ...], Meta(max_length=26 * 26)] = ()
    ground: Ground = "ruins"
    """How the field looks."""
    rules: HouseRules = HouseRules()
    potions: dict[Side, Annotated[tuple[Id, ...], Meta(max_length=100)]] = {}
    """Each side's satchel, from which any of its units may drink. Name a potion twice for two."""
    terrain: Annotated[tuple[Annotated[str, Meta(max_length=100)], ...], Meta(max_length=26)] = ()
    """The field as rows of letters, the last rank first. Spaces do not count."""
    mission: Mission | None = None
    bonus: Mission | None = None
    """An optional goal."""
    placing: dict[Side, Annotated[tuple[Cell, ...], Meta(min_length=1, max_length=200)]] = {}
    """The hexes on which a side may arrange its units before round 1."""
    secret_placing: bool = False
    """Until the last side is ready, neither learns anything of the other's squad."""
    side_passives: dict[Side, Annotated[tuple[Id, ...], Meta(max_length=100)]] = {}
    """These hold for all of a side's units, the summoned and reinforcements too."""
    win_within: Annotated[int, Meta(ge=1, le=50)] | None = None
    """Makes it a puzzle: blue loses when this round ends unwon, and nothing is left to chance or hidden."""
