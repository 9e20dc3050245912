"""A member's stats, and how they follow its kind, level and gear."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from components.campaign.boosts import Boost
from components.campaign.content import BLACKSMITH, Content
from components.campaign.squad import Member, Stats
from components.hex_battle.content import Kind
from systems.campaign.dents import dents_of

NO_OMEN = Boost()


def stats_of(
    kind: Kind, power: int, lasting: Sequence[Boost] = (), item_ability: str | None = None, omen: Boost = NO_OMEN
) -> Stats:
    """`power` scales life and damage, in percent. An omen's percents count from what the unit has without it.

    An omen's passives are the whole side's, and no part of a unit's stats.
    """
    boosts = [*lasting, omen]
    resist = dict(kind.resist)
    for damage_type, percent in (pair for boost in boosts for pair in boost.resist.items()):
        resist[damage_type] = max(-100, min(100, resist.get(damage_type, 0) + percent))

    def shifted(stat: str, least: int) -> int:
        total: int = getattr(kind, stat) + sum(getattr(boost, stat) for boost in boosts)
        return max(least, total)

    def scaled(stat: str) -> int:
        usual: int = getattr(kind, stat) * power * (100 + sum(getattr(boost, stat) for boost in lasting))
        twist: int = 100 + getattr(omen, stat)
        return max(1, usual * twist // 100**3)

    return Stats(
        max_life=scaled("life"),
        max_armor=shifted("armor", 0),
        damage=scaled("damage"),
        attack=shifted("attack", 0),
        defense=shifted("defense", 0),
        speed=shifted("speed", 1),
        initiative=shifted("initiative", -1000),
        charges=min(9, shifted("charges", 0)),
        resist=resist,
        passives=tuple(dict.fromkeys((*kind.passives, *(name for boost in lasting for name in boost.passives)))),
        item_ability=item_ability,
    )


def member_stats(member: Member, content: Content, omen: Boost = NO_OMEN, more: Sequence[Boost] = ()) -> Stats | None:
    if member.kind == BLACKSMITH:
        return None
    worn = [content.lore.gear[name] for name in member.gear.values()]
    return stats_of(
        content.catalogue.units[member.kind],
        100 + content.lore.growth.per_level * (member.level - 1),
        [*(gear.boost for gear in worn), Boost(passives=member.taught), *own_boosts(member, content), *more],
        next((gear.ability for gear in worn if gear.ability), None),
        omen,
    )


def own_boosts(member: Member, content: Content) -> list[Boost]:
    """Of its role, its perks and its injuries."""
    lore, role = content.lore, content.catalogue.units[member.kind].role
    by_role = [lore.growth.by_role[role]] if role in lore.growth.by_role else []
    return [
        *by_role,
        *(lore.perks[it].boost for it in member.perks),
        *(lore.injuries[it].boost for it in member.injuries),
    ]


def with_perk(member: Member, perk: str | None, content: Content) -> Member:
    """The same member if there is none, or if it has it and cannot have it twice."""
    is_new = perk is not None and (content.lore.perks[perk].repeats or perk not in member.perks)
    return refitted(member, content, perks=(*member.perks, perk)) if is_new else member


def refitted(member: Member, content: Content, **changes: Any) -> Member:
    """The member with these changes and its stats recomputed. The life and armor that it lacks stay the same."""
    changed = replace(member, **changes)
    new = member_stats(changed, content)
    if new is None:
        return changed
    life = new.max_life - wounds_of(member)
    # Life that gear brings goes first to the wounds that did not fit, however the rest have been healed since.
    reopened = min(member.deeper_wounds, max(0, life - member.life)) if "gear" in changes else 0
    deeper = member.deeper_wounds - reopened + max(0, 1 - life)
    armor = max(0, new.max_armor - dents_of(member))
    return replace(changed, stats=new, life=max(1, life - reopened), deeper_wounds=deeper, armor=armor)


def newcomer(name: str, kind: str, level: int, content: Content) -> Member:
    if kind == BLACKSMITH:
        return Member(name=name, kind=kind, stats=None)
    abilities = content.catalogue.units[kind].abilities
    member = Member(name=name, kind=kind, stats=None, known=abilities, equipped=abilities)
    return with_experience(member, (0, *content.lore.growth.levels)[level - 1], content)


def with_experience(member: Member, gained: int, content: Content) -> Member:
    """Each new level gives a pick of a card."""
    experience = member.experience + gained
    level = 1 + sum(experience >= needed for needed in content.lore.growth.levels)
    return refitted(member, content, experience=experience, level=level, picks=member.picks + level - member.level)


def wounds_of(member: Member) -> int:
    return member.stats.max_life - member.life if member.stats else 0


def fighters(squad: Iterable[Member]) -> list[Member]:
    return [member for member in squad if member.stats]


def has_smith(squad: Iterable[Member]) -> bool:
    return any(member.kind == BLACKSMITH for member in squad)


def learnable(member: Member, content: Content) -> list[str]:
    """The abilities of its kind that it does not know yet."""
    learns = content.catalogue.units[member.kind].learns if member.stats else ()
    return [ability for ability in learns if not knows(member, ability, content)]


def knows(member: Member, ability: str, content: Content) -> bool:
    """Whether it has this ability in any version."""
    abilities = content.catalogue.abilities
    return ability in abilities and any(abilities[it].family == abilities[ability].family for it in member.known)
