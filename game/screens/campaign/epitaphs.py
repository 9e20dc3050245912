"""The run's verses in the player's language."""

from components.campaign.records import Grave
from components.campaign.view import CampaignView
from game.content.verses import with_verses
from game.locale import _
from systems.campaign.epitaphs import epitaph_template


def told(template: str, name: str | None) -> str:
    """Translated, and with the member's name in it. Other braces are left alone, for it may be a player's text."""
    return _(template).replace("{name}", name or _("Somebody")) if template else ""


def epitaph(grave: Grave, view: CampaignView) -> str:
    return told(epitaph_template(grave, with_verses(view)), grave.member.name)
