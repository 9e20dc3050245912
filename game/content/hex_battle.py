"""The Hex Battle's stock catalogue and battles."""

import tomllib
from functools import cache
from typing import Any

import msgspec

from components.hex_battle.content import Catalogue
from components.hex_battle.scenario import HexScenario
from game.assets import STOCK_FOLDER


def stock_table(path: str) -> dict[str, Any]:
    """Read a stock file with plain `tomllib`: it is tested, and the forgiving reader would slow the start."""
    return tomllib.loads((STOCK_FOLDER / path).read_text(encoding="utf-8"))


def with_ids(entries: dict[str, Any]) -> dict[str, Any]:
    return {key: {**entry, "id": key} for key, entry in entries.items()}


def _files_in(folder: str) -> list[str]:
    return sorted(f"{folder}/{path.name}" for path in (STOCK_FOLDER / folder).glob("*.toml"))


@cache
def stock_catalogue() -> Catalogue:
    sections: dict[str, dict[str, Any]] = {}
    for file in _files_in("catalogue"):
        for section, entries in stock_table(file).items():
            sections.setdefault(section, {}).update(with_ids(entries))
    return msgspec.convert(sections, Catalogue)


@cache
def stock_battles() -> tuple[HexScenario, ...]:
    return tuple(msgspec.convert(stock_table(file), HexScenario) for file in _files_in("hex"))


def stock_battle() -> HexScenario:
    return stock_battles()[0]
