"""The autosave of one game, which another copy of the game may hold too."""

import contextlib
import os
import time
from pathlib import Path

from msgspec import Struct

from game.match.history import Step
from game.match.match import Match
from game.storage import saves
from game.storage.files import drafted, put_in_place, set_aside
from game.storage.shelf_names import ShelfNames


class Problem(Struct, frozen=True):
    error: saves.SaveError
    set_aside_as: Path | None = None


class Slot:
    """The file of one game in progress, and beside it the save before.

    The file is dated by its last move, so a selection neither makes it recent nor looks like play to another copy.
    """

    def __init__(self, shelf: ShelfNames, path: Path) -> None:
        self.shelf = shelf
        self.path = path
        self._seen = _date_of(path)
        self._last_step: Step | None = None
        """Where the game stood when it was last read or written."""

    @property
    def previous(self) -> Path:
        return self.path.with_name(self.path.name + ".previous")

    @property
    def files(self) -> list[Path]:
        """Those that exist, the latest first."""
        return [path for path in (self.path, self.previous) if os.path.lexists(path)]

    @property
    def written(self) -> float | None:
        """When its last move was saved, in seconds since the epoch."""
        date = self._seen or _date_of(self.previous)
        return None if date is None else max(0, date / 1e9)

    @property
    def overtaken(self) -> bool:
        """Whether another copy of the game has played on in this file."""
        return _date_of(self.path) not in (self._seen, None)

    def read(self, problems: list[Problem]) -> Match | None:
        """The latest sound save. A damaged file is set aside; any other that fails stays, and ends the search."""
        self._seen = _date_of(self.path)
        for path in self.files:
            try:
                match = saves.load(path)
            except saves.Damaged as error:
                problems.append(Problem(error, set_aside(path)))
            except saves.SaveError as error:
                problems.append(Problem(error))
                return None
            else:
                self._last_step = match.history.steps[-1]
                return match
        return None

    def is_behind(self, match: Match) -> bool:
        """Whether something has been played or undone since the last read or write."""
        return match.history.steps[-1] is not self._last_step

    @property
    def has_vanished(self) -> bool:
        """Whether its files have gone together with their folder."""
        return self._seen is not None and not self.path.parent.exists()

    def write(self, match: Match) -> None:
        """A move makes it the shelf's newest. A selection is not saved once another copy has taken the game over."""
        played = self.is_behind(match)
        if not (played or self.files or self.has_vanished):
            return
        with drafted(self.path, saves.encode(match)) as draft:
            # Only now that the slow part is done, so that the other copy has next to no time to come between.
            if self.overtaken:
                if not played:
                    return
                self.path, self._seen = self.shelf.new_path(), None
            elif played:
                self.bring_to_front()
            if date := time.time_ns() if played else self._seen:
                with contextlib.suppress(OSError):
                    os.utime(draft, ns=(date, date))
            put_in_place(draft, self.path, self.previous)
        self._seen, self._last_step = _date_of(self.path), match.history.steps[-1]

    def step_aside(self) -> None:
        """Take the next free name, and leave a file that cannot be replaced as it is."""
        self.path, self._seen = self.shelf.free_path(self.path, 1), None

    def bring_to_front(self) -> None:
        """Make it the shelf's newest, so that the next start resumes it. It is played on where it is if that fails."""
        if self.overtaken or self.shelf.is_newest(self.path):
            return
        front = Slot(self.shelf, self.shelf.new_path())
        with contextlib.suppress(OSError):
            for old, new in (self.path, front.path), (self.previous, front.previous):
                with contextlib.suppress(FileNotFoundError):
                    old.rename(new)
                self.path = front.path

    def delete(self) -> None:
        """Delete both files, unless another copy of the game has played on in them. Raises `OSError`."""
        if not self.overtaken:
            for path in reversed(self.files):
                path.unlink()


def _date_of(path: Path) -> int | None:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return None
