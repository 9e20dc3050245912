"""Abilities and potions: what using one costs, whom it catches, and who is told."""

import esper
from msgspec.structs import replace

from components.core import Cell, Team
from components.hex_battle.content import Ability, Dash, Stealth
from components.hex_battle.events import AbilityUsed, ItemUsed
from components.hex_battle.state import AbilityIntent, ItemIntent, Satchels, Status, Unit
from systems.hex_battle.blows import announce, is_announced, take_blow
from systems.hex_battle.effects import play_effects
from systems.hex_battle.field import Field
from systems.hex_battle.statuses import gain, reveal
from systems.hex_battle.step import ActionStep
from systems.hex_battle.targeting import caught_by, is_hostile, life_price, why_not_ready
from systems.hex_battle.traits import invoke
from systems.hex_battle.wounds import wound
from systems.state import game


class Abilities(ActionStep[AbilityIntent]):
    intent_type = AbilityIntent

    def rule(self, field: Field, name: str, intent: AbilityIntent) -> None:
        user = field.units[name]
        # The ground on the way may have left it too weak to pay.
        if user.at == intent.at and not why_not_ready(user, user.profile.abilities[intent.slot]):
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
        near = field.within(user.at, user.profile.traits.get("toast", 0))
        drinkers = [it.name for it in field.units.values() if it.side == user.side and it.at in near]
        if len(drinkers) > 1:
            invoke(field, user, "toast")
        play_effects(field, user, item.effects, drinkers, user.at)


def cast(field: Field, name: str, slot: int, to: Cell | None) -> None:
    user = field.units[name]
    ability, centre = user.profile.abilities[slot], to or user.at
    announced = is_announced(field, ability)
    if announced or is_hostile(ability):
        reveal(field, name, "attacked")
    paid = field.change(name, acted=True, charges=max(0, user.charges - ability.cost))
    if user.charges < ability.cost:
        invoke(field, paid, "last_charge")
    if announced:
        announce(field, name, slot, centre)
    else:
        _take_effect(field, user, ability, centre)
    if name in field.units and ability.exhausts:
        gain(field, name, Status("exhausted", 1))
    if name in field.units and (price := life_price(user, ability)):
        wound(field, None, name, price, "life_cost", "physical")


def land(field: Field, name: str) -> None:
    """Let the ability that the unit has announced, if any, fall on its hexes."""
    if blow := take_blow(field, name):
        reveal(field, name, "attacked")
        user = field.units[name]
        _take_effect(field, user, user.profile.abilities[blow.slot], blow.to)


def _take_effect(field: Field, user: Unit, ability: Ability, centre: Cell) -> None:
    """`user` is the unit as it was before it came out of hiding."""
    caught, hostile, paid = caught_by(field, user, ability, centre), is_hostile(ability), field.units[user.name]
    used = AbilityUsed(user.name, ability.id, ability.title, centre, field.within(centre, ability.radius), paid.charges)
    field.emit(used, paid)
    if not paid.hidden and _aims_at_a_hiding_place(field, ability, centre):
        field.veil(user.side, replace(used, to=user.at, area=()))
    for unit in caught:
        if hostile or unit.side != user.side:
            reveal(field, unit.name, "caught")
    play_effects(field, user, ability.effects, [unit.name for unit in caught], centre, ability.radius)


def _aims_at_a_hiding_place(field: Field, ability: Ability, centre: Cell) -> bool:
    """Whether it singles out a hidden friend, or the hex to which its user will leap once it has hidden."""
    if ability.target == "ally" and (friend := field.at(centre)) and friend.hidden:
        return True
    kinds = [type(effect) for effect in ability.effects]
    return ability.target == "hex" and Dash in kinds and Stealth in kinds[: kinds.index(Dash)]
