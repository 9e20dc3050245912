"""What a unit could hurt with in its next turn, and from how far: a rough and quick count."""

from typing import NamedTuple

from components.hex_battle.content import Dash, Harm
from components.hex_battle.state import Unit
from systems.hex_battle.combat import range_of
from systems.hex_battle.damage import FULL_RANGE
from systems.hex_battle.statuses import speed_of, status_of


class Arm(NamedTuple):
    efficiency: int
    span: int
    """How far it hits after the walk."""
    from_afar: bool
    """Cover helps against it."""


def arms_of(unit: Unit) -> list[Arm]:
    """Its attack at full strength and the abilities that it can pay for, the hardest first."""
    if unit.statuses and (status_of(unit, "stunned") or status_of(unit, "exhausted")):
        return []
    span = min(range_of(unit), FULL_RANGE)
    arms = [Arm(100, span, span > 1)]
    for ability in unit.profile.abilities.values():
        if ability.cost <= unit.charges and not (ability.announced or ability.below):
            harm = sum([it.efficiency for it in ability.effects if type(it) is Harm and it.on == "targets"])
            leaps = Dash in map(type, ability.effects)
            if harm and not (leaps and status_of(unit, "rooted")):
                span = ability.radius + (0 if ability.target == "self" else ability.range)
                arms.append(Arm(harm, span, span > 1 and not leaps))
    return sorted(arms, reverse=True)


def walk_of(unit: Unit) -> int:
    return 0 if status_of(unit, "rooted") else speed_of(unit)


def striking_distance(unit: Unit) -> int:
    """How far it can hit after a move, whatever lies between."""
    arms = arms_of(unit)
    return walk_of(unit) + max([arm.span for arm in arms]) if arms else 0
