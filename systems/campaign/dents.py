"""Whose dents a fighter's lost armor is: its own, or a piece's that it wears. Changing gear moves none of them."""

from collections.abc import Mapping

from msgspec.structs import replace

from components.campaign.content import GEAR_SLOTS, ArmorPart, Content
from components.campaign.squad import Member


def dents_of(member: Member) -> int:
    return member.stats.max_armor - member.armor if member.stats else 0


def dents_by_part(member: Member, content: Content) -> dict[ArmorPart, int]:
    """Each part has the dents that it had at the last change of gear. Those got since lie on the gear first."""
    dents = _at_most(member.dents, dents_of(member))
    fresh = dents_of(member) - sum(dents.values())
    for part, armor in armor_by_part(member, content).items():
        more = min(fresh, armor - dents.get(part, 0))
        dents[part], fresh = dents.get(part, 0) + more, fresh - more
    return dents


def armor_by_part(member: Member, content: Content) -> dict[ArmorPart, int]:
    """The full armor of each piece worn, and last the fighter's own."""
    worn: dict[ArmorPart, int] = {
        slot: content.lore.gear[member.gear[slot]].boost.armor for slot in GEAR_SLOTS if slot in member.gear
    }
    perks = sum(content.lore.perks[it].boost.armor for it in member.perks)
    return worn | {"own": content.catalogue.units[member.kind].armor + perks}


def with_dents(member: Member, dents: Mapping[ArmorPart, int], content: Content) -> Member:
    """The fighter with just these dents, as far as each part has armor to lose."""
    parts = armor_by_part(member, content)
    kept = {part: lost for part, armor in parts.items() if (lost := min(armor, dents.get(part, 0)))}
    return replace(member, armor=sum(parts.values()) - sum(kept.values()), dents=kept)


def with_armor(member: Member, armor: int) -> Member:
    """The member after a battle or a repair. A repair takes out the latest dents first."""
    changed = replace(member, armor=armor)
    return replace(changed, dents=_at_most(member.dents, dents_of(changed)))


def _at_most(dents: Mapping[ArmorPart, int], total: int) -> dict[ArmorPart, int]:
    kept = {}
    for part, lost in dents.items():
        if lost := min(lost, total):
            kept[part], total = lost, total - lost
    return kept
