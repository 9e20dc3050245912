"""The limits on who may connect, open a game or try an invite. It is told addresses, and opens no socket."""

import ipaddress
import math
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.net.address import ip_of, is_loopback
from game.net.limits import Bucket, Limits, Rate
from systems.refusal import Refused


class Door:
    def __init__(self, limits: Limits, clock: Callable[[], float] = time.perf_counter) -> None:
        def buckets(rate: Rate) -> defaultdict[str, Bucket]:
            return defaultdict(lambda: Bucket(rate, clock))

        self._limits = limits
        self._greetings, self._games = buckets(limits.greetings), buckets(limits.new_games)
        self._guesses = buckets(limits.guesses)
        self._inside = Counter[str]()

    @contextmanager
    def entered(self, origin: str) -> Iterator[None]:
        """For as long as a connection lasts. Raises `Refused`."""
        if self._inside.total() >= (most := self._limits.connections):
            raise Refused("full", f"the server has {most} connections, and takes no more")
        if not is_loopback(origin):
            if self._inside[origin] >= (most := self._limits.connections_an_address):
                raise Refused("full", f"the server takes {most} connections from one address")
            _take(self._greetings[origin], "connections")
        self._inside[origin] += 1
        try:
            yield
        finally:
            self._inside[origin] -= 1
            if not self._inside[origin]:
                del self._inside[origin]

    @contextmanager
    def opening_game(self, origin: str) -> Iterator[None]:
        """An offer that is refused does not count, so an author may go on mending a scenario."""
        if not is_loopback(origin):
            _take(self._games[origin], "new games")
        try:
            yield
        except Refused:
            self._games[origin].give_back()
            raise

    def tries_invite(self, origin: str, is_right: bool) -> None:
        """Past the limit a right one is refused too, or the refusal would tell a guesser as much as ever."""
        guesses = self._guesses[origin]
        if guesses.wait() or not is_right:
            _take(guesses, "wrong invites")
        if not is_right:
            raise Refused("bad_invite", "the server has no such invite; it may have been used, for it takes one guest")

    def tidy(self) -> None:
        for buckets in self._greetings, self._games, self._guesses:
            for origin in [origin for origin, bucket in buckets.items() if bucket.is_full]:
                del buckets[origin]


def origin_of(host: str) -> str:
    """An IPv6 subscriber has a whole /64 network to choose from."""
    ip = ip_of(host.partition("%")[0])
    if isinstance(ip, ipaddress.IPv6Address) and not ip.is_loopback:
        return str(ip.ipv4_mapped or ipaddress.ip_network((ip, 64), strict=False))
    return host


def _take(bucket: Bucket, what: str) -> None:
    if seconds := bucket.wait():
        raise Refused("slow_down", f"too many {what} from your address; try again in {math.ceil(seconds)} s")
    bucket.take()
