"""What the enemies in sight could do to a unit, hex by hex."""

from typing import Literal

from msgspec import Struct

from components.core import Cell
from components.hex_battle.actions import Attack, Cast
from components.hex_battle.state import Status

Danger = Literal["light", "heavy", "outnumbered", "deadly"]
"""`deadly`: one enemy could kill the unit, or it dies even if none stirs. `outnumbered`: several together could."""
Source = Literal["turn", "blow", "way", "own_action", "ground", "burning", "poisoned"]
"""An enemy's next `turn`, a marked `blow`, the ground on the `way`, or the `ground` under the unit later on."""


class Toll(Struct, frozen=True, kw_only=True):
    """What one action takes from a unit that neither blocks nor evades."""

    life: int
    armor: int
    shield: int
    kills: bool
    later: int
    """The life that fire, poison and the ground then take, as the unit's next turn starts."""
    fatal: bool
    """It dies, at once or of those."""
    gains: tuple[Status, ...]
    statuses: tuple[Status, ...]
    """All that it bears afterwards."""
    far: bool
    """The distance weakens it."""
    makes_room: bool
    """One of the two has fallen or left its hex."""

    @property
    def damage(self) -> int:
        return self.life + self.armor + self.shield


class Threat(Struct, frozen=True):
    """One way for an enemy to spend its next turn: `Wait` if it `waits`, `Move(walk)` if any, and then the action."""

    enemy: str
    walk: Cell | None
    post: Cell
    """Where it acts from. That is short of `walk` if it would bump into someone hidden."""
    action: Attack | Cast
    toll: Toll
    waits: bool = False
    """It needs the Wait, during which a shield or a stance may run out."""


class Share(Struct, frozen=True):
    """One part of a peril."""

    source: Source
    life: int
    armor: int = 0
    unit: str | None = None
    """Whose turn or blow it is."""
    origin: Cell | None = None
    """Where that unit stands as its turn comes."""
    threat: Threat | None = None


class Peril(Struct, frozen=True):
    """All that a unit could lose on one hex. The shares are in the order of play, and go on past its death."""

    at: Cell
    shares: tuple[Share, ...] = ()
    danger: Danger | None = None
    """None if nothing could touch it."""

    @property
    def life(self) -> int:
        return sum(share.life for share in self.shares)

    @property
    def armor(self) -> int:
        return sum(share.armor for share in self.shares)

    @property
    def lethal(self) -> bool:
        return self.danger in ("outnumbered", "deadly")


class Reach(Struct, frozen=True):
    """What one enemy can do on its next turn."""

    walks: frozenset[Cell]
    """Where it can stand, its own hex included."""
    hits: frozenset[Cell]
    """Where it can hurt a unit at full strength."""
    grazes: frozenset[Cell]
    """Where it can only do less: a long shot, or a curse that deals nothing."""
    misses: frozenset[Cell]
    """Where else one of its enemies could stand."""
    tolls: dict[Cell, Toll]
    """The worst that it can do to each unit within its reach, by the hex where that unit stands now."""
