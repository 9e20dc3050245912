"""Writes a remote game's ticket, what was seen of it and its replay, whenever they have changed."""

import copy
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from game.match.match import Match
from game.match.modes import mode_named
from game.match.notes import Notes
from game.net.client import reading
from game.net.client.remote_seat import Line, RemoteSeat
from game.net.client.ticket import Ticket, TicketFile
from game.storage import saves
from game.storage.archive import replays_folder

_SECONDS_BETWEEN_TRIES = 2


class Keeper:
    """With no file it keeps nothing. A write that the disk refuses is tried again."""

    def __init__(self, file: TicketFile | None, ticket: Ticket) -> None:
        self.file, self._ticket = file, ticket
        self.error: OSError | None = None
        self.has_seen_more = False
        self._kept = copy.copy(ticket) if file and file.written else None
        self._has_replay, self._due = False, 0.0

    @property
    def replay_path(self) -> Path:
        assert self.file
        return replays_folder() / f"{self._ticket.mode}-friend-{self.file.path.stem}.json"

    def last_seat(self, line: Line) -> RemoteSeat | None:
        """The game as it was last seen, so that it can be looked at and moved in while the server is away."""
        side = self._ticket.side
        if side and self.file and (seen := self.file.read_seen()):
            with suppress(Exception):  # another version's view, or a file that a power cut has spoilt
                mode = mode_named(self._ticket.mode)
                view_type: Any = mode.rules.view_type
                opening = msgspec.json.decode(seen.opening, type=view_type | None)
                seat = RemoteSeat(mode, side, line, reading.update_in(seen.so_far, mode, side), opening)
                seat.restore_choice(msgspec.json.decode(seen.choice, type=mode.rules.choice_type))
                return seat
        return None

    def flush(self, seat: RemoteSeat | None, whole: Match | None, now: bool = False) -> None:
        if not self.file or (time.perf_counter() < self._due and not now):
            return
        self.error = None
        try:
            if whole and self._ticket.result and seat and seat.opening and not self._has_replay:
                whole.notes = Notes(side=self._ticket.side)
                if not self.replay_path.exists():
                    saves.save(whole, self.replay_path)
                self._has_replay = True
            if seat and self.has_seen_more:
                self.file.write_seen(seat.so_far, seat.opening, seat.choice)
                self.has_seen_more = False
        except OSError as error:
            self._failed(error)
        self.keep_ticket()

    def forget_seen(self) -> None:
        if self.file:
            with suppress(OSError):
                self.file.delete_seen()

    def keep_ticket(self) -> None:
        if self.file and self._ticket != self._kept:
            try:
                self.file.write(self._ticket)
            except OSError as error:
                self._failed(error)
            else:
                self._kept = copy.copy(self._ticket)

    def _failed(self, error: OSError) -> None:
        self.error, self._due = error, time.perf_counter() + _SECONDS_BETWEEN_TRIES
