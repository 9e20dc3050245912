"""The Campaign's gear in the player's words."""

from collections.abc import Iterator, Mapping

from components.campaign.boosts import Boost
from components.campaign.content import Content, Gear, GearSlot
from components.campaign.view import Difference
from game.locale import N_, _
from game.screens.hex_battle.wording import words

SLOTS: Mapping[GearSlot, str] = {"weapon": N_("Weapon"), "body": N_("Body"), "charm": N_("Charm")}


def gear_text(name: str, content: Content) -> str:
    """In brief, for the manual's table."""
    gear = content.lore.gear[name]
    passives = [_(content.catalogue.passives[it].title) for it in gear.boost.passives]
    granted = (
        [_("slot 4: {ability}").format(ability=_(content.catalogue.abilities[gear.ability].title))]
        if gear.ability
        else []
    )
    return _headed(gear, [*_boost(gear.boost), *passives, *granted])


def stowed_text(change: Difference, content: Content) -> str:
    """Where the gear goes that a deed takes off a member, and why if a new tier cannot wear it."""
    before, after = change.before, change.after
    if before is None:
        return ""
    kept = after.gear if after else {}
    lost = [content.lore.gear[name] for slot, name in before.gear.items() if kept.get(slot) != name]
    if after is None or after.kind == before.kind:
        names = ", ".join(_(gear.title) for gear in lost)
        return _("Goes to the stash: {gear}.").format(gear=names) if lost else ""
    why = {
        "armored": _("{gear} goes to the stash: {kind} has no armor of its own, and cannot wear it."),
        "unarmored": _("{gear} goes to the stash: {kind} has armor of its own, and cannot wear it."),
    }
    kind = _(content.catalogue.units[after.kind].title)
    return " ".join(why[gear.fits].format(gear=_(gear.title), kind=kind) for gear in lost)


def _headed(gear: Gear, parts: list[str]) -> str:
    fits = {"anyone": [], "armored": [_("for the armored")], "unarmored": [_("for the unarmored")]}[gear.fits]
    slot, listed = _(SLOTS[gear.slot]), ", ".join([*parts, *fits])
    return f"{slot}: {listed}" if listed else slot


def _boost(boost: Boost) -> Iterator[str]:
    for stat, name in words.STATS.items():
        if amount := getattr(boost, stat):
            yield f"{_(name).lower()} {words.percent(amount) if stat in ('life', 'damage') else words.signed(amount)}"
    if boost.resist:
        yield words.resistance_line(boost.resist).lower()
