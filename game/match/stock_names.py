"""Which of the scenarios that ship a game was started from. A save holds the scenario, and not its name."""

from functools import cache

from components.messages import Scenario
from game.content.shipped import Stock
from game.match.modes import Mode, mode_named


def stock_name(mode: Mode, scenario: Scenario) -> str:
    """Empty unless it has a stock one's title and units; a later release may have changed its words or its scenery."""
    stock = _by_title(mode.name).get(scenario.title) if scenario.title else None
    if stock and getattr(stock.scenario(mode.content(), 0), "units", ()) == getattr(scenario, "units", ()):
        return stock.name
    return ""


@cache
def _by_title(mode: str) -> dict[str, Stock]:
    return {it.title: it for it in mode_named(mode).stock()}
