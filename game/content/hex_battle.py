"""The Hex Battle's stock catalogue and battles."""

from functools import cache
from typing import Any

import msgspec

from components.hex_battle.content import Catalogue
from components.hex_battle.scenario import HexScenario
from game.content.shipped import Stock, stock_files, stock_scenarios, stock_table
from systems.hex_battle.opening.quick_battle import drafted, mirror


def with_ids(entries: dict[str, Any]) -> dict[str, Any]:
    return {key: {**entry, "id": key} for key, entry in entries.items()}


@cache
def stock_catalogue() -> Catalogue:
    sections: dict[str, dict[str, Any]] = {}
    for file in stock_files("catalogue"):
        for section, entries in stock_table(file).items():
            sections.setdefault(section, {}).update(with_ids(entries))
    sections["abilities"] = {key: _in_full(key, sections["abilities"]) for key in sections["abilities"]}
    return msgspec.convert(sections, Catalogue)


def _in_full(key: str, abilities: dict[str, Any]) -> Any:
    """A version, such as `sweep:great`, gives only the keys in which it differs from its ability."""
    family, _, version = key.partition(":")
    return {**abilities[family], **abilities[key], "version_of": family} if version else abilities[key]


@cache
def stock_battles() -> tuple[HexScenario, ...]:
    return tuple(stock_scenarios("hex", HexScenario).values())


@cache
def stock_battle() -> HexScenario:
    return msgspec.convert(stock_table(stock_files("hex")[0]), HexScenario)


def all_stock() -> list[Stock]:
    battles = [Stock.fixed(*named) for named in stock_scenarios("hex", HexScenario).items()]
    return [*battles, Stock("quick", "Quick Battle", drafted), Stock("mirror", "Mirror Battle", mirror)]
