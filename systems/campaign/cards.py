"""The cards that a new level offers: abilities of the fighter's kind, and perks."""

from zlib import crc32

from components.campaign.content import Content
from components.campaign.squad import Member
from systems.campaign.squad import learnable
from systems.chance import mix

CARDS = 3


def cards_for(member: Member, content: Content) -> list[str]:
    """For its next pick. One is a perk, and one an ability while it has any left to learn."""
    abilities = learnable(member, content)
    if not (content.lore.perks and member.stats):
        return abilities

    def place_in_deck(card: str) -> int:
        return mix(member.luck, member.level - member.picks, crc32(card.encode()))

    abilities, perks = sorted(abilities, key=place_in_deck), sorted(_perks_for(member, content), key=place_in_deck)
    hand = [*abilities[:1], *perks[:1], *sorted([*abilities[1:2], *perks[1:3]], key=place_in_deck), *abilities[2:]]
    return sorted(hand[:CARDS], key=lambda card: card in perks)


def _perks_for(member: Member, content: Content) -> list[str]:
    assert member.stats
    style, passives = content.catalogue.units[member.kind].style, set(member.stats.passives)
    return [
        name
        for name, perk in content.lore.perks.items()
        if perk.dealt
        and (perk.repeats or name not in member.perks)
        and style in (perk.styles or (style,))
        and passives.isdisjoint(perk.boost.passives)
    ]
