"""When a unit has nothing useful left to do, and how it then best ends its turn."""

from components.hex_battle.actions import Defend, Skip
from components.hex_battle.content import Ability, Heal
from components.hex_battle.state import Unit
from components.hex_battle.view import HexView
from systems.hex_battle.combat import why_not_attack
from systems.hex_battle.field import Field
from systems.hex_battle.foresight.threats import ThreatMap
from systems.hex_battle.legal import own_active
from systems.hex_battle.paths import reach
from systems.hex_battle.tapping.aftermath import perils
from systems.hex_battle.targeting import aims, caught_by, has_effect, is_hostile


def closing_stance(view: HexView) -> Defend | Skip | None:
    """Defend if an enemy in sight could hurt the active unit, or else Skip. None while it has better things to do."""
    unit, field = own_active(view), Field.of(view)
    if unit is None or not _is_idle(view, field, unit):
        return None
    threatened = ThreatMap(view, unit.side).can_be_hurt(unit.at, unit.name)
    return Defend() if threatened or any(it.by for it in perils(field, unit.name)) else Skip()


def _is_idle(view: HexView, field: Field, unit: Unit) -> bool:
    """It has acted and need not step out of harm's way, or has moved and has nobody to hit or to heal."""
    if unit.acted:
        return not (perils(field, unit.name) and reach(field, unit))
    return (
        unit.moved
        and all(why_not_attack(field, unit, other) for other in view.units)
        and not any(_has_a_use(field, unit, slot.ability) for slot in view.slots if not slot.refusal)
    )


def _has_a_use(field: Field, unit: Unit, ability: Ability) -> bool:
    caught = (it for to in aims(field, unit, ability) for it in caught_by(field, unit, ability, to or unit.at))
    if is_hostile(ability):
        return any(it.side != unit.side for it in caught)
    return has_effect(ability, Heal) and any(it.side == unit.side and it.life < it.max_life for it in caught)
