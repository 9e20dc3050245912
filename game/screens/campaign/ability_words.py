"""Abilities as the Campaign offers them: with what they do and cost, so that nobody buys a bare name."""

from collections.abc import Iterable

from components.campaign.content import Content
from components.campaign.squad import Member
from components.hex_battle.content import Ability
from game.locale import _, ngettext
from game.screens.hex_battle.wording import words
from systems.campaign.progression import promotion_level


def ability_text(ability: Ability) -> str:
    cost = ngettext("Costs {count} charge.", "Costs {count} charges.", ability.cost).format(count=ability.cost)
    return f"{words.effect_text(ability, advanced=False)} {cost}"


def abilities_text(names: Iterable[str], content: Content) -> str:
    """A line for each, with what it does."""
    abilities = (content.catalogue.abilities[name] for name in names)
    return "\n".join(f"{_(it.title)} – {ability_text(it)}" for it in abilities)


def promotion_text(member: Member, content: Content) -> str:
    """What the next tier is and teaches, and the level that it takes if the member is below that."""
    level, higher = promotion_level(member, content), content.catalogue.units[member.kind].promotes_to
    if level is None or higher is None:
        return ""
    kind = content.catalogue.units[higher]
    text = _("Next tier: {kind}.")
    if member.level < level:
        text = _("Next tier: {kind}, from level {needed}. {unit} is at level {level}.")
    taught = abilities_text((it for it in kind.abilities if it not in member.known), content)
    text = text.format(kind=_(kind.title), needed=level, unit=member.name, level=member.level)
    return f"{text} {_('It teaches:')}\n{taught}" if taught else text
