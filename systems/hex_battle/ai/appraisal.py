"""What a play gains or loses, in points of life, from the field before it and after."""

from msgspec.structs import replace

from components.hex_battle.events import Escaped
from components.hex_battle.state import Unit
from systems.hex_battle.abilities import land
from systems.hex_battle.ai.arms import walk_of
from systems.hex_battle.ai.condition import USUAL_BLOW, condition
from systems.hex_battle.ai.situation import Situation
from systems.hex_battle.field import Field
from systems.hex_battle.ground import harms_to
from systems.hex_battle.missions import verdict
from systems.hex_battle.statuses import status_of

ARMOR = 0.6
CHARGE = 0.14
"""Of its owner's damage."""
KILL = 1.2
"""Of the dead unit's damage."""
OWN_LOSS = 0.7
GRUDGE = WEAKEST = 0.5
RECKLESS = 0.25
"""The share of its care for itself that is left when its patience has run out."""
WIN = 10_000.0
UNSPENT = 0.5
"""The share of an announced ability that is expected to find its mark."""
BOSS_BLOW = 2.0
"""A boss would rather announce a blow than do anything else, since that is what its fight is about."""


def appraise(situation: Situation, after: Field) -> float:
    before, name = situation.field, situation.unit.name
    gain = _changes(situation, after)
    if len(after.units) < len(before.units) and (outcome := verdict(after)):
        return gain + (WIN if outcome.winner == situation.unit.side else -WIN)
    if blow := next((it for it in after.blows if it.unit == name), None):
        landed = after.copy()
        land(landed, name)
        free = any(walk_of(it) and not status_of(it, "stunned") for it in situation.foes if it.at in blow.area)
        gain += (_changes(situation, landed) - gain) * (BOSS_BLOW if situation.is_boss else UNSPENT if free else 1)
    return gain + _called_off(situation, after) if before.blows else gain


def _changes(situation: Situation, after: Field) -> float:
    before, actor = situation.field, situation.unit
    # An enemy's minions will come in any case, so they are no reason to hold back.
    newcomers = [it for name, it in after.units.items() if name not in before.units and it.side == actor.side]
    gain = sum([0.6 * it.life + it.profile.damage for it in newcomers])
    deadly = not after.units.keys() >= before.units.keys()
    laid = after.patches is not before.patches
    for name, unit in before.units.items():
        changed, own = after.units.get(name), unit.side == actor.side
        if deadly and changed and changed.statuses is not unit.statuses:
            changed = _unmoved_by_death(unit, changed)
        if changed is not unit and (changed or not _escaped(after, name)):
            worth = (_to_a_friend if own else _to_a_foe)(situation, unit, changed)
            gain += worth * situation.orders.stakes.get(name, 1)
        elif not changed and not own:
            gain -= unit.life
        # Where the actor itself ends up is a matter of its footing.
        if changed and (laid or (changed.at != unit.at and unit is not actor)):
            was = changed.at if unit is actor else unit.at
            burn = harms_to(after, unit).get(changed.at, 0) - harms_to(before, unit).get(was, 0)
            gain += -burn if own else burn
    return gain


def _unmoved_by_death(unit: Unit, after: Unit) -> Unit:
    """Without the statuses that a death sets off, which have no giver. They are no reason to spare a foe."""
    given = [it for it in after.statuses if it.source or it.name == "hidden"]
    kept = [it for it in unit.statuses if (now := status_of(after, it.name)) and now not in given]
    return replace(after, statuses=(*given, *kept))


def _escaped(after: Field, name: str) -> bool:
    return any(isinstance(event, Escaped) and event.unit == name for event, _ in after.journal)


def _called_off(situation: Situation, after: Field) -> float:
    """What it is worth to have felled or stunned an enemy whose blow hung over friends."""
    gain = 0.0
    for blow in situation.field.blows:
        user, now = situation.field.units.get(blow.unit), after.units.get(blow.unit)
        lost = now is None or status_of(now, "stunned") or blow not in after.blows
        stopped = user and not status_of(user, "stunned") and lost
        if user and stopped and user.side != situation.unit.side:
            gain += user.profile.damage * sum(it.at in blow.area for it in (situation.unit, *situation.friends))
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
        harm -= condition(situation, after) - condition(situation, foe)
    if foe.name == situation.grudge:
        harm *= 1 + GRUDGE * temper.vengeance / 100
    return harm * temper.aggression / 100


def _to_a_friend(situation: Situation, friend: Unit, after: Unit | None) -> float:
    is_self = friend.name == situation.unit.name
    care = (1 + (situation.caution if is_self else situation.temper.protection / 100) / 2) / 1.5
    if after is None:
        return -(friend.life + 2 * KILL * friend.profile.damage) * max(1, care)
    if is_self and not situation.patience:
        # Or two shields would face each other for good, since whoever strikes first is struck back harder.
        care *= RECKLESS
    life = after.life - friend.life + ARMOR * (after.armor - friend.armor)
    need = 1.5 - min(friend.life, after.life) / friend.max_life
    gain = life * OWN_LOSS * care * _softness(friend) * (need if life > 0 or is_self else 1.5)
    gain += (after.charges - friend.charges) * CHARGE * friend.profile.damage
    return gain + condition(situation, after) - condition(situation, friend)


def _softness(unit: Unit) -> float:
    """What a point of this unit's life is worth: more if it hits hard and has little life."""
    return min(1.6, 0.55 + 1.2 * unit.profile.damage / unit.max_life)
