"""All the games of a server: opening one, finding one by a key, and archiving those that are done with."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from components.core import OTHER, Side
from game.net.limits import Limits
from game.net.messages import Offer
from game.net.server.game import Game
from game.net.server.journal import Entry
from game.net.server.offers import checked
from game.net.server.place import Place, places_in
from game.net.server.table import Table, log
from systems.refusal import Refused

SECONDS_IN_MEMORY = 60
"""After its last player has left."""


class Tables:
    def __init__(self, folder: Path, limits: Limits, content_of: Callable[[str], Any]) -> None:
        self._folder, self._limits, self._content_of = folder, limits, content_of
        self._by_key: dict[str, Table] = {}
        self._live: set[Table] = set()
        """All but the archived ones that are not in memory."""
        for place in places_in(folder):
            self._add(place)

    def find(self, key: str) -> Table | None:
        """By the key of a seat, or of an invite that is still open."""
        if table := self._by_key.get(key):
            self._live.add(table)
        return table

    async def open(self, offer: Offer, host_key: str, guest_key: str) -> Table:
        if sum(it.is_in_progress for it in self._live) >= self._limits.games:
            raise Refused("no_room", f"the server holds {self._limits.games} games, and takes no more")
        offer = checked(offer)
        game = Game(offer, self._content_of(offer.mode), Entry())
        if host_key in self._by_key or guest_key in self._by_key:  # last, or a bad offer would try invites for free
            raise Refused("bad_token", "that token cannot be used; take another")
        table = self._add(Place(self._folder, host_key, guest_key))
        try:
            await table.open(game)
        except Refused:
            self._live.discard(table)
            del self._by_key[host_key], self._by_key[guest_key]
            raise
        log.info("game %s is open: %s", table.place.name, offer.mode)
        return table

    async def join(self, invite_key: str, guest_key: str) -> Table:
        # Before any wait, so that no other guest gets it.
        table = self._by_key[guest_key] = self._by_key.pop(invite_key)
        try:
            await table.admit(guest_key)
        except Refused:
            self._by_key[invite_key] = self._by_key.pop(guest_key)
            raise
        return table

    async def open_rematch(self, offer: Offer, keys: dict[Side, str]) -> None:
        """With the sides swapped. It is there already if the server was killed just after opening it."""
        host, guest = keys[offer.side], keys[OTHER[offer.side]]
        if not (table := self._by_key.get(host)) or table.place.guest != guest:
            await self.open(replace(offer, side=OTHER[offer.side]), host, guest)

    async def sweep(self) -> None:
        for table in list(self._live):
            if table.is_empty and time.perf_counter() - table.left_at >= SECONDS_IN_MEMORY * table.is_loaded:
                await table.put_away(self._is_abandoned)
                if table.place.archived and table.is_empty and not table.is_loaded:
                    self._live.discard(table)

    def _is_abandoned(self, path: Path) -> bool:
        return time.time() - path.stat().st_mtime > self._limits.days_until_abandoned * 86400

    def _add(self, place: Place) -> Table:
        table = self._by_key[place.host] = self._by_key[place.guest] = Table(place, self._content_of)
        if not place.archived:
            self._live.add(table)
        return table
