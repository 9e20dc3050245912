"""What a boost does, in rule words, and the cards of perks and injuries."""

from collections.abc import Iterator
from dataclasses import replace

from components.campaign.boosts import Boost, Injury, Perk
from components.campaign.content import Content
from game.hud.card import Card
from game.hud.illustrations import has_illustration, illustration
from game.hud.layout import Widget
from game.hud.phrase import Phrase, described, joined, marked
from game.hud.theme import rgb
from game.locale import _
from game.screens.campaign.terms import road_term
from game.screens.hex_battle.wording import sentences, words
from game.screens.hex_battle.wording.clauses import damage_of
from game.screens.hex_battle.wording.glossary import say, term

HURT = rgb("#f08a78")
_PERK, _INJURY = rgb("#4f9a8f"), rgb("#b8503f")


def perk_card(name: str, content: Content) -> Card:
    perk = content.lore.perks[name]
    art, text = _picture("perk", name, perk, content), boost_text(perk.boost, content)
    return Card(_(perk.title), art, marked(road_term("perk")), [text], flavour=_(perk.description), accent=_PERK)


def injury_card(name: str, content: Content) -> Card:
    injury = content.lore.injuries[name]
    art, text = _picture("injury", name, injury, content), boost_text(injury.boost, content)
    kind = marked(road_term("injury"))
    return Card(_(injury.title), art, kind, [text], flavour=_(injury.description), accent=_INJURY)


def injury_word(name: str, content: Content) -> Phrase:
    """Its title, which explains itself at a tap."""
    injury = content.lore.injuries[name]
    meaning = joined(" ", [boost_text(injury.boost, content), road_term("injury").meaning])
    return marked(replace(described(_(injury.title), meaning), colour=HURT))


def boost_text(boost: Boost, content: Content) -> Phrase:
    taken = damage_taken(boost)
    return joined(
        " ",
        [
            sentences.sentence(sentences.listed(gains_of(boost))),
            say(_("Takes {damage}."), damage=taken) if taken else "",
            *passives_of(boost, content),
        ],
    )


def gains_of(boost: Boost) -> list[Phrase]:
    return [
        say(
            _("{change} {stat}"),
            change=words.percent(amount) if stat in ("life", "damage") else words.signed(amount),
            stat=marked(term(stat), term(stat).title.lower()),
        )
        for stat in words.STATS
        if (amount := getattr(boost, stat))
    ]


def damage_taken(boost: Boost) -> Phrase:
    taken = [
        damage_of(kind, (_("{share}% less") if share > 0 else _("{share}% more")).format(share=abs(share)))
        for kind, share in boost.resist.items()
        if share
    ]
    return sentences.listed(taken)


def passives_of(boost: Boost, content: Content) -> Iterator[Phrase]:
    for passive in (content.catalogue.passives[name] for name in boost.passives):
        yield joined(": ", [sentences.named(passive), sentences.of_passive(passive)])


def _picture(sort: str, name: str, entry: Perk | Injury, content: Content) -> Widget:
    """Its own, or else one of the first thing that it changes."""
    boost = entry.boost
    names = [
        f"{sort}.{name}",
        *(f"trait.{content.catalogue.passives[it].trait}" for it in boost.passives),
        *(f"{sort}.{stat}" for stat in words.STATS if getattr(boost, stat)),
        *(f"{sort}.resist" for _kind in boost.resist),
        sort,
    ]
    return illustration(next(filter(has_illustration, names)))
