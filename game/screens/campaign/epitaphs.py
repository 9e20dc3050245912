"""The run's verses in the player's language."""

from msgspec.structs import replace

from components.campaign.records import Grave
from components.campaign.view import CampaignView
from game.content.campaign import stock_content
from game.locale import _
from systems.campaign.epitaphs import epitaph_template


def told(template: str, name: str | None) -> str:
    """Translated, and with the member's name in it. Other braces are left alone, for it may be a player's text."""
    return _(template).replace("{name}", name or _("Somebody")) if template else ""


def with_verses(view: CampaignView) -> CampaignView:
    """A run whose content has no verses borrows the stock ones. They are only words, and change no rule."""
    lore = view.content.lore
    if lore.epitaphs:
        return view
    stock = stock_content().lore
    return replace(
        view, content=replace(view.content, lore=replace(lore, epitaphs=stock.epitaphs, endings=stock.endings))
    )


def epitaph(grave: Grave, view: CampaignView) -> str:
    return told(epitaph_template(grave, with_verses(view)), grave.member.name)
