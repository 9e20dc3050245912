"""From a field and its playouts to a chance."""

from collections.abc import Iterator

from components.core import SIDES, Side
from components.hex_battle.state import Unit
from systems.hex_battle.ai.strength import strength
from systems.hex_battle.field import Field

WIN, MARGIN, FORCE, COMPANY = 1.15, 0.8, 1.5, 1.0
"""What each adds to the log odds, by a logistic regression over games between masters."""


def forces(field: Field) -> dict[Side, float]:
    return {side: sum([strength(it) for it in _fighters(field) if it.side == side]) for side in SIDES}


def head_start(field: Field) -> float:
    """Blue's log odds apart from any playout. Hired kinds have potions and knacks that a playout does not use."""
    units = [(strength(it), 1 if it.side == "blue" else -1, it.profile.faction == "company") for it in _fighters(field)]
    lead = sum([size * sign * (FORCE + COMPANY * hired) for size, sign, hired in units])
    return lead / (sum([size for size, _, _ in units]) or 1)


def _fighters(field: Field) -> Iterator[Unit]:
    """With the reinforcements, and the minions that a boss will call."""
    yield from field.units.values()
    yield from (arrival.unit for arrival in field.arrivals)
    for boss in field.bosses:
        yield from boss.coming.minions if boss.coming and boss.unit in field.units else ()
