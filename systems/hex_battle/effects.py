"""What each effect of an ability or a potion does."""

from collections.abc import Sequence
from typing import assert_never

from msgspec.structs import replace

from components.core import Cell
from components.hex_battle import content
from components.hex_battle.content import HARMFUL, AnyEffect
from components.hex_battle.state import Status, Unit
from systems.grids.hexes import distance
from systems.hex_battle import damage
from systems.hex_battle.field import Field
from systems.hex_battle.ground import suffer
from systems.hex_battle.movement import landing, leap, shove
from systems.hex_battle.patches import leave
from systems.hex_battle.riders import after_an_ability
from systems.hex_battle.statuses import inflict, lose
from systems.hex_battle.summoning import summon
from systems.hex_battle.wounds import heal, mend, recharge, wound


def play_effects(
    field: Field, user: Unit, effects: Sequence[AnyEffect], caught: list[str], centre: Cell, radius: int = 0
) -> None:
    """Apply the effects in order, even if one kills the user. `user` is the unit before it came out of hiding."""
    from_hiding, source = user.hidden, None if field.units[user.name].hidden else user.name
    for effect in effects:
        user = field.units.get(user.name, user)
        if isinstance(effect, content.Dash):
            if user.name in field.units:
                leap(field, user.name, centre)
        elif isinstance(effect, content.Summon):
            _summon(field, user, effect.kind, centre)
        elif isinstance(effect, content.Leave):
            leave(field, source, effect, field.within(centre, radius))
        else:
            # An ambush counts for every blow.
            striker = replace(user, hidden=from_hiding)
            for name in [user.name] if effect.on == "self" else caught:
                if name in field.units:
                    _affect(field, striker, source, effect, name)


def _affect(field: Field, user: Unit, source: str | None, effect: content.UnitEffect, name: str) -> None:
    """`source` is whom a status names as its giver."""
    match effect:
        case content.Harm():
            _harm(field, user, effect, field.units[name])
        case content.Heal():
            heal(field, name, effect.amount, "ability")
        case content.Mend():
            mend(field, name, effect.amount)
        case content.Recharge():
            recharge(field, name, effect.amount)
        case content.Push():
            shove(field, name, user, effect)
        case content.Inflict():
            inflict(field, user.name, name, Status(effect.status, effect.turns, effect.amount, source))
        case content.Taunt():
            if field.units[name].side != user.side and user.name in field.units:
                inflict(field, user.name, name, Status("taunted", effect.turns, source=user.name))
        case content.Stealth():
            inflict(field, user.name, name, Status("hidden", effect.turns))
        case content.Cleanse():
            for status in HARMFUL:
                lose(field, name, status)
        case _:
            assert_never(effect)


def _harm(field: Field, user: Unit, harm: content.Harm, target: Unit) -> None:
    """Deal an effect's damage. As with basic attacks, armor helps only against what comes from beyond the next hex."""
    figures, from_afar = damage.of_ability(field, user, target, harm), distance(user.at, target.at) > 1
    taken = wound(
        field,
        user.name,
        target.name,
        figures.total,
        "ability",
        figures.damage_type,
        armor_first=from_afar and not harm.pierce,
        damage=figures,
    )
    after_an_ability(field, user, target)
    if user.name in field.units:
        heal(field, user.name, taken * harm.drain // 100, "life_steal")


def _summon(field: Field, user: Unit, kind: str, at: Cell) -> None:
    if cell := landing(field, user, at):
        suffer(field, summon(field, user, kind, cell).name, cell)
