"""What the active unit makes of the field: who threatens whom, and what it remembers."""

from collections.abc import Sequence
from typing import Any

from components.core import Cell
from components.hex_battle.events import Hit, RoundBegan
from components.hex_battle.state import Unit
from components.hex_battle.view import HexView
from systems.grids.hexes import distance
from systems.hex_battle import damage
from systems.hex_battle.combat import RANGES
from systems.hex_battle.field import Field
from systems.hex_battle.legal import own_active
from systems.hex_battle.statuses import speed_of, status_of

PATIENT_ROUNDS = 3
"""After so many rounds without a hit, no caution is left."""
WEARY_FROM, WEARY_BY = 3, 9
"""Between these rounds caution runs out in any case, so that nobody runs for ever."""


class Situation:
    def __init__(self, view: HexView, events: Sequence[Any]) -> None:
        unit = own_active(view)
        assert unit
        self.view, self.unit, self.field = view, unit, Field.of(view)
        self.temper = unit.profile.temperament
        self.friends = [other for other in view.units if other.side == unit.side and other is not unit]
        self.foes = [other for other in view.units if other.side != unit.side]
        self.grudge = _last_to_hurt(unit, self.foes, events) if self.temper.vengeance else None
        patience = 1 - _quiet_rounds(events) / PATIENT_ROUNDS
        freshness = (WEARY_BY - view.round) / (WEARY_BY - WEARY_FROM)
        self.patience = max(0, min(1, patience, freshness))
        self.caution = self.temper.caution / 100 * self.patience
        self._prey: dict[str, list[Unit]] = {}

    def prey_of(self, attacker: Unit) -> list[Unit]:
        """Those whom it could hit in its next turn."""
        if attacker.name not in self._prey:
            span = striking_distance(attacker)
            self._prey[attacker.name] = [
                other
                for other in self.view.units
                if other.side != attacker.side and not other.hidden and distance(attacker.at, other.at) <= span
            ]
        return self._prey[attacker.name]

    def pressure_on(self, unit: Unit) -> float:
        """The damage that it can expect before long, if each attacker picks among its prey at random."""
        attackers = self.foes if unit.side == self.unit.side else [self.unit, *self.friends]
        hunts = [(attacker.profile.damage, self.prey_of(attacker)) for attacker in attackers]
        return sum([blow / len(prey) for blow, prey in hunts if unit.name in [other.name for other in prey]])

    def nearest_foe(self, cell: Cell) -> int:
        return min([distance(cell, foe.at) for foe in self.foes], default=99)


def striking_distance(unit: Unit) -> int:
    """How far a unit can hit after a move, ignoring obstacles and weak shots beyond full range."""
    if status_of(unit, "stunned") or status_of(unit, "exhausted"):
        return 0
    walk = 0 if status_of(unit, "rooted") else speed_of(unit)
    return walk + min(RANGES[unit.profile.style], damage.FULL_RANGE)


def _last_to_hurt(unit: Unit, foes: Sequence[Unit], events: Sequence[Any]) -> str | None:
    names = {foe.name for foe in foes}
    hits = (event for event in reversed(events) if isinstance(event, Hit) and event.target == unit.name)
    return next((hit.unit for hit in hits if hit.unit in names and hit.cause != "retaliation"), None)


def _quiet_rounds(events: Sequence[Any]) -> int:
    begun = 0
    for event in reversed(events):
        if isinstance(event, Hit) or begun > PATIENT_ROUNDS:
            break
        begun += isinstance(event, RoundBegan)
    return max(0, begun - 1)
