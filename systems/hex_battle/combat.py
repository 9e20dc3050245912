"""Combat: basic attacks and retaliations."""

from components.core import Cell
from components.hex_battle.events import Damage, HitCause
from components.hex_battle.state import AttackIntent, Status, Unit
from systems.grids.hexes import distance
from systems.hex_battle import damage
from systems.hex_battle.field import Field
from systems.hex_battle.statuses import block_chance, evade_chance, gain, reveal, status_of
from systems.hex_battle.step import ActionStep
from systems.hex_battle.wounds import heal, recharge, wound

RANGES = {"melee": 1, "hybrid": 3, "ranged": 99}
VENOM_TURNS = 2


class Combat(ActionStep[AttackIntent]):
    intent_type = AttackIntent

    def rule(self, field: Field, name: str, intent: AttackIntent) -> None:
        if field.units[name].at == intent.at:
            attack(field, name, intent.to)


def why_not_attack(field: Field, attacker: Unit, target: Unit | None) -> str | None:
    if attacker.acted:
        return "acted"
    if target is None or target.side == attacker.side or target.hidden:
        return "no_enemy"
    if is_taunted_away(field, attacker, target):
        return "taunted"
    hexes = distance(attacker.at, target.at)
    if hexes > RANGES[attacker.profile.style]:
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
    figures = damage.of_attack(field, attacker, target)
    reveal(field, name, "attacked")
    attacks = field.change(name, acted=True, attacks=attacker.attacks + 1).attacks
    evade, block = evade_chance(target), block_chance(target, field.rules)
    averted = "evaded" if field.happens(evade) else "blocked" if field.happens(block) else None
    _hit(
        field, attacker, target, figures, "blow" if is_blow else "shot", averted, block_chance=block, evade_chance=evade
    )
    if traits.get("venom") and not averted and target.name in field.units:
        gain(field, target.name, Status("poisoned", VENOM_TURNS, traits["venom"], name))
    if (every := traits.get("charge_on_attacks")) and attacks % every == 0:
        recharge(field, name, 1)
    if is_blow and "no_retaliation" not in traits and target.name in field.units:
        _retaliate(field, field.units[target.name], field.units[name])


def _retaliate(field: Field, unit: Unit, attacker: Unit) -> None:
    if not (unit.retaliated and field.rules.retaliation == "once"):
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
        armor_first=cause == "shot" and "pierce" not in traits,
        damage=figures,
        averted=averted,
        **chances,
    )
    if "life_steal" in traits:
        heal(field, unit.name, taken // 2, "life_steal")
