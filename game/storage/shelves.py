"""Games in progress. Each is a file of its own, so that starting one never writes over another.

A shelf is the games of one kind, named after a mode or `other`; its newest game is the one to continue.
"""

import contextlib
import os
import re
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path

from game.disk import home
from game.match.match import Match
from game.storage import saves
from game.storage.files import STAMP_FORMAT, set_aside, stamp, write_whole

OTHER, PUZZLES, PRACTICE = "other", "puzzles", "practice"
"""The shelves of scenarios, of puzzles, and of copies taken over from a replay."""
KEPT_GAMES = 10
_KEPT_FOR_EVER = ("campaign",)


class Slot:
    """The file of one game in progress, and beside it the save before."""

    def __init__(self, shelf: "Shelf", path: Path) -> None:
        self.shelf = shelf
        self.path = path
        self._seen = self._signature()

    @property
    def previous(self) -> Path:
        return self.path.with_name(self.path.name + ".previous")

    def read(self, problems: "list[Problem]") -> Match | None:
        """The latest sound save. Damaged files are set aside; an unreadable or too new one ends the search."""
        for path in self.path, self.previous:
            if not os.path.lexists(path):
                continue
            try:
                match = saves.load(path)
            except saves.Damaged as error:
                problems.append(Problem(error, set_aside(path)))
            except saves.SaveError as error:
                problems.append(Problem(error))
                return None
            else:
                self._seen = self._signature()
                return match
        return None

    def write(self, match: Match) -> None:
        if self._signature() not in (self._seen, None):
            # Another copy of the game has played on in this file. It keeps the file, and we take a new one.
            self.path = self.shelf.new_slot().path
        write_whole(self.path, saves.encode(match), keep_old_as=self.previous)
        self._seen = self._signature()

    @property
    def written(self) -> float | None:
        """When the file was last written, in seconds since the epoch."""
        return max(0, self._seen[1] / 1e9) if self._seen else None

    def bring_to_front(self) -> None:
        """Make it the shelf's newest, so that the next start resumes it. It is played on where it is if that fails."""
        front = self.shelf.new_slot()
        for old, new in (self.path, front.path), (self.previous, front.previous):
            with contextlib.suppress(OSError):
                old.rename(new)
                self.path = front.path
        self._seen = self._signature()

    def delete(self) -> None:
        """Delete both files, unless another copy of the game has written to them since we did."""
        if self._signature() in (self._seen, None):
            for path in self.previous, self.path:
                with contextlib.suppress(OSError):
                    path.unlink()

    def _signature(self) -> tuple[int, ...] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_ino, status.st_mtime_ns, status.st_size


@dataclass(frozen=True)
class Problem:
    error: saves.SaveError
    set_aside_as: Path | None = None


@dataclass(frozen=True)
class Shelf:
    name: str
    folder: Path = field(default_factory=lambda: home() / "games")

    def slots(self) -> list[Slot]:
        """The shelf's games, newest first. One of which a crash has left only the previous save counts too."""
        try:
            files = [path.name for path in self.folder.iterdir()]
        except OSError:
            return []
        pattern = re.compile(rf"({self.name}-\d{{8}}-\d{{6}}-\d{{6}}\.json)(\.previous)?")
        names = {found[1] for file in files if (found := pattern.fullmatch(file))}
        return [Slot(self, self.folder / name) for name in sorted(names, reverse=True)]

    def new_slot(self) -> Slot:
        moment = stamp()
        for newest in self.slots()[:1]:
            # It must sort last even if the clock has been put back.
            with contextlib.suppress(ValueError, OverflowError):
                then = datetime.strptime(newest.path.stem, f"{self.name}-{STAMP_FORMAT}")
                moment = max(moment, (then + timedelta(microseconds=1)).strftime(STAMP_FORMAT))
        return Slot(self, self.folder / f"{self.name}-{moment}.json")

    def tidy(self) -> None:
        """Forget the oldest replaced games, though never one that this version cannot read."""
        if self.name not in _KEPT_FOR_EVER:
            for slot in self.slots()[KEPT_GAMES:]:
                if slot.read([]):
                    slot.delete()
