"""The cards of what the road offers: gear, potions, lessons, rewards and care."""

from collections.abc import Iterator

from components.campaign.content import Content, Gear
from components.campaign.road import Ware
from game.hud.card import Card
from game.hud.illustrations import has_illustration, illustration
from game.hud.phrase import Phrase, described, joined, marked
from game.hud.theme import rgb
from game.locale import _
from game.screens.campaign import narration
from game.screens.campaign.boost_cards import damage_taken, gains_of, passives_of
from game.screens.campaign.relic_cards import relic_card
from game.screens.campaign.terms import road_term
from game.screens.hex_battle.deck import faces
from game.screens.hex_battle.wording import sentences
from game.screens.hex_battle.wording.glossary import say

_GEAR = rgb("#7f8ea3")


def ware_card(ware: Ware, content: Content) -> Card:
    catalogue = content.catalogue
    if ware.kind == "gear":
        return gear_card(ware.item, content)
    if ware.kind == "relic":
        return relic_card(ware.item, content)
    if ware.kind == "gold":
        text, flavour = (
            say(_("Adds {gold} to the purse."), gold=narration.gold(ware.price)),
            _("They had no more use for it."),
        )
        return Card(narration.gold(ware.price), illustration("gold"), say(_("Gold")), [text], flavour=flavour)
    if ware.kind == "experience":
        kind, flavour = road_term("experience"), _("The dead made mistakes. Go over them.")
        text = say(_("Every fighter gains {amount} [experience:experience]."), amount=ware.price, experience=kind)
        return Card(
            narration.ware_title(ware, content), illustration("experience"), marked(kind), [text], flavour=flavour
        )
    if ware.kind == "potion":
        return faces.potion_card(catalogue.items[ware.item])
    if ware.kind == "passive":
        return faces.passive_card(catalogue.passives[ware.item])
    return faces.ability_card(catalogue.abilities[ware.item], content.lore.rules.advanced)


def named(card: Card) -> Phrase:
    """Its title, with what it says as that word's meaning."""
    return marked(described(card.title, joined(" ", (it for it in card.body if isinstance(it, Phrase)))))


def gear_card(name: str, content: Content) -> Card:
    gear = content.lore.gear[name]
    art = illustration(f"gear.{name}" if has_illustration(f"gear.{name}") else f"slot.{gear.slot}")
    text = joined(" ", _gear_sentences(gear, content))
    return Card(_(gear.title), art, marked(road_term(gear.slot)), [text], flavour=_(gear.description), accent=_GEAR)


def care_card(heals: bool, content: Content) -> Card:
    prices = content.lore.prices
    text = say(
        _("Restores [life:life] for {gold} a hundred, as far as the gold goes.")
        if heals
        else _("Repairs [armor:armor] for {gold} a hundred, as far as the gold goes."),
        gold=narration.gold(prices.heal if heals else prices.repair),
    )
    title, art = (_("Healing"), "heal") if heals else (_("Repairs"), "mend")
    return Card(title, illustration(art), say(_("Anywhere between battles")), [text])


def _gear_sentences(gear: Gear, content: Content) -> Iterator[Phrase]:
    boost, catalogue = gear.boost, content.catalogue
    if gains := gains_of(boost):
        yield say(_("Gives its wearer {gains}."), gains=sentences.listed(gains))
    if taken := damage_taken(boost):
        yield say(_("Its wearer takes {damage}."), damage=taken)
    yield from passives_of(boost, content)
    if gear.ability:
        ability = catalogue.abilities[gear.ability]
        yield say(_("Adds the [ability:ability] {name}."), name=sentences.named(ability, content.lore.rules.advanced))
    if gear.fits != "anyone":
        text = (
            _("Fits only a fighter [own:with armor].")
            if gear.fits == "armored"
            else _("Fits only a fighter [own:without armor].")
        )
        yield say(text, own=road_term("own_armor"))
