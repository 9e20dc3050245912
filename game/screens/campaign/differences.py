"""How a member differs after a deed, fact by fact."""

from collections.abc import Iterator
from typing import NamedTuple

from components.campaign.content import Content
from components.campaign.squad import Member
from components.hex_battle.content import DAMAGE_TYPES
from game.locale import _
from game.screens.campaign.gear_words import SLOTS
from game.screens.campaign.narration import kind_of
from game.screens.hex_battle.wording import words


class Change(NamedTuple):
    name: str
    text: str
    trend: int
    """1 for a gain, -1 for a loss, and 0 for one thing in place of another."""
    figure: bool = False


def differences(before: Member, after: Member, content: Content) -> Iterator[Change]:
    """Numbers as they were and will be; of a list, only what comes and goes."""
    old, new = _facts(before, content), _facts(after, content)
    for name, was, now in ((name, old[name], new[name]) for name in old if old[name] != new[name]):
        if isinstance(was, _Figure) and isinstance(now, _Figure):
            yield Change(name, f"{was.text} → {now.text}", 1 if now > was else -1, figure=True)
        elif isinstance(was, list) and isinstance(now, list):
            for sign, trend, these, those in ("+", 1, now, was), ("−", -1, was, now):
                to_a_slot = name == _("In reserve") and trend < 0  # the slot's own line tells that
                if (names := ", ".join(it for it in these if it not in those)) and not to_a_slot:
                    yield Change(name, f"{sign} {names}", -trend if name == _("Injuries") else trend)
        else:
            yield Change(name, f"{was or _('none')} → {now or _('none')}", bool(now) - bool(was))


class _Figure(NamedTuple):
    worth: tuple[int, ...]
    """The more the better."""
    text: str


def _plain(number: int) -> _Figure:
    return _Figure((number,), str(number))


def _facts(member: Member, content: Content) -> dict[str, _Figure | list[str] | str]:
    stats, catalogue = member.stats, content.catalogue
    if stats is None:
        return {}
    slots = [*member.equipped, *[None] * (3 - len(member.equipped)), stats.item_ability]
    spare = [name for name in member.known if name not in member.equipped]
    return {
        _("Kind"): _(kind_of(member.kind, content).title),
        _("Level"): _plain(member.level),
        _("Experience"): _plain(member.experience),
        _("Life"): _Figure((stats.max_life, member.life), f"{member.life}/{stats.max_life}"),
        _("Armor"): _Figure((stats.max_armor, member.armor), f"{member.armor}/{stats.max_armor}"),
        **{
            _(name): _plain(getattr(stats, stat)) for stat, name in words.STATS.items() if stat not in ("life", "armor")
        },
        **{
            f"{_('Damage taken')}: {_(words.DAMAGE_TYPES[it])}": _Figure(
                (stats.resist.get(it, 0),), words.percent(-stats.resist.get(it, 0))
            )
            for it in DAMAGE_TYPES
        },
        _("Passives"): [_(catalogue.passives[name].title) for name in stats.passives],
        **{
            _("Slot {number}").format(number=number): _(catalogue.abilities[name].title) if name else ""
            for number, name in enumerate(slots, start=1)
        },
        _("Injuries"): [_(content.lore.injuries[name].title) for name in member.injuries],
        _("In reserve"): [_(catalogue.abilities[name].title) for name in spare],
        **{
            _(name): _(content.lore.gear[member.gear[slot]].title) if slot in member.gear else ""
            for slot, name in SLOTS.items()
        },
    }
