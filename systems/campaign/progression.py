"""How a fighter grows: cards from levels, teaching at shrines, and promotion."""

from collections.abc import Iterable
from typing import assert_never

from msgspec.structs import replace

from components.campaign.actions import Learn, Promote, Study, Training
from components.campaign.content import EQUIPPED_ABILITIES, Content
from components.campaign.road import Stop
from components.campaign.squad import Company, Member
from components.hex_battle.content import Kind
from systems.campaign.cards import cards_for
from systems.campaign.company import fighter_named, refusal, with_member
from systems.campaign.dents import dents_by_part, with_dents
from systems.campaign.economy import ware_at
from systems.campaign.outfitting import fits, stow
from systems.campaign.squad import knows, learnable, refitted, with_perk


def train(company: Company, here: Stop | None, content: Content, deed: Training) -> Company:
    member = fighter_named(company, deed.unit)
    match deed:
        case Learn(_, ability):
            return with_member(company, _picking(member, ability, content))
        case Study(_, item):
            ware = ware_at(here, item, "ability", "passive")
            if ware.kind == "ability":
                return with_member(company, _knowing(member, item, content), ware.price)
            if member.stats and item in member.stats.passives:
                raise refusal("known_already")
            return with_member(company, refitted(member, content, taught=(*member.taught, item)), ware.price)
        case Promote():
            return _promote(company, member, content)
        case _:
            assert_never(deed)


def promotion_level(member: Member, content: Content) -> int | None:
    """The level at which it may rise to the next tier, if there is one."""
    kind = content.catalogue.units.get(member.kind)
    return content.lore.growth.promotion_levels[kind.tier - 1] if kind and kind.promotes_to else None


def _picking(member: Member, card: str, content: Content) -> Member:
    abilities = learnable(member, content)
    if card in content.lore.perks and card not in abilities:
        grown = with_perk(member, card, content)
    else:
        grown = _knowing(member, card, content)
        if card not in abilities:
            raise refusal("cannot_learn")
    if not member.picks:
        raise refusal("no_pick")
    if card not in cards_for(member, content):
        raise refusal("not_dealt")
    return replace(grown, picks=member.picks - 1)


def _knowing(member: Member, ability: str, content: Content) -> Member:
    """The member knowing one more ability, which is equipped if a slot is free."""
    if knows(member, ability, content):
        raise refusal("known_already")
    return replace(member, known=(*member.known, ability), equipped=(*member.equipped, ability)[:EQUIPPED_ABILITIES])


def _promote(company: Company, member: Member, content: Content) -> Company:
    """Raise the member a tier. It learns its new kind's abilities, and stows the gear that no longer fits."""
    kind, level = content.catalogue.units[member.kind], promotion_level(member, content)
    if kind.promotes_to is None or level is None:
        raise refusal("top_tier")
    if member.level < level:
        raise refusal("level_too_low")
    higher = content.catalogue.units[kind.promotes_to]
    for slot, gear in member.gear.items():
        if not fits(content.lore.gear[gear], higher):
            company = stow(company, member.name, slot, content)
    member = fighter_named(company, member.name)
    # Its own ability goes into slot 1.
    own = [name for name in higher.abilities if content.catalogue.abilities[name].unique]
    known = _in_versions_of(higher, (*member.known, *higher.abilities), content)
    equipped = _in_versions_of(higher, (*own, *member.equipped, *known), content)[:EQUIPPED_ABILITIES]
    promoted = refitted(member, content, kind=higher.id, known=known, equipped=equipped)
    promoted = with_dents(promoted, dents_by_part(member, content), content)
    return with_member(company, promoted, content.lore.prices.promotion[kind.tier - 1])


def _in_versions_of(kind: Kind, names: Iterable[str], content: Content) -> tuple[str, ...]:
    """These abilities, each once, and in the kind's own version where it has one."""
    abilities = content.catalogue.abilities
    own = {abilities[name].family: name for name in (*kind.learns, *kind.abilities)}
    return tuple(dict.fromkeys(own.get(abilities[name].family, name) for name in names))
