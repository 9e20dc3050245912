"""What a side sees of a Hex Battle, what it has aimed, and what would come of that."""

from dataclasses import dataclass

from msgspec import Struct

from components.core import Cell, Outcome, Side
from components.hex_battle.actions import HexAction
from components.hex_battle.bosses import Boss
from components.hex_battle.content import Ability, Item, Passive, StatusName
from components.hex_battle.events import Damage, HexEvent
from components.hex_battle.missions import Objective
from components.hex_battle.state import Arrival, Blow, HouseRules, Status, Unit
from components.hex_battle.terrain import Patch, Terrain
from components.messages import View


class Slot(Struct, frozen=True):
    slot: int
    ability: Ability
    refusal: str | None
    """The code of why it cannot be used now."""


class Potion(Struct, frozen=True):
    item: Item
    count: int
    refusal: str | None


class HexView(View, frozen=True):
    round: int
    last_round: int
    to_act: Side | None
    active: str | None
    """None in round 0, once the battle has ended, and while a hidden enemy acts."""
    sequence: tuple[str, ...]
    """Those still to act in this round, the active one first."""
    units: tuple[Unit, ...]
    """The living that this side can see, in roster order."""
    terrain: Terrain
    rules: HouseRules
    slots: tuple[Slot, ...]
    """The active unit's abilities, if it is this side's."""
    potions: tuple[Potion, ...]
    """What is left in this side's satchel."""
    reserves: dict[str, Unit]
    """A pattern for each kind that can be summoned."""
    objectives: tuple[Objective, ...] = ()
    """The mission, and then the optional goal. With no mission, the last side standing wins."""
    patches: tuple[Patch, ...] = ()
    blows: tuple[Blow, ...] = ()
    arrivals: tuple[Arrival, ...] = ()
    """All reinforcements still to come. Those of the next round have been announced."""
    unseen: tuple[tuple[str, Side], ...] = ()
    """In a battle with objectives, each enemy in hiding: its name if a mission names it, or else nothing; its side."""
    starts: tuple[Cell, ...] = ()
    """In round 0, the hexes on which the side to act may place its units."""
    side_passives: dict[Side, tuple[Passive, ...]] = {}
    """They count in the `traits` of each of that side's units, but are not among its `passives`."""
    bosses: tuple[Boss, ...] = ()
    win_within: int | None = None
    """In a puzzle, the round by whose end blue must have won."""
    puzzle_potions: tuple[Potion, ...] = ()
    """In a puzzle, what is left in blue's satchel. Red sees it too."""
    secret_placing: bool = False
    """The squads are being placed in secret, so a side's view has nothing of its enemy's."""


@dataclass(frozen=True, slots=True)
class Aim:
    """What a seat has picked but not yet played."""

    slot: int = 1
    """The selected ability."""
    armed: bool = False
    """The selected ability waits for its target."""
    action: HexAction | None = None
    """What a second tap would play."""
    inspected: str | None = None


class Fate(Struct, frozen=True):
    """What an action would do to one unit, all told. Losses are negative."""

    unit: str
    side: Side
    at: Cell
    life_change: int
    armor_change: int
    dies: bool
    gains: tuple[Status, ...]
    loses: tuple[StatusName, ...]


class Forecast(Struct, frozen=True, kw_only=True):
    """What an action comes to if nobody blocks, evades or lies hidden."""

    life: int
    armor: int
    """Life and armor that the unit on the aimed hex loses."""
    kills: bool
    damage: Damage | None
    block_chance: int
    evade_chance: int
    retaliation: int
    """The life that the answering blow takes."""
    retaliation_damage: Damage | None
    dies: bool
    """The acting unit falls."""
    path: tuple[Cell, ...]
    area: tuple[Cell, ...]
    fates: tuple[Fate, ...]
    """Everyone whom it catches or changes, friends and the acting unit included."""
    events: tuple[HexEvent, ...]
    """The whole exchange, step by step."""
    later: tuple[Fate, ...] = ()
    """For an announced ability, what it would do if it landed on the field as it is now."""
    result: Outcome | None = None
    """How the battle would end, if it has objectives and the action ends it."""
