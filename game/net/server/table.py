"""A game, its file and its players' connections. Nobody is told of a change before the disk has it."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from components.core import OTHER, Side
from game.disk import cause_of
from game.net.limits import MOST_GAME_BYTES
from game.net.messages import AnyCommand, Done, Offer, Rematch, Resign
from game.net.server import journal, telling
from game.net.server.game import Game
from game.net.server.peer import Peer, refusal_of
from game.net.server.place import Place
from game.net.server.players import Players
from game.storage import saves
from systems.refusal import Refused

OpenRematch = Callable[[Offer, dict[Side, str]], Awaitable[None]]
"""Opens the game after that of this offer, for the seats with these keys."""

log = logging.getLogger("hexfall.server")
_FAULT = Refused("fault", "a fault in the server; its log has more")


class Table:
    """The game is in memory only while it is wanted. After any failure it is dropped, and read anew."""

    def __init__(self, place: Place, content_of: Callable[[str], Any]) -> None:
        self.place, self._content_of = place, content_of
        self.left_at = 0.0
        self._game: Game | None = None
        self._size = 0
        self._lock = asyncio.Lock()
        self._players = Players(lambda: self.place.is_open)

    @property
    def is_empty(self) -> bool:
        return not (self._players.any_here or self._lock.locked())

    @property
    def is_loaded(self) -> bool:
        return self._game is not None

    @property
    def is_in_progress(self) -> bool:
        """As far as is known without reading its file."""
        return not (self.place.archived or (self._game and self._game.has_ended))

    async def open(self, game: Game) -> None:
        async with self._guarded():
            await self._rewrite(game)
            self._take_up(game)

    async def admit(self, guest_key: str) -> None:
        async with self._guarded():
            if (await self._loaded()).has_ended:
                raise Refused("bad_invite", "the host has called this game off")
            await self._move(self.place.with_guest(guest_key))

    async def sit(self, peer: Peer, key: str, known: int) -> Side:
        async with self._guarded():
            game = await self._loaded()
            if key not in (self.place.host, self.place.guest):
                raise Refused("try_again", "the seat is not ready")
            if self.place.archived and not game.has_ended:
                await self._move(self.place.shelved(archived=False))
            side = game.offer.side if key == self.place.host else OTHER[game.offer.side]
            self._players.welcome(peer, game, side, known)
            return side

    async def leave(self, peer: Peer, side: Side) -> None:
        async with self._lock:
            self._players.part_with(peer, self._game, side)
            self.left_at = time.perf_counter()
        if not self.is_in_progress:
            await self.put_away(lambda path: False)

    async def play(self, peer: Peer, side: Side, command: AnyCommand, next_key: str, rematch: OpenRematch) -> None:
        async with self._guarded():
            game = await self._loaded()
            if answer := game.answers.repeated(side, command):
                peer.send(answer)
                return
            started, ended = game.match is not None, game.has_ended
            try:
                self._check_size(game, side, command)
                if isinstance(command, Rematch) and game.asking == (OTHER[side],):
                    await rematch(game.offer, {**game.rematch, side: next_key})
                line = journal.line_of(game.carry_out(side, command, next_key))
            except Refused as refusal:
                self._players.answer(peer, side, game.answers.refuse(side, command, refusal_of(refusal)))
                return
            except Exception:  # the client must not send it again
                peer.send(Done(command.number, refusal_of(_FAULT)))
                raise
            await asyncio.to_thread(journal.append, self.place.path, line)
            self._size += len(line)
            self._players.tell_news(game, started, ended)
            self._players.answer(peer, side, Done(command.number))

    def _check_size(self, game: Game, side: Side, command: AnyCommand) -> None:
        is_last = side not in (*game.rematch, *game.left) if game.has_ended else isinstance(command, Resign)
        if self._size > MOST_GAME_BYTES and not is_last:
            raise Refused("too_long", f"the game has outgrown {MOST_GAME_BYTES >> 20} MiB, and can only be resigned")

    async def put_away(self, abandoned: Callable[[Path], bool]) -> None:
        """Free its memory, and archive it if it is finished or abandoned."""
        with suppress(Refused):  # it is logged, and the next sweep tries again
            async with self._guarded():
                if not self._players.any_here:
                    ended = self._game and self._game.has_ended
                    self._drop()
                    if not self.place.archived and (ended or abandoned(self.place.path)):
                        await self._move(self.place.shelved(archived=True))
                        log.info("game %s is archived", self.place.name)

    # Its file

    @asynccontextmanager
    async def _guarded(self) -> AsyncIterator[None]:
        async with self._lock:
            try:
                yield
            except Refused:
                raise
            except Exception as error:
                refusal = _FAULT
                if isinstance(error, OSError):
                    refusal = Refused("disk", f"the server cannot use its disk: {cause_of(error)}")
                log.error("game %s: %s", self.place.name, refusal, exc_info=refusal is _FAULT)
                self._drop()
                self._players.dismiss(refusal)
                raise Refused(*refusal.args) from None

    async def _loaded(self) -> Game:
        if self._game:
            return self._game
        header, past, self._size = await asyncio.to_thread(journal.resume, self.place.path)
        game = Game(header.offer, self._content_of(header.offer.mode), past, header.save_version)
        if header.save_version < saves.VERSION:
            await self._rewrite(game)
        return self._take_up(game)

    def _take_up(self, game: Game) -> Game:
        self._game, self.left_at = game, time.perf_counter()
        if game.match:
            telling.follow(game.match)
        return game

    def _drop(self) -> None:
        if self._game and self._game.match:
            self._game.match.dismiss_seats()
        self._game = None

    async def _rewrite(self, game: Game) -> None:
        lines = journal.opening_lines(game.offer, game.as_entry())
        await asyncio.to_thread(journal.write, self.place.path, lines)
        self._size = len(lines)

    async def _move(self, place: Place) -> None:
        await asyncio.to_thread(journal.move, self.place.path, place.path)
        self.place = place
