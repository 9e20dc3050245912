"""The damage formula, a named function for each factor. Shares are whole percents, so nothing is rounded early."""

from components.core import Cell
from components.hex_battle.content import HARMFUL, DamageType, Harm
from components.hex_battle.events import Damage, Modifier
from components.hex_battle.state import Unit
from components.hex_battle.terrain import Terrain
from systems.grids.hexes import distance
from systems.hex_battle.field import Field
from systems.hex_battle.statuses import attack_skill, defense_skill, is_below, is_braced, speed_of

MOST_DELTA = 8
STAMINA, STEADY_AIM, PER_FAR_HEX, POINT_BLANK, LEAST_MODIFIER = -10, 20, -10, -50, -90
FULL_RANGE = 4
EXECUTION_BELOW = DESPERATE_BELOW = 50
_SPOIL_AIM = ("long_range", "cover", "uphill")

Modifiers = list[tuple[Modifier, int]]


def of_attack(field: Field, attacker: Unit, target: Unit) -> Damage:
    hexes = distance(attacker.at, target.at)
    style = _point_blank(attacker) if hexes == 1 else _steady_aim(attacker) + _long_range(hexes)
    return figure(attacker, target, _stamina(attacker) + style + _of_any_hit(field, attacker, target))


def of_retaliation(field: Field, attacker: Unit, target: Unit) -> Damage:
    traits, usual = attacker.profile.traits, _of_any_hit(field, attacker, target)
    if distance(attacker.at, target.at) > 1:
        return figure(attacker, target, usual, traits.get("return_fire", 100))
    first: Modifiers = [("first_strike", traits["first_strike"])] if is_braced(attacker, "first_strike") else []
    return figure(attacker, target, _point_blank(attacker) + first + usual)


def of_ability(field: Field, attacker: Unit, target: Unit, harm: Harm) -> Damage:
    fading = _long_range(distance(attacker.at, target.at)) if field.rules.advanced else []
    return figure(attacker, target, fading + _of_any_hit(field, attacker, target), harm.efficiency, harm.damage_type)


def of_the_ground(terrain: Terrain, attacker: Cell, target: Cell) -> Modifiers:
    """What it matters where the two stand, their distance aside."""
    own, other = terrain.tiles.get(attacker), terrain.tiles.get(target)
    slope = (own.height if own else 0) - (other.height if other else 0)
    found: Modifiers = [("downhill" if slope > 0 else "uphill", slope)] if slope else []
    if other and other.cover and distance(attacker, target) > 1:
        found.append(("cover", -other.cover))
    return found


def figure(
    attacker: Unit, target: Unit, modifiers: Modifiers, efficiency: int = 100, damage_type: DamageType | None = None
) -> Damage:
    base, damage_type = attacker.profile.damage, damage_type or attacker.profile.damage_type
    attack, defense = attack_skill(attacker), defense_skill(target)
    delta = max(-MOST_DELTA, min(MOST_DELTA, attack - defense))
    resistance = target.profile.resist.get(damage_type, 0)
    if "true_aim" in attacker.profile.traits and (lost := sum([it for name, it in modifiers if name in _SPOIL_AIM])):
        modifiers = [*modifiers, ("true_aim", -lost)]
    modifier = max(LEAST_MODIFIER, sum([percent for _, percent in modifiers]))
    total = _rounded(base * efficiency * (10 + delta) * (100 - resistance) * (100 + modifier), 10**7, resistance)
    return Damage(base, efficiency, attack, defense, delta, damage_type, resistance, tuple(modifiers), modifier, total)


def resisted(amount: int, target: Unit, damage_type: DamageType) -> int:
    """What is left of damage that no skill is behind, such as a burn."""
    resistance = target.profile.resist.get(damage_type, 0)
    return _rounded(amount * (100 - resistance), 100, resistance)


def tires(unit: Unit, steps: int) -> bool:
    """Whether a move of this length costs the stamina penalty."""
    return unit.profile.style != "ranged" and steps == speed_of(unit) and "tireless" not in unit.profile.traits


def _rounded(parts: int, whole: int, resistance: int) -> int:
    """`parts / whole`, with halves rounded up. It is at least 1 unless the resistance is full."""
    return max(int(resistance < 100), (2 * parts + whole) // (2 * whole))


def _stamina(attacker: Unit) -> Modifiers:
    return [("stamina", STAMINA)] if attacker.moved and tires(attacker, attacker.steps) else []


def _steady_aim(attacker: Unit) -> Modifiers:
    return [] if attacker.moved else [("steady_aim", STEADY_AIM)]


def _long_range(hexes: int) -> Modifiers:
    return [("long_range", PER_FAR_HEX * (hexes - FULL_RANGE))] if hexes > FULL_RANGE else []


def _point_blank(attacker: Unit) -> Modifiers:
    clumsy = attacker.profile.style == "ranged" and "brawler" not in attacker.profile.traits
    return [("point_blank", POINT_BLANK)] if clumsy else []


def _of_any_hit(field: Field, attacker: Unit, target: Unit) -> Modifiers:
    return _opportunity(attacker, target) + of_the_ground(field.terrain, attacker.at, target.at)


def _opportunity(attacker: Unit, target: Unit) -> Modifiers:
    traits = attacker.profile.traits
    found: Modifiers = [("ambush", traits["ambush"])] if attacker.hidden and "ambush" in traits else []
    if "executioner" in traits and is_below(target, EXECUTION_BELOW):
        found.append(("executioner", traits["executioner"]))
    if "cruelty" in traits and any(status.name in HARMFUL for status in target.statuses):
        found.append(("cruelty", traits["cruelty"]))
    if "desperate" in traits and is_below(attacker, DESPERATE_BELOW):
        found.append(("desperate", traits["desperate"]))
    return found
