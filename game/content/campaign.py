"""The Campaign's stock content."""

from functools import cache

import msgspec

from components.campaign.content import Content, Lore
from components.campaign.scenario import CampaignScenario
from game.content.hex_battle import stock_catalogue, with_ids
from game.content.shipped import Stock, stock_table


def stock_campaign() -> CampaignScenario:
    return CampaignScenario(mode="campaign")


def all_stock() -> list[Stock]:
    return [Stock.fixed("campaign", stock_campaign(), "Campaign")]


@cache
def stock_content() -> Content:
    table = {
        key: value for file in ("terms", "gear", "regions") for key, value in stock_table(f"lore/{file}.toml").items()
    }
    keyed = {section: with_ids(table[section]) for section in ("regions", "squads", "difficulties", "gear", "omens")}
    return Content(msgspec.convert(table | keyed, Lore), stock_catalogue())
