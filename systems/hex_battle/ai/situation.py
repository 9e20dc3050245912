"""What the active unit makes of the field: who threatens whom, what it remembers, and how bold it must be."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from components.core import OTHER, Cell
from components.hex_battle.state import Unit
from components.hex_battle.terrain import Terrain
from components.hex_battle.view import HexView
from systems.grids.hexes import distance, distances_from
from systems.hex_battle.ai import memory
from systems.hex_battle.ai.arms import striking_distance
from systems.hex_battle.ai.orders import Orders
from systems.hex_battle.bosses import boss_of
from systems.hex_battle.field import Field
from systems.hex_battle.ground import harms_to
from systems.hex_battle.legal import own_active
from systems.hex_battle.paths import reach

PATIENT_ROUNDS = 3
"""After so many rounds without a hit, no caution is left."""
WEARY_FROM, WEARY_BY = 3, 9
"""Between these rounds caution runs out in any case, so that nobody runs for ever."""
HASTE_FROM, HASTE_BY = 7, 3
"""So it does as the rounds left to a deadline fall from the one to the other."""
KEY_CAUTION = 2.0


class Situation:
    def __init__(
        self, view: HexView, events: Sequence[Any], heeds_ground: bool = True, weary_by: int = WEARY_BY
    ) -> None:
        unit = own_active(view)
        assert unit
        self.view, self.unit, self.field = view, unit, Field.of(view)
        self.paths = reach(self.field, unit)
        if not heeds_ground:
            self.field.terrain, self.field.patches = _levelled(view.terrain), {}
        harms = harms_to(self.field, unit)
        self.tolls = {to: sum([harms.get(it, 0) for it in way[1:]]) for to, way in self.paths.items() if harms}
        """What the ground takes on each walk."""
        self.temper = unit.profile.temperament
        self.friends = [other for other in view.units if other.side == unit.side and other is not unit]
        self.foes = [other for other in view.units if other.side != unit.side]
        hiding = memory.last_seen(view, events)
        self.field.unseen = view.unseen or tuple([(name, OTHER[unit.side]) for name in hiding])
        self.haunts = [cell for cell in hiding.values() if cell]
        """Where the enemies in hiding were last seen."""
        self.grudge = memory.last_to_hurt(unit, self.foes, events) if self.temper.vengeance else None
        self.orders = Orders(self.field, unit.side, view.round)
        self.is_boss = boss_of(self.field, unit.name) is not None
        """It has life to spare and a part to play, so it neither hangs back nor errs."""
        self.is_key = self.orders.key is unit and not self.is_boss
        quiet_rounds = memory.quiet_rounds(events, PATIENT_ROUNDS)
        self.patience = self._patience(quiet_rounds, weary_by)
        self.stalled = quiet_rounds >= PATIENT_ROUNDS and not self.orders.stalls
        """The enemy will not come, so good ground is not worth keeping."""
        self.caution = (KEY_CAUTION if self.is_key else self.temper.caution / 100) * self.patience
        self._prey: dict[str, list[Unit]] = {}

    def prey_of(self, attacker: Unit) -> list[Unit]:
        """Those whom it could hit in its next turn."""
        if attacker.name not in self._prey:
            span, hexes = striking_distance(attacker), self.hexes_from(attacker.at)
            self._prey[attacker.name] = [
                other
                for other in self.view.units
                if other.side != attacker.side and not other.hidden and hexes[other.at] <= span
            ]
        return self._prey[attacker.name]

    def pressure_on(self, unit: Unit) -> float:
        """The damage that it can expect before long, if each attacker picks among its prey at random."""
        attackers = self.foes if unit.side == self.unit.side else [self.unit, *self.friends]
        hunts = [(attacker.profile.damage, self.prey_of(attacker)) for attacker in attackers]
        return sum([blow / len(prey) for blow, prey in hunts if unit.name in [other.name for other in prey]])

    def nearest_foe(self, cell: Cell) -> int:
        return min([distance(cell, foe.at) for foe in self.foes], default=99)

    def hexes_from(self, cell: Cell) -> Mapping[Cell, int]:
        return distances_from(cell, self.view.terrain.files, self.view.terrain.ranks)

    def _patience(self, quiet_rounds: int, weary_by: int) -> float:
        if self.orders.stalls:
            return 1
        calm = 1 - quiet_rounds / PATIENT_ROUNDS
        # A leader may hang back for as long as others fight for it.
        fresh = 1 if self.is_key and self.friends else (weary_by - self.view.round) / (weary_by - WEARY_FROM)
        left = min(self.orders.rounds_left, self.view.last_round - self.view.round)
        return max(0, min(1, calm, fresh, (left - HASTE_BY) / (HASTE_FROM - HASTE_BY)))


@lru_cache(maxsize=8)
def _levelled(terrain: Terrain) -> Terrain:
    """The field as if all that can be walked were open ground."""
    return replace(terrain, obstacles=tuple(sorted(terrain.closed)), rows=(), changed=())
