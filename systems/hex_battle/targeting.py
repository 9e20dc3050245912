"""When an ability may be used, where it may be aimed, and whom it catches."""

from typing import assert_never

from components.core import Cell
from components.hex_battle.content import (
    HARMFUL,
    Ability,
    AnyEffect,
    Cleanse,
    Dash,
    Harm,
    Heal,
    Inflict,
    Leave,
    Mend,
    Push,
    Recharge,
    Stealth,
    Summon,
    Taunt,
)
from components.hex_battle.state import Unit
from systems.deployment import MOST_UNITS
from systems.grids.hexes import distance
from systems.hex_battle.combat import is_taunted_away
from systems.hex_battle.field import Field
from systems.hex_battle.statuses import is_below, status_of


def has_effect(ability: Ability, kind: type[AnyEffect]) -> bool:
    return any(isinstance(effect, kind) for effect in ability.effects)


def is_hostile(ability: Ability) -> bool:
    return any(_harms(effect) for effect in ability.effects if effect.on == "targets")


def _harms(effect: AnyEffect) -> bool:
    match effect:
        case Harm() | Push() | Taunt() | Leave():
            return True
        case Inflict():
            return effect.status in HARMFUL
        case Heal() | Mend() | Dash() | Summon() | Stealth() | Cleanse() | Recharge():
            return False
        case _:
            assert_never(effect)


def life_price(unit: Unit, ability: Ability) -> int:
    """The ability's own, and what the unit pays for the charges that it lacks."""
    lacking = ability.cost - unit.charges
    return ability.life_cost + (lacking * unit.profile.traits.get("last_charge", 0) if lacking > 0 else 0)


def why_not_ready(unit: Unit, ability: Ability) -> str | None:
    if unit.acted:
        return "acted"
    if unit.charges < ability.cost and not (unit.charges and "last_charge" in unit.profile.traits):
        return "no_charges"
    if unit.life <= life_price(unit, ability):
        return "too_weak"
    return "rooted" if status_of(unit, "rooted") and has_effect(ability, Dash) else None


def why_not_aim(field: Field, unit: Unit, ability: Ability, to: Cell | None) -> str | None:
    """The code of why the ability cannot be aimed at `to`, or None. The field must hold only what its side sees."""
    if has_effect(ability, Summon) and len(field.units) + len(field.arrivals) >= MOST_UNITS:
        return "no_room"
    if ability.target == "self":
        return None if to in (None, unit.at) else "needs_no_target"
    if to is None:
        return "needs_target"
    target = field.at(to)
    if ability.target == "hex" and (refusal := why_not_stand(field, to)):
        return refusal
    if ability.target == "ally" and (target is None or target.side != unit.side):
        return "no_ally"
    if ability.target == "enemy" and (target is None or target.side == unit.side):
        return "no_enemy"
    if target and ability.target in ("enemy", "ally"):
        if is_taunted_away(field, unit, target):
            return "taunted"
        if ability.below and not is_below(target, ability.below):
            return "too_healthy"
    hexes = distance(unit.at, to)
    if hexes > ability.range:
        return "out_of_range"
    hemmed_in = target and hexes > 1 and has_effect(ability, Dash) and not any(map(field.is_free, field.around(to)))
    return "no_room" if hemmed_in else None


def why_not_stand(field: Field, cell: Cell) -> str | None:
    if cell in field.terrain.closed and cell in field.terrain.tiles:
        return "impassable"
    return None if field.is_free(cell) else "not_empty"


def aims(field: Field, unit: Unit, ability: Ability) -> list[Cell | None]:
    """Every `to` with which the ability may be used from where the unit stands."""
    cells: tuple[Cell | None, ...] = (None,)
    if ability.target in ("hex", "area"):
        cells = field.within(unit.at, ability.range)
    elif ability.target != "self":
        cells = tuple(other.at for other in field.units.values())
    return [cell for cell in cells if not why_not_aim(field, unit, ability, cell)]


def caught_by(field: Field, unit: Unit, ability: Ability, centre: Cell) -> list[Unit]:
    """The units that the ability affects. A hostile area around the user spares it; an aimed one does not."""
    area = field.within(centre, ability.radius)
    spared = unit.name if ability.target == "self" and ability.radius and is_hostile(ability) else None
    return [
        other
        for other in field.units.values()
        if other.at in area
        and other.name != spared
        and ability.affects != ("enemies" if other.side == unit.side else "allies")
        and (not ability.below or is_below(other, ability.below))
    ]
