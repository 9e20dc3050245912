"""What gold buys. A price that cannot be met leaves the gold below zero, so that a preview can still show the rest."""

from typing import assert_never

from msgspec.structs import replace

from components.campaign.actions import Buy, Heal, Hire, Repair, Rest, Sell, Study, Trade
from components.campaign.content import BLACKSMITH, MOST_MEMBERS, MOST_POTIONS, Content
from components.campaign.customs import Customs
from components.campaign.road import Stop, Ware
from components.campaign.squad import Company, SpareGear
from systems.campaign.camps import rest
from systems.campaign.company import fighter_named, refusal, with_member
from systems.campaign.dents import dents_of, with_armor
from systems.campaign.outfitting import take_from_stash, wear
from systems.campaign.squad import fighters, has_smith, wounds_of
from systems.campaign.wares import given


def trade(company: Company, here: Stop | None, content: Content, deed: Trade) -> Company:
    match deed:
        case Heal(unit):
            return _restore(company, unit, "life", content.lore.prices.heal)
        case Repair(unit):
            return _restore(company, unit, "armor", content.lore.prices.repair)
        case Buy(item, unit):
            return _buy(company, ware_at(here, item, "gear", "potion"), unit, content)
        case Sell(item):
            if here is None or here.kind != "shop":
                raise refusal("no_shop")
            company, _ = take_from_stash(company, item, worst=True)
            return replace(company, gold=company.gold + resale_price(item, content))
        case Hire(unit):
            return _hire(company, here, unit)
        case Rest(boon):
            return rest(company, here, boon, content)
        case _:
            assert_never(deed)


def left_after(here: Stop | None, deed: object, customs: Customs) -> Stop | None:
    """The stop without what the deed has taken from it."""
    if here and isinstance(deed, Rest):
        others = tuple(it for it in here.boons if it != deed.boon and here.nights < customs.boons)
        return replace(here, boons=others, nights=here.nights + 1)
    if here and isinstance(deed, Hire):
        return replace(here, recruits=tuple(it for it in here.recruits if it.member.name != deed.unit))
    if here and (isinstance(deed, Buy) or (isinstance(deed, Study) and customs.short_lessons > 0)):
        return replace(here, wares=tuple(it for it in here.wares if it.item != deed.item))
    return here


def ware_at(here: Stop | None, item: str, *kinds: str) -> Ware:
    for ware in here.wares if here else ():
        if ware.item == item and ware.kind in kinds:
            return ware
    raise refusal("not_offered")


def resale_price(item: str, content: Content) -> int:
    return content.lore.gear[item].price * content.lore.prices.resale // 100


def price_of(points: int, per_hundred: int) -> int:
    return -(-points * per_hundred // 100)


def _restore(company: Company, unit: str | None, stat: str, per_hundred: int) -> Company:
    """Buy back life or armor for one member or for all: the worst off first, as far as the gold goes."""
    missing = wounds_of if stat == "life" else dents_of
    members = fighters(company.squad) if unit is None else [fighter_named(company, unit)]
    needy = sorted((it for it in members if missing(it)), key=lambda it: getattr(it, stat) / missing(it))
    if not needy:
        raise refusal("unhurt" if stat == "life" else "undented")
    penniless = company.gold * 100 < per_hundred
    for member in needy:
        points = missing(member) if penniless else min(missing(member), company.gold * 100 // per_hundred)
        total = getattr(member, stat) + points
        restored = replace(member, life=total) if stat == "life" else with_armor(member, total)
        company = with_member(company, restored, price_of(points, per_hundred))
    return company


def _buy(company: Company, ware: Ware, unit: str | None, content: Content) -> Company:
    company = replace(company, gold=company.gold - ware.price)
    if unit and ware.kind != "gear":
        raise refusal("not_gear")
    if ware.kind == "potion" and len(company.potions) >= MOST_POTIONS:
        raise refusal("satchel_full")
    return wear(company, unit, SpareGear(ware.item), content) if unit else given(company, ware, content)


def _hire(company: Company, here: Stop | None, name: str) -> Company:
    recruit = next((it for it in (here.recruits if here else ()) if it.member.name == name), None)
    if recruit is None:
        raise refusal("not_offered")
    if recruit.member.kind == BLACKSMITH and has_smith(company.squad):
        raise refusal("has_blacksmith")
    if len(company.squad) >= MOST_MEMBERS:
        raise refusal("squad_full")
    return replace(company, gold=company.gold - recruit.price, squad=(*company.squad, recruit.member))
