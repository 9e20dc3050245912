"""A member's stats, and how they follow its kind, level and gear."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from components.campaign.content import BLACKSMITH, Boost, Content
from components.campaign.squad import Member, Stats
from components.hex_battle.content import Kind


def stats_of(kind: Kind, power: int, boosts: Iterable[Boost] = (), item_ability: str | None = None) -> Stats:
    """`power` scales life and damage, in percent."""
    boosts = list(boosts)
    resist = dict(kind.resist)
    for damage_type, percent in (pair for boost in boosts for pair in boost.resist.items()):
        resist[damage_type] = max(-100, min(100, resist.get(damage_type, 0) + percent))

    def shifted(stat: str, least: int) -> int:
        total: int = getattr(kind, stat) + sum(getattr(boost, stat) for boost in boosts)
        return max(least, total)

    return Stats(
        max_life=max(1, kind.life * power * (100 + sum(boost.life for boost in boosts)) // 10_000),
        max_armor=shifted("armor", 0),
        damage=max(1, kind.damage * power * (100 + sum(boost.damage for boost in boosts)) // 10_000),
        attack=shifted("attack", 0),
        defense=shifted("defense", 0),
        speed=shifted("speed", 1),
        initiative=shifted("initiative", -1000),
        charges=min(9, shifted("charges", 0)),
        resist=resist,
        passives=tuple(dict.fromkeys((*kind.passives, *(name for boost in boosts for name in boost.passives)))),
        item_ability=item_ability,
    )


def member_stats(member: Member, content: Content, *more: Boost) -> Stats | None:
    if member.kind == BLACKSMITH:
        return None
    worn = [content.lore.gear[name] for name in member.gear.values()]
    return stats_of(
        content.catalogue.units[member.kind],
        100 + content.lore.growth.per_level * (member.level - 1),
        [*(gear.boost for gear in worn), Boost(passives=member.taught), *more],
        next((gear.ability for gear in worn if gear.ability), None),
    )


def refitted(member: Member, content: Content, **changes: Any) -> Member:
    """The member with these changes and its stats recomputed. The life and armor that it lacks stay the same."""
    changed = replace(member, **changes)
    old, new = member.stats, member_stats(changed, content)
    if new is None:
        return changed
    wounds, dents = (old.max_life - member.life, old.max_armor - member.armor) if old else (0, 0)
    return replace(changed, stats=new, life=max(1, new.max_life - wounds), armor=max(0, new.max_armor - dents))


def newcomer(name: str, kind: str, level: int, content: Content) -> Member:
    if kind == BLACKSMITH:
        return Member(name=name, kind=kind, stats=None)
    abilities = content.catalogue.units[kind].abilities
    member = Member(name=name, kind=kind, stats=None, known=abilities, equipped=abilities)
    return with_experience(member, (0, *content.lore.growth.levels)[level - 1], content)


def with_experience(member: Member, gained: int, content: Content) -> Member:
    """Each new level gives a pick of an ability."""
    experience = member.experience + gained
    level = 1 + sum(experience >= needed for needed in content.lore.growth.levels)
    return refitted(member, content, experience=experience, level=level, picks=member.picks + level - member.level)


def wounds_of(member: Member) -> int:
    return member.stats.max_life - member.life if member.stats else 0


def dents_of(member: Member) -> int:
    return member.stats.max_armor - member.armor if member.stats else 0


def fighters(squad: Iterable[Member]) -> list[Member]:
    return [member for member in squad if member.stats]


def learnable(member: Member, content: Content) -> list[str]:
    """What a pick could be spent on."""
    learns = content.catalogue.units[member.kind].learns if member.stats else ()
    return [ability for ability in learns if ability not in member.known]
