"""Losing and regaining life, armor and charges."""

from typing import Any

from components.hex_battle.content import DamageType, Trait
from components.hex_battle.events import Died, HealCause, Healed, Hit, HitCause, Mended, Recharged
from components.hex_battle.state import Status, Unit
from systems.hex_battle import doses
from systems.hex_battle.blows import call_off
from systems.hex_battle.bosses import held_for_the_change
from systems.hex_battle.deaths import after_death
from systems.hex_battle.field import Field
from systems.hex_battle.kills import after_a_kill, rise_again
from systems.hex_battle.statuses import end_taunts_of, gain, lose, reveal, set_status, status_of
from systems.hex_battle.traits import invoke, invoke_modifiers, spend

WARD_TURNS = 2


def wound(
    field: Field,
    source: str | None,
    name: str,
    amount: int,
    cause: HitCause,
    damage_type: DamageType,
    *,
    armor_first: bool = False,
    **details: Any,
) -> int:
    """Deal damage and return the life lost. A shield absorbs all but an ability's own cost. `details` go in `Hit`."""
    unit = field.units[name]
    shield = None if cause == "life_cost" else status_of(unit, "shielded")
    shield_lost = min(amount, shield.amount) if shield else 0
    armor_lost = min(amount - shield_lost, unit.armor) if armor_first else 0
    life_lost = min(amount - shield_lost - armor_lost, unit.life)
    if field.bosses:
        life_lost = held_for_the_change(field, unit, life_lost)
    spared = life_lost == unit.life and bool(unit.profile.traits.get("undying"))
    life_lost -= spared
    if life_lost == unit.life:
        reveal(field, name, "caught")
    unit = field.change(name, life=unit.life - life_lost, armor=unit.armor - armor_lost)
    hit = Hit(
        unit=source,
        target=name,
        at=unit.at,
        cause=cause,
        damage_type=damage_type,
        shield_lost=shield_lost,
        armor_lost=armor_lost,
        life_lost=life_lost,
        armor=unit.armor,
        life=unit.life,
        **details,
    )
    field.emit(hit, unit)
    if field.side_passives and hit.damage and amount:
        invoke_modifiers(field, source, hit.damage)
    if not unit.life:
        _bury(field, name, source)
    elif shield and (worn := doses.after_taking(shield, shield_lost)):
        set_status(field, name, worn)
    elif shield:
        lose(field, name, "shielded")
    if spared:
        invoke(field, unit, "undying")
        spend(field, unit.side, "undying")
    elif life_lost and unit.life and hit.damage:
        _cull(field, source, unit, damage_type)
    return life_lost


def _cull(field: Field, source: str | None, unit: Unit, damage_type: DamageType) -> None:
    """The hit that this deals has no formula, so it sets off no other."""
    striker = field.units.get(source or "")
    if striker and unit.life <= striker.profile.traits.get("cull", 0) and striker.side != unit.side:
        invoke(field, striker, "cull", unit)
        wound(field, source, unit.name, unit.life, "cull", damage_type)


def _bury(field: Field, name: str, source: str | None) -> None:
    fallen = field.units[name]
    field.emit(Died(name, fallen.at, source))
    remove(field, name)
    after_death(field, fallen, source)
    if fallen.profile.traits.get("restless"):
        rise_again(field, fallen)
    if killer := field.units.get(source or ""):
        recharge(field, killer.name, killer.profile.traits.get("charge_on_kill", 0), "charge_on_kill")
        if killer.side != fallen.side:
            heal_by(field, killer.name, "feast", killer.profile.traits.get("feast", 0))
            after_a_kill(field, killer, fallen)


def remove(field: Field, name: str) -> None:
    """Take the unit off the field, with all that hangs on it."""
    call_off(field, name)
    del field.units[name]
    end_taunts_of(field, name)


def heal(field: Field, name: str, amount: int, cause: HealCause) -> None:
    unit = field.units[name]
    if amount := min(amount, unit.max_life - unit.life):
        field.emit(Healed(name, amount, field.change(name, life=unit.life + amount).life, cause), unit)
        if ward := amount * unit.profile.traits.get("warding", 0) // 100:
            invoke(field, unit, "warding", unit)
            gain(field, name, Status("shielded", WARD_TURNS, ward))


def heal_by(field: Field, name: str, trait: Trait, amount: int) -> None:
    unit = field.units[name]
    if amount and unit.life < unit.max_life:
        invoke(field, unit, trait, unit)
        heal(field, name, amount, "passive")


def mend(field: Field, name: str, amount: int) -> None:
    unit = field.units[name]
    if amount := min(amount, unit.max_armor - unit.armor):
        field.emit(Mended(name, amount, field.change(name, armor=unit.armor + amount).armor), unit)


def recharge(field: Field, name: str, amount: int, by: Trait | None = None) -> None:
    unit = field.units[name]
    if amount := min(amount, unit.max_charges - unit.charges):
        if by:
            invoke(field, unit, by, unit)
        field.emit(Recharged(name, amount, field.change(name, charges=unit.charges + amount).charges), unit)
