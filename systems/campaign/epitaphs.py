"""What is cut on each grave."""

from components.campaign.records import Grave
from components.campaign.view import CampaignView
from systems.campaign.verses import Matter, pick, stop_called


def epitaph_template(grave: Grave, view: CampaignView) -> str:
    """In English, with `{name}` left in it; empty if the content has none. Later deaths do not change it."""
    told: list[str] = []
    for dug in (*view.summary.fallen, grave):
        matter = Matter(view, stop_called(view, dug.stop), dug.member, dug.killer)
        told.append(pick(view.content.lore.epitaphs.values(), matter, told))
        if dug.member.name == grave.member.name:
            break
    return told[-1]
