"""What the enemies in sight could do to a unit, hex by hex."""

from typing import Literal

from msgspec import Struct

from components.core import Cell
from components.hex_battle.actions import Attack, Cast
from components.hex_battle.state import Status

Danger = Literal["light", "heavy", "outnumbered", "deadly"]
"""`deadly`: one enemy could kill the unit, or a poison that it bears will. `outnumbered`: several together could."""


class Toll(Struct, frozen=True, kw_only=True):
    """What one action takes from a unit that neither blocks nor evades."""

    life: int
    armor: int
    shield: int
    kills: bool
    later: int
    """The life that fire and poison then take, as the unit's next turn starts."""
    fatal: bool
    """It dies, at once or of those."""
    gains: tuple[Status, ...]
    statuses: tuple[Status, ...]
    """All that it bears afterwards."""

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
