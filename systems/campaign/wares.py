"""What can be found or bought, shuffled; and what having it changes."""

from collections.abc import Collection

from msgspec.structs import replace

from components.campaign.content import MOST_POTIONS, Content
from components.campaign.road import Ware
from components.campaign.squad import Company, SpareGear
from components.core import Dice
from systems.campaign.squad import with_experience
from systems.chance import shuffled


def gear_in(region: str, content: Content, dice: Dice) -> list[Ware]:
    depth = 1 + list(content.lore.regions).index(region)
    return [Ware("gear", it.id, it.price) for it in shuffled(content.lore.gear.values(), dice) if it.rarity <= depth]


def potions_in(content: Content, dice: Dice) -> list[Ware]:
    return [Ware("potion", it.id, it.price) for it in shuffled(content.catalogue.items.values(), dice)]


def relics_beside(owned: Collection[str], content: Content, dice: Dice) -> list[Ware]:
    return [Ware("relic", it, 0) for it in shuffled(content.lore.relics, dice) if it not in owned]


def given(company: Company, ware: Ware, content: Content) -> Company:
    """The company with something that it got for nothing. A potion for which there is no room is sold."""
    if ware.kind == "gear":
        return replace(company, stash=(*company.stash, SpareGear(ware.item)))
    if ware.kind == "relic":
        return replace(company, relics=(*company.relics, ware.item))
    if ware.kind == "experience":
        squad = (with_experience(it, ware.price, content) if it.stats else it for it in company.squad)
        return replace(company, squad=tuple(squad))
    if ware.kind == "gold":
        return replace(company, gold=company.gold + ware.price)
    if len(company.potions) < MOST_POTIONS:
        return replace(company, potions=(*company.potions, ware.item))
    return replace(company, gold=company.gold + max(1, ware.price // 2))
