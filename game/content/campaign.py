"""The Campaign's stock content."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import msgspec
from msgspec.structs import replace

from components.campaign.content import Content, Lore
from components.campaign.encounters import Encounter
from components.campaign.scenario import CampaignScenario
from game.content.hex_battle import stock_catalogue, with_ids
from game.content.ranks import resolved
from game.content.shipped import Stock, stock_files, stock_table


def stock_campaign() -> CampaignScenario:
    return CampaignScenario(mode="campaign")


def daily_campaign() -> CampaignScenario:
    return CampaignScenario(mode="campaign", squad="gate_watch", difficulty="normal")


def all_stock() -> list[Stock]:
    return [Stock.fixed("campaign", stock_campaign(), "Campaign")]


_KEYED = ("regions", "squads", "difficulties", "gear", "omens", "events", "relics", "perks", "injuries")


@cache
def stock_content() -> Content:
    table: dict[str, Any] = {}
    for file in sorted(stock_files("lore"), key=lambda it: it != "lore/terms.toml"):
        for key, value in stock_table(file).items():
            table[key] = table[key] | value if key in table else value
    encounters, bosses = (
        msgspec.convert(with_ids(table.pop(it, {})), dict[str, Encounter]) for it in ("encounters", "bosses")
    )
    table["difficulties"] = resolved(table["difficulties"])
    keyed = {section: with_ids(table.get(section, {})) for section in _KEYED}
    return Content(with_encounters(msgspec.convert(table | keyed, Lore), encounters, bosses), stock_catalogue())


def with_encounters(lore: Lore, encounters: Mapping[str, Encounter], bosses: Mapping[str, Encounter]) -> Lore:
    """The lore with each of these in the region that it names."""
    regions = {
        name: replace(
            region,
            battles=region.battles | {key: it for key, it in encounters.items() if it.region == name and not it.elite},
            elites=region.elites | {key: it for key, it in encounters.items() if it.region == name and it.elite},
            bosses=region.bosses | {key: it for key, it in bosses.items() if it.region == name},
        )
        for name, region in lore.regions.items()
    }
    return replace(lore, regions=regions)
