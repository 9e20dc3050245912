"""Abilities: plays the effects of an ability or a potion."""

from collections.abc import Sequence
from typing import assert_never

import esper
from msgspec.structs import replace

from components.core import Cell, Team
from components.hex_battle import content
from components.hex_battle.content import HARMFUL, AnyEffect
from components.hex_battle.events import AbilityUsed, ItemUsed, Summoned
from components.hex_battle.state import AbilityIntent, ItemIntent, Satchels, Status, Unit
from systems.grids.hexes import distance
from systems.hex_battle import damage
from systems.hex_battle.field import Field
from systems.hex_battle.movement import landing, leap, shove
from systems.hex_battle.statuses import gain, lose, reveal
from systems.hex_battle.step import ActionStep
from systems.hex_battle.targeting import caught_by, is_hostile
from systems.hex_battle.wounds import heal, mend, recharge, wound
from systems.state import game


class Abilities(ActionStep[AbilityIntent]):
    intent_type = AbilityIntent

    def rule(self, field: Field, name: str, intent: AbilityIntent) -> None:
        if field.units[name].at == intent.at:
            cast(field, name, intent.slot, intent.to)


class Potions(ActionStep[ItemIntent]):
    intent_type = ItemIntent

    def process(self) -> None:
        for _, (team, intent) in esper.get_components(Team, ItemIntent):
            game(Satchels).counts[team.side][intent.item] -= 1
        super().process()

    def rule(self, field: Field, name: str, intent: ItemIntent) -> None:
        user, item = field.change(name, acted=True), field.items[intent.item]
        field.emit(ItemUsed(name, item.id, item.title), user)
        _play(field, user, item.effects, [name], user.at)


def cast(field: Field, name: str, slot: int, to: Cell | None) -> None:
    user = field.units[name]
    ability, centre = user.profile.abilities[slot], to or user.at
    caught, hostile = caught_by(field, user, ability, centre), is_hostile(ability)
    if hostile:
        reveal(field, name, "attacked")
    paid = field.change(name, acted=True, charges=user.charges - ability.cost)
    field.emit(
        AbilityUsed(name, ability.id, ability.title, centre, field.within(centre, ability.radius), paid.charges), paid
    )
    for unit in caught:
        if hostile or unit.side != user.side:
            reveal(field, unit.name, "caught")
    _play(field, user, ability.effects, [unit.name for unit in caught], centre)
    if name in field.units and ability.exhausts:
        gain(field, name, Status("exhausted", 1))
    if name in field.units and ability.life_cost:
        wound(field, None, name, ability.life_cost, "life_cost", "physical")


def _play(field: Field, user: Unit, effects: Sequence[AnyEffect], caught: list[str], centre: Cell) -> None:
    """Apply the effects in order. `user` is the unit before any of them, so that an ambush counts for every blow."""
    for effect in effects:
        if user.name not in field.units:
            return
        if isinstance(effect, content.Dash):
            leap(field, user.name, centre)
        elif isinstance(effect, content.Summon):
            _summon(field, field.units[user.name], effect.kind, centre)
        else:
            origin = field.units[user.name].at
            for name in [user.name] if effect.on == "self" else caught:
                if name in field.units:
                    _affect(field, user, origin, effect, name)


def _affect(field: Field, user: Unit, origin: Cell, effect: content.UnitEffect, name: str) -> None:
    match effect:
        case content.Harm():
            _harm(field, user, origin, effect, field.units[name])
        case content.Heal():
            heal(field, name, effect.amount, "ability")
        case content.Mend():
            mend(field, name, effect.amount)
        case content.Recharge():
            recharge(field, name, effect.amount)
        case content.Push():
            shove(field, name, origin, effect.hexes, effect.pull)
        case content.Inflict():
            gain(field, name, Status(effect.status, effect.turns, effect.amount, user.name))
        case content.Taunt():
            if field.units[name].side != user.side:
                gain(field, name, Status("taunted", effect.turns, source=user.name))
        case content.Stealth():
            gain(field, name, Status("hidden", effect.turns))
        case content.Cleanse():
            for status in HARMFUL:
                lose(field, name, status)
        case _:
            assert_never(effect)


def _harm(field: Field, user: Unit, origin: Cell, harm: content.Harm, target: Unit) -> None:
    """Deal an effect's damage. As with basic attacks, armor helps only against what comes from beyond the next hex."""
    figures, from_afar = damage.of_ability(user, target, harm), distance(origin, target.at) > 1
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
    if user.name in field.units:
        heal(field, user.name, taken * harm.drain // 100, "life_steal")


def _summon(field: Field, user: Unit, kind: str, at: Cell) -> None:
    """The new unit first acts in the next round. Its template's `number` counts the summoned, to keep names unique."""
    if cell := landing(field, user, at):
        pattern = replace(field.reserves[kind], number=field.reserves[kind].number + 1)
        field.reserves = {**field.reserves, kind: pattern}
        roster = pattern.roster + sum(other.number for other in field.reserves.values())
        unit = replace(pattern, name=f"{kind}#{pattern.number}", side=user.side, at=cell, roster=roster, done=True)
        field.units[unit.name] = unit
        field.emit(Summoned(unit.name, user.name, unit))
