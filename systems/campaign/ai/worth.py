"""What things are worth to the script, in gold."""

from components.campaign.content import Content
from components.campaign.dilemmas import Consequence, Option
from components.campaign.road import Ware
from components.campaign.squad import Company, Member, SpareGear
from components.campaign.view import CampaignView
from components.core import Dice
from systems.campaign.company import company_in
from systems.campaign.consequences import after, settled
from systems.campaign.dents import dents_of
from systems.campaign.names import Register
from systems.campaign.outfitting import fits, wear
from systems.campaign.squad import fighters, wounds_of
from systems.campaign.wares import given

STRENGTH = 2.5
"""Gold for a point of strength. A recruit has about 100."""
RELIC, POTION, SPARE_GEAR, EXPERIENCE, MARK, FIGHT = 110, 20, 15, 0.22, 10, -40


def strength(member: Member) -> float:
    """The geometric mean of how long it lasts and how hard it hits."""
    if not (stats := member.stats):
        return 0
    lasts = (stats.max_life + stats.max_armor / 2) * 1.09**stats.defense * (1 + sum(stats.resist.values()) / 1000)
    hits = stats.damage * 1.09**stats.attack * 1.05**stats.speed * 1.01**stats.initiative * 1.06**stats.charges
    tricks = 1.09 ** (len(stats.passives) + len(member.equipped) + bool(stats.item_ability))
    return float((lasts * hits * tricks) ** 0.5) * 0.6


def care_bill(squad: tuple[Member, ...], content: Content) -> float:
    prices = content.lore.prices
    return sum(wounds_of(it) * prices.heal + dents_of(it) * prices.repair for it in squad) / 100


def worth(company: Company, content: Content) -> float:
    """Experience counts in place of the levels that it brings, so that nothing hangs on where a level falls."""
    per_level = content.lore.growth.per_level / 100
    squad = sum(
        STRENGTH * strength(it) / (1 + per_level * (it.level - 1)) + EXPERIENCE * it.experience
        for it in fighters(company.squad)
    )
    things = RELIC * len(company.relics) + POTION * len(company.potions) + SPARE_GEAR * len(company.stash)
    return company.gold + squad + things - care_bill(company.squad, content)


def of_reward(view: CampaignView, reward: Ware) -> float:
    company, content = company_in(view), view.content
    ways = [given(company, reward, content)]
    if reward.kind == "gear":
        gear, kinds = content.lore.gear[reward.item], content.catalogue.units
        able = [it for it in fighters(view.squad) if fits(gear, kinds[it.kind])]
        ways += [wear(company, it.name, SpareGear(reward.item), content) for it in able]
    return max(worth(it, content) for it in ways)


def of_option(view: CampaignView, option: Option) -> float:
    lucky = _of_outcome(view, option.then)
    unlucky = _of_outcome(view, option.otherwise) if option.otherwise else lucky
    return (lucky * option.odds + unlucky * (100 - option.odds)) / 100 - option.price


def _of_outcome(view: CampaignView, outcome: Consequence) -> float:
    """It imagines the outcome with dice of its own."""
    assert view.tale and view.here
    company, content, subject, region = company_in(view), view.content, view.tale.subject, view.here.region
    outcome = settled(outcome, company, subject, region, content, Dice(0))
    register = Register(content, 0, (it.name for it in view.squad))
    gained = worth(after(outcome, company, subject, region, content, register), content)
    return gained + MARK * bool(outcome.mark) + FIGHT * bool(outcome.fight)
