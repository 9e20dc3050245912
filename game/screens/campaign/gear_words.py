"""The Campaign's gear in the player's words."""

from collections.abc import Iterator, Mapping

from components.campaign.content import Boost, Content, GearSlot
from game.locale import N_, _
from game.screens.hex_battle import words

SLOTS: Mapping[GearSlot, str] = {"weapon": N_("Weapon"), "body": N_("Body"), "charm": N_("Charm")}


def gear_text(name: str, content: Content) -> str:
    gear = content.lore.gear[name]
    granted = (
        [_("slot 4: {ability}").format(ability=_(content.catalogue.abilities[gear.ability].title))]
        if gear.ability
        else []
    )
    fits = {"anyone": [], "armored": [_("for the armored")], "unarmored": [_("for the unarmored")]}[gear.fits]
    return f"{_(SLOTS[gear.slot])}: {', '.join([*_boost(gear.boost, content), *granted, *fits])}"


def _boost(boost: Boost, content: Content) -> Iterator[str]:
    for stat, name in words.STATS.items():
        if amount := getattr(boost, stat):
            yield f"{_(name).lower()} {words.percent(amount) if stat in ('life', 'damage') else words.signed(amount)}"
    if boost.resist:
        yield f"{_('Resists').lower()}: {words.resistances(boost.resist)}"
    yield from (_(content.catalogue.passives[name].title) for name in boost.passives)
