"""Who is ahead on a field, at a glance."""

from collections.abc import Mapping
from math import sqrt

from components.core import Side
from components.hex_battle.state import Unit
from systems.hex_battle.field import Field

ARMOR = 0.5
CHARGE = 0.06
"""What each adds to its owner's force."""
REACH = {"melee": 1.0, "hybrid": 1.2, "ranged": 1.3}
"""A shot draws no retaliation."""
LOST_TURN = 0.25
POINTS = {"break_out": 300, "hold": 60}
"""For a unit that has broken out, and for a round on the marked hexes."""


def strength(unit: Unit) -> float:
    """In points of life, more or less. Force counts for as long as it lasts, so the last points count the most."""
    force, lasting = _force_and_life(unit)
    return sqrt(force * lasting)


def loss(unit: Unit, life: float) -> float:
    """The strength that goes with so much life."""
    force, lasting = _force_and_life(unit)
    return sqrt(force * lasting) - (sqrt(force * max(1, lasting - life)) if life < unit.life else 0)


def lead(field: Field, side: Side, stakes: Mapping[str, float]) -> float:
    """`stakes` says whose life counts for more."""
    ahead = sum([strength(it) * stakes.get(it.name, 1) * (1 if it.side == side else -1) for it in field.units.values()])
    for boss in field.bosses:  # its minions will come in any case, so the look ahead must not put that off
        for minion in boss.coming.minions if boss.coming and boss.unit in field.units else ():
            ahead += strength(minion) * (1 if minion.side == side else -1)
    for it in field.objectives:
        if not it.optional:
            ahead += POINTS.get(it.mission.goal, 0) * (it.score - it.against) * (1 if it.mission.side == side else -1)
    return ahead


def _force_and_life(unit: Unit) -> tuple[float, float]:
    profile, life = unit.profile, unit.life + ARMOR * unit.armor
    force = profile.damage * REACH[profile.style] * (1 + CHARGE * unit.charges)
    for status in unit.statuses:
        if status.name in ("burning", "poisoned"):
            life -= status.amount * status.turns
        elif status.name == "shielded":
            life += status.amount / 2
        elif status.name in ("stunned", "exhausted") and status.turns:
            force *= 1 - LOST_TURN
    return force * (10 + profile.attack + profile.defense) / 5, max(1, life)
