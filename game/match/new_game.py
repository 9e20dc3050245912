"""What it takes to start a game, for those who may not hold a match."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from components.core import Side
from components.messages import Scenario
from systems.opponent import Opponent


def fresh_seed() -> int:
    return random.getrandbits(48)


@dataclass(frozen=True)
class NewGame:
    """The arguments of `Match.new`, except that the seed is fresh unless one is given."""

    mode: str
    scenario: Scenario | None = None
    seats: Mapping[Side, str] | None = None
    seed: int = field(default_factory=fresh_seed)
    content: Any = None
    bots: Mapping[str, Opponent] | None = None
    day: date | None = None
    """The date whose puzzle or campaign it is, for its notes."""
