"""What happens in a Hex Battle. Each event carries the values after it, so that playing it needs no rules."""

from typing import Literal

from msgspec import Struct

from components.core import Cell, Side
from components.hex_battle.content import DamageType, StatusName
from components.hex_battle.missions import Objective
from components.hex_battle.state import Status, Unit
from components.hex_battle.terrain import Patch
from components.messages import Ended, Event

Modifier = Literal[
    "stamina", "steady_aim", "long_range", "point_blank", "ambush", "executioner", "cover", "downhill", "uphill",
    "cruelty", "desperate", "true_aim", "first_strike",
]  # fmt: skip
HitCause = Literal[
    "blow", "shot", "retaliation", "ability", "burning", "poisoned", "life_cost", "ground", "collision", "cull"
]
HealCause = Literal["ability", "life_steal", "regeneration", "passive"]
Gait = Literal["walk", "dash", "push"]
RevealCause = Literal["bumped", "attacked", "caught", "expired"]


class Damage(Struct, frozen=True):
    """Every factor of the damage formula. Shares are in percent."""

    base: int
    efficiency: int
    attack: int
    defense: int
    delta: int
    damage_type: DamageType
    resistance: int
    modifiers: tuple[tuple[Modifier, int], ...]
    modifier: int
    """Their sum, held to its floor."""
    total: int


class RoundBegan(Event, tag="round", frozen=True):
    round: int


class TurnBegan(Event, tag="turn", frozen=True):
    """The unit is active; after waiting it becomes so a second time."""

    unit: str
    side: Side


class TurnLost(Event, tag="turn_lost", frozen=True):
    unit: str
    cause: StatusName


class Waited(Event, tag="waited", frozen=True):
    unit: str


class Moved(Event, tag="moved", frozen=True):
    unit: str
    path: tuple[Cell, ...]
    """From where it stood to where it stands. The enemy is shown no detour round a hidden friend."""
    gait: Gait


class Hit(Event, tag="hit", frozen=True, kw_only=True):
    unit: str | None
    """Who dealt it; for a status, who caused that."""
    target: str
    at: Cell
    cause: HitCause
    damage_type: DamageType
    shield_lost: int
    armor_lost: int
    life_lost: int
    armor: int
    life: int
    damage: Damage | None = None
    block_chance: int = 0
    evade_chance: int = 0
    averted: Literal["blocked", "evaded"] | None = None


class Died(Event, tag="died", frozen=True):
    unit: str
    at: Cell
    killer: str | None


class Healed(Event, tag="healed", frozen=True):
    unit: str
    amount: int
    life: int
    cause: HealCause


class Mended(Event, tag="mended", frozen=True):
    unit: str
    amount: int
    armor: int


class Recharged(Event, tag="recharged", frozen=True):
    unit: str
    amount: int
    charges: int


class AbilityUsed(Event, tag="ability_used", frozen=True):
    unit: str
    ability: str
    title: str
    to: Cell
    """If it would give a hidden unit away, the enemy is told the user's own hex and no area."""
    area: tuple[Cell, ...]
    charges: int


class ItemUsed(Event, tag="item_used", frozen=True):
    unit: str
    item: str
    title: str


class StatusGained(Event, tag="status_gained", frozen=True):
    """Defend gives `defending` and Skip `poised`. After `hidden` the enemy hears no more of it until `Revealed`."""

    unit: str
    status: Status


class StatusEnded(Event, tag="status_ended", frozen=True):
    unit: str
    status: StatusName


class Revealed(Event, tag="revealed", frozen=True):
    unit: str
    cause: RevealCause
    state: Unit


class Summoned(Event, tag="summoned", frozen=True):
    unit: str
    by: str | None
    """None for the enemy of a summoner that is hidden."""
    state: Unit


class Announced(Event, tag="announced", frozen=True):
    """An ability is paid for and aimed. `AbilityUsed` follows when it lands."""

    unit: str
    ability: str
    title: str
    to: Cell
    area: tuple[Cell, ...]
    charges: int


class CalledOff(Event, tag="called_off", frozen=True):
    """An announced ability will not land, since its user has fallen, left or been stunned."""

    unit: str
    ability: str
    title: str


class PatchesLaid(Event, tag="patches_laid", frozen=True):
    patches: tuple[Patch, ...]


class PatchesFaded(Event, tag="patches_faded", frozen=True):
    cells: tuple[Cell, ...]


class Heralded(Event, tag="heralded", frozen=True):
    """A reinforcement comes as the next round starts: on its hex, or the nearest free one."""

    unit: str
    state: Unit


class Reinforced(Event, tag="reinforced", frozen=True):
    unit: str
    state: Unit


class Escaped(Event, tag="escaped", frozen=True):
    """The unit has broken out, and left the field."""

    unit: str
    state: Unit


class Invoked(Event, tag="invoked", frozen=True):
    """A passive of the unit's whole side works. What it does is told by events of its own."""

    unit: str
    at: Cell
    passive: str
    title: str
    on: str | None = None
    """If there is such a unit, the next event is what the passive does to it."""


class MissionChanged(Event, tag="mission", frozen=True):
    objective: Objective


class BossEntered(Event, tag="boss_entered", frozen=True):
    unit: str
    line: str


class PhaseBegan(Event, tag="phase_began", frozen=True):
    """A boss's second phase. Its minions follow, as `Reinforced`."""

    unit: str
    title: str
    line: str
    state: Unit
    ground: tuple[tuple[Cell, str], ...]
    """Each hex that changes, with its new letter. A patch on it is gone."""


UnitEvent = (
    TurnBegan
    | TurnLost
    | Waited
    | Moved
    | Died
    | Healed
    | Mended
    | Recharged
    | AbilityUsed
    | Announced
    | CalledOff
    | Escaped
    | ItemUsed
    | StatusGained
    | StatusEnded
)
"""These happen to one `unit` that is on the field already."""
FieldEvent = PatchesLaid | PatchesFaded | Heralded | MissionChanged
BossEvent = BossEntered | PhaseBegan
HexEvent = RoundBegan | UnitEvent | FieldEvent | BossEvent | Hit | Revealed | Summoned | Reinforced | Invoked | Ended
