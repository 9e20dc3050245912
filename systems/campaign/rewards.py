"""What a won battle lets the squad choose from."""

from components.campaign.content import MOST_POTIONS, Content
from components.campaign.road import Stop, Ware
from components.campaign.squad import Company
from components.core import Dice
from systems.campaign.outfitting import fits
from systems.campaign.squad import fighters
from systems.campaign.wares import gear_in, potions_in, relics_beside
from systems.chance import roll, shuffled

PURSE, LESSON = 60, 60
"""A reward of gold and one of experience, in percent of what a plain battle of the region pays."""
_RELIC_ONE_IN = 4


def rewards_of(stop: Stop, company: Company, content: Content, count: int, dice: Dice) -> tuple[Ware, ...]:
    """A boss offers only relics, a hard battle always one, and any other battle now and then."""
    if count <= 0:
        return ()
    region = content.lore.regions[stop.region]
    relics = count if stop.kind == "boss" else 1 if stop.kind == "elite" or not roll(dice, _RELIC_ONE_IN) else 0
    gear = [it for it in gear_in(stop.region, content, dice) if _is_of_use(it.item, company, content)]
    others = [
        Ware("gold", "gold", region.gold * PURSE // 100),
        Ware("experience", "experience", region.experience * LESSON // 100),
        *gear[1:2],
    ]
    potions = potions_in(content, dice)[:1] if len(company.potions) < MOST_POTIONS else []
    best = relics_beside(company.relics, content, dice)[:relics]
    return (*best, *gear[:1], *shuffled([*others, *potions], dice))[:count]


def _is_of_use(name: str, company: Company, content: Content) -> bool:
    """Whether it fits someone who does not wear one already."""
    gear, kinds = content.lore.gear[name], content.catalogue.units
    return any(fits(gear, kinds[it.kind]) and name not in it.gear.values() for it in fighters(company.squad))
