"""Epitaphs and endings for a run that was begun without any."""

from msgspec.structs import replace

from components.campaign.view import CampaignView
from game.content.campaign import stock_content


def with_verses(view: CampaignView) -> CampaignView:
    """A run whose content has no verses borrows the stock ones. They are only words, and change no rule."""
    lore = view.content.lore
    if lore.epitaphs:
        return view
    stock = stock_content().lore
    return replace(
        view, content=replace(view.content, lore=replace(lore, epitaphs=stock.epitaphs, endings=stock.endings))
    )
