"""What is cut on each grave."""

from components.campaign.records import Grave
from components.campaign.view import CampaignView
from systems.campaign.verses import Matter, is_won, pick, stop_called


def epitaph_template(grave: Grave, view: CampaignView) -> str:
    """In English, with `{name}` left in it; empty if the content has none. Later deaths do not change it."""
    told: list[str] = []
    is_lost = view.result and view.result.reason != "resigned" and not is_won(view)
    lost_at = view.here.id if view.here and is_lost else None
    for dug in (*view.summary.fallen, grave):
        matter = Matter(view, stop_called(view, dug.stop), dug.member, dug.killer)
        by_strangers = dug.stop == lost_at
        verses = [it for it in view.content.lore.epitaphs.values() if it.by_strangers == by_strangers]
        told.append(pick(verses, matter, told))
        if dug.member.name == grave.member.name:
            break
    return told[-1]


def slayer_of(grave: Grave, view: CampaignView) -> str:
    """The title that its killer bore in the battle. Empty if that is not known."""
    kind = view.content.catalogue.units.get(grave.killer or "")
    return grave.killer_title or (kind.title if kind else "")
