"""When a trait makes tries that look alike differ, so that each of them must be played."""

from components.hex_battle.content import Ability, Dash, Harm, Push, Trait
from components.hex_battle.state import Unit
from systems.grids.hexes import distance
from systems.hex_battle.damage import MOST_DELTA
from systems.hex_battle.field import Field
from systems.hex_battle.foresight.tries import spread

_FILL_A_HEX: tuple[Trait, ...] = ("grave_call", "pyre", "restless")
_ADD_DAMAGE: tuple[Trait, ...] = ("ambush", "executioner", "cruelty", "desperate")


def blow_varies(user: Unit) -> bool:
    """Whether the toll of its blow hangs on the way that it came, or on who else stands there."""
    return "battering" in user.profile.traits or "pincer" in user.profile.traits


def is_tangled(field: Field, user: Unit, ability: Ability, victim: Unit) -> bool:
    """Whether the end of a bystander, caught by the same ability, could change what becomes of the victim."""
    if not (reach := 2 * spread(ability)):
        return False
    others = (it for it in field.units.values() if it.name not in (user.name, victim.name))
    near = [it for it in others if distance(it.at, victim.at) <= reach]
    spreads = "contagion" in user.profile.traits or bool(victim.profile.traits.get("undying"))
    if any(isinstance(it, Push | Dash) for it in ability.effects):
        fills = any(trait in it.profile.traits for it in (user, *near) for trait in _FILL_A_HEX)
        return bool(near) and (spreads or fills)
    return spreads and any(it.life <= _at_most(field, user, ability, it) for it in near)


def _at_most(field: Field, user: Unit, ability: Ability, target: Unit) -> float:
    """No less than the life that the ability's hits could take."""
    traits, height = user.profile.traits, max((it.height for it in field.terrain.legend), default=0)
    share = (1 + MOST_DELTA / 10) * (100 + height + sum(traits.get(it, 0) for it in _ADD_DAMAGE)) / 100
    weakness = 1 - min([0, *target.profile.resist.values()]) / 100
    blows = [user.profile.damage * it.efficiency / 100 for it in ability.effects if isinstance(it, Harm)]
    return sum(it * share * weakness + 1 for it in blows) + traits.get("cull", 0)
