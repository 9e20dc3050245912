"""How the files of games in progress are named: by shelf, and then by a moment, so that the newest sorts last."""

import contextlib
import re
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path

from game.disk import home
from game.storage.files import STAMP_FORMAT, STAMP_PATTERN, stamp

SLOT_PATTERN = rf"(?P<slot>(?P<shelf>[a-z_]+)-{STAMP_PATTERN}\.json)(\.previous)?"
COPY_PATTERN = rf"(?P<slot>(?P<shelf>[a-z_]+)-{STAMP_PATTERN}.+\.json)"
"""A copy that a sync tool has left under a longer name."""


def games_folder() -> Path:
    return home() / "games"


def files_like(pattern: str, folder: Path) -> list[re.Match[str]]:
    try:
        return [found for path in sorted(folder.iterdir()) if (found := re.fullmatch(pattern, path.name))]
    except OSError:
        return []


@dataclass(frozen=True)
class ShelfNames:
    name: str
    folder: Path = field(default_factory=games_folder)

    def paths(self) -> list[Path]:
        """Of the shelf's games, newest first. One of which a crash has left only the previous save counts too."""
        names = {found["slot"] for found in files_like(SLOT_PATTERN, self.folder) if found["shelf"] == self.name}
        return [self.folder / name for name in sorted(names, reverse=True)]

    def is_newest(self, path: Path) -> bool:
        return bool(re.fullmatch(SLOT_PATTERN, path.name)) and all(other <= path for other in self.paths())

    def new_path(self) -> Path:
        """It sorts last even if the clock has been put back."""
        return max([self._path_at(stamp()), *(self.free_path(newest, 1) for newest in self.paths()[:1])])

    def free_path(self, near: Path, direction: int) -> Path:
        """The nearest name that no game has, after (1) or before (-1) this one."""
        taken = set(self.paths())
        with contextlib.suppress(ValueError, OverflowError):
            moment = datetime.strptime(near.stem, f"{self.name}-{STAMP_FORMAT}")
            while True:
                moment += timedelta(microseconds=direction)
                if (path := self._path_at(moment.strftime(STAMP_FORMAT))) not in taken:
                    return path
        return self._path_at(stamp())

    def _path_at(self, moment: str) -> Path:
        return self.folder / f"{self.name}-{moment}.json"
