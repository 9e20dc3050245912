"""The scenarios that ship with the game, under names that stay the same from release to release."""

import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import PurePath
from typing import Any, TypeVar

import msgspec

from components.messages import Scenario
from game.assets import STOCK_FOLDER

ScenarioT = TypeVar("ScenarioT", bound=Scenario)


@dataclass(frozen=True)
class Stock:
    name: str
    title: str
    scenario: Callable[[Any, int], Scenario]
    """Makes it from the mode's content and the game's seed."""

    @classmethod
    def fixed(cls, name: str, scenario: Scenario, title: str = "") -> "Stock":
        return cls(name, title or scenario.title, lambda content, seed: scenario)


def stock_table(path: str) -> dict[str, Any]:
    """Read a stock file with plain `tomllib`: it is tested, and the forgiving reader would slow the start."""
    return tomllib.loads(stock_text(path))


def stock_text(path: str) -> str:
    return (STOCK_FOLDER / path).read_text(encoding="utf-8")


def stock_files(folder: str) -> list[str]:
    return sorted(f"{folder}/{path.name}" for path in (STOCK_FOLDER / folder).glob("*.toml"))


@cache
def stock_names(folder: str) -> tuple[str, ...]:
    """In order."""
    return tuple(stock_name_of(PurePath(file)) for file in stock_files(folder))


def stock_name_of(file: PurePath) -> str:
    """`03-the-ford.toml` gives `the-ford`, so that a new order changes no name."""
    return file.stem.partition("-")[2]


def stock_scenarios(folder: str, kind: type[ScenarioT]) -> dict[str, ScenarioT]:
    files = zip(stock_names(folder), stock_files(folder), strict=True)
    return {name: msgspec.convert(stock_table(file), kind) for name, file in files}
