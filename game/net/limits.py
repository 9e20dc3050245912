"""What a server allows, and the bucket that measures a rate."""

import time
from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from game.net.messages import FromClient, Sync


class Rate(NamedTuple):
    burst: float
    per_second: float


MOST_MESSAGE_BYTES = 64 * 1024
"""From a client, and so of a scenario."""
MOST_GAME_BYTES = 4 * 1024 * 1024
MOST_REPLY_BYTES = 2 * MOST_GAME_BYTES
MOST_UNITS = 40
MOST_OPENING_BYTES = 128 * 1024
"""Of a scenario's first view. Each move sends a view, and a unit's abilities and passives are spelt out in it."""
MOST_PLAYED_BACK_BYTES = 1024 * 1024
MOST_GAMES = MOST_CONNECTIONS = 2000
MOST_CONNECTIONS_A_SEAT = 3
SECONDS_TO_GREET = 5
SECONDS_TO_READ = 30
"""For a client to take a message off the server's hands."""
PING_SECONDS = 10

MESSAGES = Rate(60, 30)
BYTES = Rate(4 * MOST_MESSAGE_BYTES, MOST_MESSAGE_BYTES)
"""Both for one connection."""


class Limits(Struct, frozen=True):
    games: int = MOST_GAMES
    connections: int = MOST_CONNECTIONS
    days_until_abandoned: float = 30

    # For one address. Only guesses are limited on the loopback one, which a proxy shares among all its clients.
    guesses: Rate = Rate(5, 0.5)
    connections_an_address: int = 32
    greetings: Rate = Rate(60, 2)
    new_games: Rate = Rate(20, 1 / 3600)


def cost_of(message: FromClient) -> float:
    """Against `MESSAGES`."""
    return 0.1 if isinstance(message, Sync) else 1


class Bucket:
    def __init__(self, rate: Rate, clock: Callable[[], float] = time.perf_counter) -> None:
        self._rate, self._clock = rate, clock
        self._left, self._at = rate.burst, clock()

    @property
    def is_full(self) -> bool:
        return not self.wait(self._rate.burst)

    def wait(self, amount: float = 1) -> float:
        """The seconds until that much may be taken."""
        now = self._clock()
        self._left, self._at = min(self._rate.burst, self._left + (now - self._at) * self._rate.per_second), now
        return max(0, amount - self._left) / self._rate.per_second

    def take(self, amount: float = 1) -> bool:
        """Returns whether there was that much."""
        if self.wait(amount):
            return False
        self._left -= amount
        return True

    def give_back(self) -> None:
        self._left += 1
