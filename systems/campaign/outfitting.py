"""Orders within the squad: who wears and equips what, who stands where, and who leaves."""

from collections.abc import Sequence
from typing import assert_never

from msgspec.structs import replace

from components.campaign.actions import Dismiss, Equip, Order, Place, Stow, Wear
from components.campaign.content import EQUIPPED_ABILITIES, Content, Gear, GearSlot
from components.campaign.squad import Company, Member, SpareGear
from components.core import Cell
from components.hex_battle.content import Kind
from systems.campaign.company import fighter_named, member_named, refusal, with_member
from systems.campaign.dents import dents_by_part, with_dents
from systems.campaign.squad import fighters, refitted


def give_order(company: Company, starts: Sequence[Cell], content: Content, deed: Order) -> Company:
    match deed:
        case Equip(unit, ability, slot):
            return with_member(company, _equipped(fighter_named(company, unit), ability, slot))
        case Wear(unit, item):
            company, spare = take_from_stash(company, item)
            return wear(company, unit, spare, content)
        case Stow(unit, slot):
            if slot not in fighter_named(company, unit).gear:
                raise refusal("slot_empty")
            return stow(company, unit, slot, content)
        case Dismiss(unit):
            return _dismiss(company, member_named(company, unit), content)
        case Place(unit, to):
            return _place(company, fighter_named(company, unit), to.lower(), starts)
        case _:
            assert_never(deed)


def take_from_stash(company: Company, item: str, worst: bool = False) -> tuple[Company, SpareGear]:
    """Of alike pieces it takes the least dented, or the `worst`."""
    alike = sorted((it for it in company.stash if it.gear == item), key=lambda it: it.dents, reverse=worst)
    if not alike:
        raise refusal("not_in_stash")
    index = company.stash.index(alike[0])
    return replace(company, stash=company.stash[:index] + company.stash[index + 1 :]), alike[0]


def wear(company: Company, unit: str, spare: SpareGear, content: Content) -> Company:
    gear = content.lore.gear[spare.gear]
    if not fits(gear, content.catalogue.units[fighter_named(company, unit).kind]):
        raise refusal(f"needs_{gear.fits}")
    company = stow(company, unit, gear.slot, content)
    member = fighter_named(company, unit)
    dents = dents_by_part(member, content)
    dents[gear.slot] = spare.dents
    member = refitted(member, content, gear={**member.gear, gear.slot: spare.gear})
    return with_member(company, with_dents(member, dents, content))


def fits(gear: Gear, kind: Kind) -> bool:
    return gear.fits != ("unarmored" if kind.armor else "armored")


def stow(company: Company, unit: str, slot: GearSlot, content: Content) -> Company:
    """Move worn gear to the stash, with its own dents and no others, so that changing gear repairs nothing."""
    member = fighter_named(company, unit)
    if slot not in member.gear:
        return company
    dents = dents_by_part(member, content)
    spare = SpareGear(member.gear[slot], dents[slot])
    member = refitted(member, content, gear={other: name for other, name in member.gear.items() if other != slot})
    return with_member(replace(company, stash=(*company.stash, spare)), with_dents(member, dents, content))


def _equipped(member: Member, ability: str, slot: int) -> Member:
    """Put the ability in the slot. If it is in another slot already, the two swap."""
    if ability not in member.known:
        raise refusal("not_known")
    if not 1 <= slot <= min(EQUIPPED_ABILITIES, len(member.equipped)):
        raise refusal("no_slot")
    displaced = member.equipped[slot - 1]
    if displaced == ability:
        raise refusal("equipped_already")
    swap = {displaced: ability, ability: displaced}
    return replace(member, equipped=tuple(swap.get(name, name) for name in member.equipped))


def _dismiss(company: Company, member: Member, content: Content) -> Company:
    if fighters(company.squad) == [member]:
        raise refusal("last_fighter")
    for slot in member.gear:
        company = stow(company, member.name, slot, content)
    return replace(company, squad=tuple(other for other in company.squad if other.name != member.name))


def _place(company: Company, member: Member, to: Cell, starts: Sequence[Cell]) -> Company:
    if to not in starts:
        raise refusal("not_a_start")
    if to == member.post:
        raise refusal("placed_already")
    for other in company.squad:
        if other.post == to:
            company = with_member(company, replace(other, post=member.post))
    return with_member(company, replace(member, post=to))
