"""Who is ahead on a field, at a glance."""

from collections.abc import Mapping

from components.core import Side
from components.hex_battle.state import Unit
from systems.hex_battle.field import Field

ARMOR = 0.5
CHARGE = 0.06
"""What each adds to its owner's force."""
REACH = {"melee": 1.0, "hybrid": 1.2, "ranged": 1.3}
"""A shot draws no retaliation."""
LOST_TURN = 0.25


def strength(unit: Unit, life: float | None = None) -> float:
    """In points of life, more or less. Force counts for as long as it lasts, so the last points count the most."""
    profile, left = unit.profile, (unit.life if life is None else life) + ARMOR * unit.armor
    force = profile.damage * REACH[profile.style] * (1 + CHARGE * unit.charges)
    for status in unit.statuses:
        if status.name in ("burning", "poisoned"):
            left -= status.amount * status.turns
        elif status.name == "shielded":
            left += status.amount / 2
        elif status.name in ("stunned", "exhausted") and status.turns:
            force *= 1 - LOST_TURN
    return float(2 * (force * max(1, left) * (10 + profile.attack + profile.defense) / 20) ** 0.5)


def lead(field: Field, side: Side, stakes: Mapping[str, float]) -> float:
    """`stakes` says whose life counts for more."""
    return sum([strength(it) * stakes.get(it.name, 1) * (1 if it.side == side else -1) for it in field.units.values()])
