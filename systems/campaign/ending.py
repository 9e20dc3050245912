"""What became of everyone. The texts are in English, with `{name}` left in them."""

from typing import Literal

from msgspec import Struct

from components.campaign.records import Grave
from components.campaign.road import Stop
from components.campaign.squad import Member
from components.campaign.verses import Verse
from components.campaign.view import CampaignView
from systems.campaign.epitaphs import epitaph_template, slayer_of
from systems.campaign.verses import Matter, fitting, pick, stop_called

_MOST_ADDED = 2


class Fate(Struct, frozen=True):
    member: Member
    state: Literal["alive", "dead", "gone"]
    text: str
    """For the dead, the epitaph."""
    added: tuple[str, ...]
    stop: Stop | None = None
    """Where it fell or left."""
    killer: str = ""
    """Its title."""


class Ending(Struct, frozen=True):
    king: tuple[Verse, ...]
    """What became of him, and then of the realm."""
    founders: tuple[Fate, ...]
    """In the order in which they set out. Everyone, in a run that has not kept their names."""
    joined: tuple[Fate, ...]
    others: tuple[Verse, ...]


def ending_of(view: CampaignView) -> Ending:
    summary, endings, end = view.summary, view.content.lore.endings, Matter(view, view.here)
    fates: list[Fate] = []
    for member in view.squad:
        fates.append(_alive(member, view, [it.text for it in fates]))
    fates += [_gone(it, view) for it in summary.departed] + [_dead(it, view) for it in summary.fallen]
    by_name = {it.member.name: it for it in fates}
    founders = [by_name.pop(name) for name in summary.founders or list(by_name) if name in by_name]
    king = fitting(endings.king.values(), end)[:1] + fitting(endings.realm.values(), end)[:_MOST_ADDED]
    return Ending(tuple(king), tuple(founders), tuple(by_name.values()), tuple(fitting(endings.others.values(), end)))


def _alive(member: Member, view: CampaignView, told: list[str]) -> Fate:
    endings, matter = view.content.lore.endings, Matter(view, view.here, member)
    scars = [it.text for it in fitting(endings.scars.values(), matter)[:1]]
    return Fate(member, "alive", pick(endings.living.values(), matter, told), (*_keepsakes(matter), *scars))


def _gone(grave: Grave, view: CampaignView) -> Fate:
    matter = Matter(view, stop_called(view, grave.stop), grave.member)
    text = next((it.text for it in fitting(view.content.lore.endings.gone.values(), matter)), "")
    return Fate(grave.member, "gone", text, (), matter.stop)


def _dead(grave: Grave, view: CampaignView) -> Fate:
    matter = Matter(view, stop_called(view, grave.stop), grave.member, grave.killer)
    return Fate(
        grave.member, "dead", epitaph_template(grave, view), _keepsakes(matter), matter.stop, slayer_of(grave, view)
    )


def _keepsakes(matter: Matter) -> tuple[str, ...]:
    return tuple(it.text for it in fitting(matter.view.content.lore.endings.keepsakes.values(), matter)[:_MOST_ADDED])
