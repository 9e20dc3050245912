"""A night in camp."""

from typing import assert_never

from msgspec.structs import replace

from components.campaign.content import Content
from components.campaign.road import Boon, Stop
from components.campaign.squad import Company, Member
from systems.campaign.company import refusal
from systems.campaign.dents import with_armor
from systems.campaign.injuries import cured
from systems.campaign.squad import with_experience, with_perk, wounds_of


def rest(company: Company, here: Stop | None, boon: Boon, content: Content) -> Company:
    if here is None or boon not in here.boons:
        raise refusal("not_offered")
    if boon == "tend" and not any(member.injuries for member in company.squad):
        raise refusal("uninjured")
    return replace(company, squad=tuple(_rested(member, boon, here, content) for member in company.squad))


def _rested(member: Member, boon: Boon, here: Stop, content: Content) -> Member:
    if member.stats is None:
        return member
    match boon:
        case "drill":
            return with_experience(member, content.lore.regions[here.region].experience, content)
        case "mend":
            return with_perk(with_armor(member, member.stats.max_armor), content.lore.growth.mending_perk, content)
        case "tend":
            return cured(member, content)
        case "sleep":
            healed = member.stats.max_life * content.lore.growth.camp_heals // 100
            return replace(member, life=member.life + min(healed, wounds_of(member)))
        case _:
            assert_never(boon)
