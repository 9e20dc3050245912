"""Lasting injuries: who takes one, and what it does."""

from msgspec.structs import replace

from components.campaign.content import Content
from components.campaign.customs import Customs
from components.campaign.squad import Member
from components.core import Dice
from systems.campaign.squad import refitted
from systems.chance import any_of, roll


def injury_after(member: Member, lowest: int | None, customs: Customs, content: Content, dice: Dice) -> str | None:
    """`lowest` is the least life that a hit left it in the battle, if any hit it."""
    assert member.stats
    brought_low = lowest is not None and lowest * 100 < member.stats.max_life * customs.injury_below
    return any_injury(member, content, dice) if brought_low and roll(dice, 100) < customs.injury_chance else None


def any_injury(member: Member, content: Content, dice: Dice) -> str | None:
    """One that it does not have yet."""
    others = [it for it in content.lore.injuries if it not in member.injuries]
    return any_of(others, dice) if others else None


def injured(member: Member, injury: str | None, content: Content) -> Member:
    """It keeps its life, as far as that still fits."""
    if injury is None or injury in member.injuries:
        return member
    hurt = refitted(member, content, injuries=(*member.injuries, injury))
    assert hurt.stats
    return replace(hurt, life=min(member.life, hurt.stats.max_life), deeper_wounds=member.deeper_wounds)


def cured(member: Member, content: Content) -> Member:
    return refitted(member, content, injuries=()) if member.injuries else member
