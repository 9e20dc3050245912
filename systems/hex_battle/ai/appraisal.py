"""What a play gains or loses, in points of life, from the field before it and after."""

from typing import assert_never

from components.hex_battle.content import HARMFUL
from components.hex_battle.state import Status, Unit
from systems.grids.hexes import distance
from systems.hex_battle.ai.situation import Situation
from systems.hex_battle.field import Field
from systems.hex_battle.statuses import meets_in_mid_turn, status_of

ARMOR = 0.6
CHARGE = 0.14
"""Of its owner's damage."""
KILL = 1.2
"""Of the dead unit's damage."""
OWN_LOSS = 0.7
GRUDGE = WEAKEST = 0.5
USUAL_BLOW = 45


def appraise(situation: Situation, after: Field) -> float:
    before, side = situation.field.units, situation.unit.side
    gain = sum([0.6 * unit.life + unit.profile.damage for name, unit in after.units.items() if name not in before])
    for name, unit in before.items():
        if (changed := after.units.get(name)) is not unit:
            gain += (_to_a_friend if unit.side == side else _to_a_foe)(situation, unit, changed)
    return gain


def _to_a_foe(situation: Situation, foe: Unit, after: Unit | None) -> float:
    temper, finishing = situation.temper, situation.temper.finishing / 100
    if after is None:
        harm = foe.life * _softness(foe) + KILL * foe.profile.damage * (1 + finishing) / 2
        harm += foe.life * finishing / 2
    else:
        lost = foe.life - after.life + ARMOR * (foe.armor - after.armor)
        harm = lost * (_softness(foe) + finishing / 2 * min(1, USUAL_BLOW / after.life))
        if foe.life == min(other.life for other in situation.foes):
            harm *= 1 + WEAKEST * max(0, finishing - 1)
        harm -= _condition(situation, after) - _condition(situation, foe)
    if foe.name == situation.grudge:
        harm *= 1 + GRUDGE * temper.vengeance / 100
    return harm * temper.aggression / 100


def _to_a_friend(situation: Situation, friend: Unit, after: Unit | None) -> float:
    is_self = friend.name == situation.unit.name
    care = (1 + (situation.caution if is_self else situation.temper.protection / 100) / 2) / 1.5
    if after is None:
        return -(friend.life + 2 * KILL * friend.profile.damage) * max(1, care)
    life = after.life - friend.life + ARMOR * (after.armor - friend.armor)
    need = 1.5 - min(friend.life, after.life) / friend.max_life
    gain = life * OWN_LOSS * care * _softness(friend) * (need if life > 0 or is_self else 1.5)
    gain += (after.charges - friend.charges) * CHARGE * friend.profile.damage
    return gain + _condition(situation, after) - _condition(situation, friend)


def _softness(unit: Unit) -> float:
    """What a point of this unit's life is worth: more if it hits hard and has little life."""
    return min(1.6, 0.55 + 1.2 * unit.profile.damage / unit.max_life)


def _condition(situation: Situation, unit: Unit) -> float:
    """What its statuses are worth to it."""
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
