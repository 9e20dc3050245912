"""What a unit's statuses are worth to it, in points of life."""

from typing import assert_never

from components.hex_battle.content import HARMFUL
from components.hex_battle.state import Status, Unit
from systems.grids.hexes import distance
from systems.hex_battle.ai.situation import Situation
from systems.hex_battle.statuses import meets_in_mid_turn, status_of

USUAL_BLOW = 45


def condition(situation: Situation, unit: Unit) -> float:
    return sum(
        [
            _weight(situation, unit, status) * (-1 if status.name in (*HARMFUL, "exhausted") else 1)
            for status in unit.statuses
        ]
    )


def _weight(situation: Situation, unit: Unit, status: Status) -> float:
    put_off = unit.name != situation.unit.name and meets_in_mid_turn(unit, status)
    blow, turns = unit.profile.damage, min(status.turns + put_off, 3)
    match status.name:
        case "burning" | "poisoned":
            return 0.8 * min(unit.life, status.amount * turns)
        case "regenerating":
            return 0.6 * min(status.amount * turns, unit.max_life - unit.life + situation.pressure_on(unit) / 2)
        case "stunned" | "exhausted":
            return blow * turns * (0.9 if status.name == "stunned" else 0.7)
        case "rooted":
            return blow * turns * (0.1 if unit.profile.style != "melee" or _in_melee(situation, unit) else 0.7)
        case "taunted":
            return 0.3 * blow * turns * (len(situation.prey_of(unit)) > 1)
        case "hidden":
            near = situation.nearest_foe(unit.at) <= 2 * unit.profile.speed + 1
            return near * blow * (0.15 + 0.5 * unit.profile.traits.get("ambush", 0) / 100)
        case "shielded":
            return 0.7 * min(status.amount, situation.pressure_on(unit))
        case "evasive":
            return situation.pressure_on(unit) * status.amount / 100 * situation.caution
        case "fortified" | "exposed":
            return 0.07 * status.amount * turns * min(2 * USUAL_BLOW, situation.pressure_on(unit))
        case "inspired" | "weakened":
            busy = 0.07 if situation.prey_of(unit) and not status_of(unit, "stunned") else 0.02
            return busy * status.amount * turns * blow
        case "chilled" | "hasted":
            return 0.05 * status.amount * turns * blow
        case "defending" | "poised":
            return 0
        case _:
            assert_never(status.name)


def _in_melee(situation: Situation, unit: Unit) -> bool:
    return any(other.side != unit.side and distance(unit.at, other.at) == 1 for other in situation.view.units)
