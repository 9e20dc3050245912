"""Combat: basic attacks and retaliations."""

from msgspec.structs import replace

from components.core import Cell
from components.hex_battle.content import Trait
from components.hex_battle.events import Damage, HitCause
from components.hex_battle.state import AttackIntent, Unit
from systems.grids.hexes import distance
from systems.hex_battle import damage
from systems.hex_battle.field import Field
from systems.hex_battle.movement import throw_back
from systems.hex_battle.riders import afflict, after_an_attack
from systems.hex_battle.statuses import block_chance, evade_chance, is_braced, reveal, status_of
from systems.hex_battle.step import ActionStep
from systems.hex_battle.traits import invoke
from systems.hex_battle.wounds import heal, recharge, wound

RANGES = {"melee": 1, "hybrid": 3, "ranged": 99}


class Combat(ActionStep[AttackIntent]):
    intent_type = AttackIntent

    def rule(self, field: Field, name: str, intent: AttackIntent) -> None:
        if field.units[name].at == intent.at:
            attack(field, name, intent.to)


def range_of(unit: Unit) -> int:
    """Of its basic attack."""
    hexes, sight = RANGES[unit.profile.style], unit.profile.traits.get("short_sight")
    return min(hexes, sight) if sight else hexes


def why_not_attack(field: Field, attacker: Unit, target: Unit | None) -> str | None:
    if attacker.acted:
        return "acted"
    if target is None or target.side == attacker.side or target.hidden:
        return "no_enemy"
    if is_taunted_away(field, attacker, target):
        return "taunted"
    hexes = distance(attacker.at, target.at)
    if hexes > range_of(attacker):
        return "out_of_range"
    return "engaged" if hexes > 1 and is_engaged(field, attacker) else None


def is_engaged(field: Field, unit: Unit) -> bool:
    beside = field.around(unit.at)
    return any(enemy.at in beside for enemy in field.enemies_of(unit))


def is_taunted_away(field: Field, unit: Unit, target: Unit) -> bool:
    """Whether a taunt forbids this target: a unit that can see its taunter may single out nobody else."""
    taunt = status_of(unit, "taunted")
    taunter = field.units.get(taunt.source or "") if taunt else None
    return taunter is not None and not taunter.hidden and taunter.name != target.name


def attack(field: Field, name: str, to: Cell) -> None:
    attacker, target = field.units[name], field.at(to)
    assert target
    traits, is_blow = attacker.profile.traits, distance(attacker.at, to) == 1
    reveal(field, name, "attacked")
    attacks = field.change(name, acted=True, attacks=attacker.attacks + 1).attacks
    answered = _draws_an_answer(field, attacker, target, is_blow)
    if answered and is_blow and is_braced(target, "first_strike"):
        answered = False
        _retaliate(field, target, field.units[name], "first_strike")
        if name not in field.units:
            return
        attacker, target = replace(field.units[name], hidden=attacker.hidden), field.units[target.name]
    figures = damage.of_attack(field, attacker, target)
    evade, block = evade_chance(target), block_chance(target, field.rules)
    averted = "evaded" if field.happens(evade) else "blocked" if field.happens(block) else None
    _hit(
        field, attacker, target, figures, "blow" if is_blow else "shot", averted, block_chance=block, evade_chance=evade
    )
    if not averted and target.name in field.units:
        after_an_attack(field, field.units[name], target, is_blow)
        if is_blow and "battering" in traits and attacker.steps >= traits["battering"]:
            throw_back(field, target.name, field.units[name], "battering")
    if (every := traits.get("charge_on_attacks")) and attacks % every == 0:
        recharge(field, name, 1, "charge_on_attacks")
    if (struck := field.units.get(target.name)) and struck.at == to:
        if answered:
            _retaliate(field, struck, field.units[name], None if is_blow else "return_fire")
        if is_blow and is_braced(struck, "repel") and name in field.units:
            afflict(field, struck, "repel", name, "exposed", 1)
            throw_back(field, name, struck, "repel")


def _draws_an_answer(field: Field, attacker: Unit, target: Unit, is_blow: bool) -> bool:
    traits = attacker.profile.traits
    if target.retaliated and field.rules.retaliation == "once":
        return False
    if not is_blow:
        return "return_fire" in target.profile.traits
    if "no_retaliation" in traits:
        invoke(field, field.units[attacker.name], "no_retaliation")
        return False
    if "pincer" in traits and _flankers(field, attacker, target) >= traits["pincer"]:
        invoke(field, field.units[attacker.name], "pincer")
        return False
    return True


def _flankers(field: Field, attacker: Unit, target: Unit) -> int:
    """The attacker's friends that the target sees next to it."""
    beside = field.around(target.at)
    return sum(it.at in beside and it.name != attacker.name for it in field.enemies_of(target))


def _retaliate(field: Field, unit: Unit, attacker: Unit, by: Trait | None) -> None:
    if by:
        invoke(field, unit, by)
    field.change(unit.name, retaliated=True)
    _hit(field, unit, attacker, damage.of_retaliation(field, unit, attacker), "retaliation", None)


def _hit(
    field: Field, unit: Unit, target: Unit, figures: Damage, cause: HitCause, averted: str | None, **chances: int
) -> None:
    traits = unit.profile.traits
    taken = wound(
        field,
        unit.name,
        target.name,
        0 if averted else figures.total,
        cause,
        figures.damage_type,
        armor_first=distance(unit.at, target.at) > 1 and "pierce" not in traits,
        damage=figures,
        averted=averted,
        **chances,
    )
    if "life_steal" in traits:
        heal(field, unit.name, taken // 2, "life_steal")
