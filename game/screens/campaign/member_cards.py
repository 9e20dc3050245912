"""A member of the squad, or a recruit, as a card."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from components.campaign.content import Content
from components.campaign.road import Foe
from components.campaign.squad import Member
from game.hud import theme
from game.hud.card import Card, CardFace
from game.hud.illustrations import illustration
from game.hud.layout import CENTRE, Stack, Widget
from game.hud.phrase import Phrase, Term, joined, marked
from game.hud.prose import Prose
from game.locale import _
from game.screens.campaign import narration
from game.screens.campaign.boost_cards import boost_text, injury_word
from game.screens.campaign.roster import figure_of
from game.screens.campaign.terms import road_term
from game.screens.hex_battle.deck import faces, unit_facts, units
from game.screens.hex_battle.wording import sentences
from game.screens.hex_battle.wording.glossary import say

_STATS = "damage", "attack", "defense", "speed", "initiative", "charges"


def narrow_card(member: Member, content: Content, before: Member | None = None) -> Card:
    """To stand beside others. Stats that differ from those `before` stand out."""
    if member.stats is None:
        return _blacksmith(member, content)
    stats, catalogue = member.stats, content.catalogue
    kind, passives = catalogue.units[member.kind], [catalogue.passives[it] for it in stats.passives]
    abilities = [catalogue.abilities[name] for name in member.equipped]
    body = [
        Prose(unit_facts.rank(kind), theme.SMALL - 2, theme.MUTED, align=CENTRE),
        *units.summary(
            kind, _all_figures(member), abilities, passives, content.lore.rules.advanced, _all_figures(before or member)
        ),
    ]
    return Card(member.name, units.staged(kind, "blue"), _calling(member, content), body, accent=_accent())


def whole_card(member: Member, content: Content) -> Card:
    """With its wounds and its career."""
    if member.stats is None:
        return _blacksmith(member, content)
    stats, kind = member.stats, content.catalogue.units[member.kind]
    needed = next((it for it in content.lore.growth.levels if it > member.experience), None)
    experience = f"{member.experience} / {needed}" if needed else str(member.experience)
    career = joined("", [marked(road_term("experience")), f": {experience} · {_('Kills')}: {member.kills}"])
    injuries = joined(", ", (injury_word(it, content) for it in member.injuries))
    body: list[Widget | None] = [
        Prose(unit_facts.rank(kind), theme.SMALL, theme.MUTED),
        *unit_facts.vitals(member.life, stats.max_life, member.armor, stats.max_armor),
        unit_facts.stat_table(_figures(member), kind.damage_type),
        unit_facts.line("resistance", unit_facts.resistances(stats.resist)),
        unit_facts.line("passives", (sentences.named(content.catalogue.passives[it]) for it in stats.passives)),
        Prose(joined(": ", [_("Injuries"), injuries]), id="card_injuries") if injuries else None,
        Prose(career, theme.SMALL - 1, theme.MUTED, id="career"),
    ]
    return replace(narrow_card(member, content), body=body)


def foe_title(foe: Foe, content: Content) -> str:
    return _(foe.title or content.catalogue.units[foe.kind].title)


def foe_card(foe: Foe, content: Content) -> Card:
    """As it will fight there."""
    kind = content.catalogue.units[foe.kind]
    abilities = kind.abilities if foe.abilities is None else foe.abilities
    card = narrow_card(
        Member(name=foe_title(foe, content), kind=foe.kind, stats=foe.stats, equipped=abilities), content
    )
    resists = unit_facts.line("resistance", unit_facts.resistances(foe.stats.resist))
    art, accent = units.staged(kind, foe.side), theme.side_colours(foe.side).mark
    return replace(card, picture=art, kind=Phrase(), body=[*card.body, resists], accent=accent)


def link(title: str, card: Callable[[], Card]) -> Term:
    """A unit's name as a rule word, whose meaning is its card."""
    return Term(title, "", card=lambda: CardFace(card(), 110, width=280))


def member_link(title: str, member: Member, content: Content) -> Term:
    return link(title, partial(narrow_card, member, content))


def ability_card(name: str, member: Member, content: Content) -> Card:
    """As it would be in this member's hands."""
    damage = member.stats.damage if member.stats else None
    return faces.ability_card(content.catalogue.abilities[name], content.lore.rules.advanced, damage)


def _figures(member: Member) -> dict[str, int]:
    return {stat: getattr(member.stats, stat) for stat in _STATS}


def _all_figures(member: Member) -> dict[str, int]:
    assert member.stats
    return {"life": member.stats.max_life, "armor": member.stats.max_armor, **_figures(member)}


def _calling(member: Member, content: Content) -> Phrase:
    kind = _(narration.kind_of(member.kind, content).title)
    return say(_("{kind}, [level:level] {number}"), kind=kind, number=member.level, level=road_term("level"))


def _accent() -> theme.Colour:
    return theme.blend(theme.side_colours("blue").mark, theme.INK, 0.15)


def _blacksmith(member: Member, content: Content) -> Card:
    smith = content.lore.blacksmith
    text = say(
        _("Does not fight, but mends {share}% of everyone's [armor:armor] after each battle."), share=smith.mends
    )
    work = boost_text(smith.boost, content)
    place = say(_("Takes one of the squad's six places."))
    body = [text, say(_("In battle, every fighter gets: {boost}"), boost=work) if work else None, place]
    art = Stack([illustration("stage.bruiser"), figure_of(member.kind, content)])
    return Card(member.name, art, joined("", [_(smith.title)]), body, accent=_accent())
