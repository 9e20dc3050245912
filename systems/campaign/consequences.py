"""What an event's outcome does to the company."""

from msgspec.structs import replace

from components.campaign.actions import Dismiss
from components.campaign.content import BLACKSMITH, MOST_MEMBERS, Content
from components.campaign.dilemmas import ANY, Consequence
from components.campaign.road import Ware
from components.campaign.squad import Company, Member
from components.core import Dice
from systems.campaign.dents import with_armor
from systems.campaign.injuries import any_injury, cured, injured
from systems.campaign.names import Register
from systems.campaign.outfitting import give_order
from systems.campaign.squad import fighters, has_smith, with_experience, with_perk
from systems.campaign.stops import hire_price
from systems.campaign.wares import gear_in, given, potions_in, relics_beside
from systems.chance import any_of
from systems.hex_battle.opening.quick_battle import for_hire

RELIC_WORTH = 60
"""The gold that stands in for a relic that the squad has already."""


def settled(
    outcome: Consequence, company: Company, subject: str | None, region: str, content: Content, dice: Dice
) -> Consequence:
    """The outcome with the ids that the dice choose, and with gold for what the squad cannot take."""
    lore, touched = content.lore, _touched(outcome, company, subject)
    wares = {
        "relic": relics_beside(company.relics, content, dice),
        "gear": gear_in(region, content, dice),
        "potion": potions_in(content, dice),
    }
    options = {key: [ware.item for ware in found] for key, found in wares.items()}
    options["recruit"] = [kind.id for kind in for_hire(content.catalogue) if kind.tier == 1]
    options["perk"] = [key for key, perk in lore.perks.items() if perk.repeats and perk.dealt]
    options["injury"] = [it for it in (any_injury(member, content, dice) for member in touched[:1]) if it]
    chosen = {key: any_of(ids, dice) if ids else None for key, ids in options.items() if getattr(outcome, key) == ANY}
    result = replace(outcome, **chosen)
    if outcome.relic and result.relic in (None, *company.relics):
        result = replace(result, relic=None, gold=result.gold + RELIC_WORTH)
    is_full = len(company.squad) - outcome.leaves >= MOST_MEMBERS
    if result.recruit and (is_full or (result.recruit == BLACKSMITH and has_smith(company.squad))):
        result = replace(result, recruit=None, gold=result.gold + hire_price(lore.regions[region], content) // 2)
    return replace(result, gold=max(result.gold, -company.gold))


def after(
    outcome: Consequence, company: Company, subject: str | None, region: str, content: Content, register: Register
) -> Company:
    """The company after a settled outcome."""
    touched = _touched(outcome, company, subject)
    squad = tuple(_changed(it, outcome, content) if it in touched else it for it in company.squad)
    company = replace(company, squad=squad, gold=company.gold + outcome.gold)
    if outcome.leaves and subject:
        company = give_order(company, (), content, Dismiss(subject))
    if outcome.recruit:
        recruit = register.enrol(outcome.recruit, content.lore.regions[region].recruit_level)
        company = replace(company, squad=(*company.squad, recruit))
    wares = [Ware("relic", outcome.relic, 0)] if outcome.relic else []
    wares += [Ware("gear", outcome.gear, 0)] if outcome.gear else []
    wares += [Ware("potion", outcome.potion, content.catalogue.items[outcome.potion].price)] if outcome.potion else []
    for ware in wares:
        company = given(company, ware, content)
    return company


def _touched(outcome: Consequence, company: Company, subject: str | None) -> list[Member]:
    return [it for it in fighters(company.squad) if outcome.on == "squad" or it.name == subject]


def _changed(member: Member, outcome: Consequence, content: Content) -> Member:
    member = injured(cured(member, content) if outcome.cures else member, outcome.injury, content)
    member = with_experience(with_perk(member, outcome.perk, content), outcome.experience, content)
    assert member.stats
    life = _shifted(member.life, member.stats.max_life, outcome.life)
    return replace(with_armor(member, _shifted(member.armor, member.stats.max_armor, outcome.armor)), life=max(1, life))


def _shifted(amount: int, most: int, percent: int) -> int:
    return max(0, min(most, amount + int(most * percent / 100)))
