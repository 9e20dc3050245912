"""The deals by which a member grows: a card for a new level, and a promotion."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from msgspec import structs

from components.campaign import actions
from components.campaign.actions import Deed
from components.campaign.content import Content
from components.campaign.squad import Member
from components.campaign.view import CampaignView
from game.hud.card import Card
from game.hud.phrase import Phrase, marked
from game.locale import _
from game.screens.base.play_screen import PlayScreen
from game.screens.campaign.boost_cards import perk_card
from game.screens.campaign.deal import Choice, Deal
from game.screens.campaign.member_cards import ability_card, member_link, narrow_card
from game.screens.campaign.roster import can_learn
from game.screens.hex_battle.wording import sentences
from game.screens.hex_battle.wording.glossary import say
from systems.campaign.cards import cards_for
from systems.campaign.progression import promotion_level
from systems.campaign.squad import knows, refitted


def risen(view: CampaignView, levels: Mapping[str, int]) -> list[str]:
    """Those who have risen above these levels."""
    return [it.name for it in view.squad if it.level > levels.get(it.name, it.level)]


def offer_level_ups(screen: PlayScreen[CampaignView], names: Sequence[str]) -> None:
    """One after another, for those of these members who have a card to choose. Back puts them all off."""
    view: CampaignView = screen.seat.view
    if waiting := [it for it in view.squad if it.name in names and can_learn(it, view.content)]:
        others = [it.name for it in waiting[1:]]
        deal = learning(screen, waiting[0], lambda learnt: offer_level_ups(screen, names if learnt else others))
        screen.shell.open_dialog(deal)


def learning(screen: PlayScreen[CampaignView], member: Member, onward: Callable[[bool], object] | None = None) -> Deal:
    """One of a series can be put off, and tells `onward` whether a card was taken."""
    content = screen.seat.view.content
    choices = [Choice(actions.Learn(member.name, it), _card(it, member, content)) for it in cards_for(member, content)]

    def closed(deed: Deed | None) -> None:
        offer_slot(screen, deed, partial(onward, deed is not None) if onward else None)

    kind = member_link(_(content.catalogue.units[member.kind].title), member, content)
    about = say(
        _("{kind}, with {abilities}. Choose one card."),
        kind=marked(kind),
        abilities=_named(member.equipped, member, content),
    )
    if onward is None:
        return Deal(screen, _("{unit}: choose a card").format(unit=member.name), choices, about=about, onward=closed)
    title = _("{unit} reaches level {level}").format(unit=member.name, level=member.level)
    return Deal(screen, title, choices, about=about, onward=closed, later=_("Later"))


def offer_slot(screen: PlayScreen[CampaignView], deed: Deed | None, onward: Callable[[], object] | None = None) -> None:
    """If the deed has taught an ability that found no free slot, ask which one it should replace."""
    view: CampaignView = screen.seat.view
    member = next((it for it in view.squad if it.name == getattr(deed, "unit", None)), None)
    new = deed.ability if isinstance(deed, actions.Learn) else deed.item if isinstance(deed, actions.Study) else None
    if member is None or new is None or new not in member.known or new in member.equipped:
        if onward:
            onward()
        return
    choices = [
        Choice(actions.Equip(member.name, new, slot), ability_card(name, member, view.content))
        for slot, name in enumerate(member.equipped, start=1)
    ]
    title = _(view.content.catalogue.abilities[new].title)
    text = _("All three slots are full. Which ability gives way to {ability}? That one stays in reserve.")
    about = say(text, ability=_named([new], member, view.content))
    deal = Deal(
        screen, f"{member.name}: {title}", choices, (), about, lambda _deed: onward and onward(), _("Keep all three")
    )
    screen.shell.open_dialog(deal)


def _named(abilities: Sequence[str], member: Member, content: Content) -> Phrase:
    damage, advanced = member.stats.damage if member.stats else None, content.lore.rules.advanced
    return sentences.listed([sentences.named(content.catalogue.abilities[it], advanced, damage) for it in abilities])


def _card(name: str, member: Member, content: Content) -> Card:
    return perk_card(name, content) if name in content.lore.perks else ability_card(name, member, content)


def promotion(screen: PlayScreen[CampaignView], member: Member) -> Deal:
    """The member as it is and as it would be, and what the new tier teaches."""
    content, deed = screen.seat.view.content, actions.Promote(member.name)
    shown = [replace(narrow_card(member, content), note=_("Now"))]
    if higher := content.catalogue.units[member.kind].promotes_to:
        abilities = content.catalogue.units[higher].abilities
        foreseen = [it.after for it in screen.seat.forecast(deed).members if it.after]
        promoted = (
            foreseen[0] if foreseen else refitted(structs.replace(member, equipped=abilities), content, kind=higher)
        )
        shown.append(replace(narrow_card(promoted, content, member), note=_("After promotion"), chosen=True))
        for name in (it for it in abilities if it not in member.known):
            note = _("A new version") if knows(member, name, content) else _("It learns this")
            shown.append(replace(ability_card(name, promoted, content), note=note))
    return Deal(screen, _("Promote"), [Choice(deed)], shown, promotion_text(member, content))


def promotion_text(member: Member, content: Content) -> str:
    """What the next tier is, and the level that it takes if the member is below that."""
    level, higher = promotion_level(member, content), content.catalogue.units[member.kind].promotes_to
    if level is None or higher is None:
        return ""
    text = _("Next tier: {kind}.")
    if member.level < level:
        text = _("Next tier: {kind}, from level {needed}. {unit} is at level {level}.")
    kind = _(content.catalogue.units[higher].title)
    return text.format(kind=kind, needed=level, unit=member.name, level=member.level)
