"""The card of a relic: its exact rule, and a line of flavour."""

from collections.abc import Iterator, Mapping

from components.campaign.content import Content
from components.campaign.customs import Customs, Relic
from game.hud.card import Card
from game.hud.illustrations import has_illustration, illustration
from game.hud.phrase import Phrase, joined
from game.hud.theme import rgb
from game.locale import N_, _
from game.screens.campaign.road_rules import DRESSINGS
from game.screens.hex_battle.wording import sentences
from game.screens.hex_battle.wording.glossary import say
from game.screens.hex_battle.wording.words import signed

RELIC = rgb("#c9933c")
_CUSTOMS: Mapping[str, str] = {
    "rewards": N_("Rewards to choose from after a won battle: {change}."),
    "boons": N_("Nights in each camp: {change}."),
    "injury_below": N_("The share of life below which a fighter risks an injury: {change}%."),
    "injury_chance": N_("Chance of a lasting injury: {change}%."),
    "bonus_gold": N_("An optional goal adds to the spoils: {change}%."),
    "bounty": N_("Each foe killed pays {amount} gold."),
    "recovery": N_("After a victory, {amount}% of everyone's wounds close."),
    "reprieves": N_("A fighter who falls in a won battle gets up again. Uses in a run: {amount}."),
}
_SWITCHES: Mapping[str, str] = {
    "far_sight": N_("Every stop but an event is known from afar."),
    "short_lessons": N_("A shrine teaches each lesson only once."),
    "loose_dressings": DRESSINGS,
}


def relic_card(relic_id: str, content: Content) -> Card:
    relic = content.lore.relics[relic_id]
    art, kind = illustration(relic_picture(relic_id)), joined("", [_("Relic")])
    rule = joined(" ", [_("Each of your fighters:") if relic.passives else "", relic_rule(relic, content)])
    return Card(_(relic.title), art, kind, [rule], flavour=_(relic.description), accent=RELIC)


def relic_picture(relic_id: str) -> str:
    return f"relic.{relic_id}" if has_illustration(f"relic.{relic_id}") else "relic"


def relic_rule(relic: Relic, content: Content) -> Phrase:
    in_battle = [sentences.of_passive(content.catalogue.passives[name]) for name in relic.passives]
    return joined(" ", [*in_battle, *_on_the_road(relic.customs)])


def _on_the_road(customs: Customs) -> Iterator[Phrase | str]:
    for key in Customs.__struct_fields__:
        amount = getattr(customs, key)
        if key == "injury_chance" and amount == -100:
            yield _("No battle leaves a lasting injury.")
        elif key in _SWITCHES and amount > 0:
            yield _(_SWITCHES[key])
        elif key in _CUSTOMS and amount:
            yield say(_(_CUSTOMS[key]), amount=amount, change=signed(amount))
