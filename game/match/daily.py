"""The puzzle and the campaign of a date. They come from the date and the stock content alone."""

from datetime import date
from typing import Literal

from game.match.modes import mode_named
from game.match.new_game import NewGame
from systems.chance import mix

Daily = Literal["puzzle", "campaign"]
DAILY_MODES: dict[Daily, str] = {"puzzle": "skirmish", "campaign": "campaign"}


def today() -> date:
    """By the player's own clock."""
    return date.today()


def daily_game(kind: Daily, day: date) -> NewGame:
    """A puzzle may take a second to make."""
    mode, seed = mode_named(DAILY_MODES[kind]), mix(day.year, day.month, day.day)
    assert mode.daily
    return NewGame(mode.name, mode.daily(seed), seed=seed, day=day)
