"""The folders of saves that the player has made, and of finished games."""

import contextlib
import os
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from game.disk import home
from game.match.match import Match
from game.storage import saves
from game.storage.files import stamp


class ListedFile(Struct, frozen=True):
    """A file, as far as it is known without opening it."""

    path: Path
    written: datetime
    size: int


def saves_folder() -> Path:
    return home() / "saves"


def replays_folder() -> Path:
    return home() / "replays"


def keep(match: Match) -> Path:
    """Save under a new name, or raise `OSError`."""
    path = saves_folder() / f"{match.mode.name}-{stamp()}.json"
    while path.exists():  # a coarse clock can give one moment twice
        path = path.with_stem(f"{path.stem}+")
    saves.save(match, path)
    return path


def listed(folder: Path) -> list[ListedFile]:
    """Newest first. No file is opened, so hundreds are as quick as a few."""
    found = []
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.lower().endswith(".json") and not entry.name.startswith("."):
                with contextlib.suppress(OSError, OverflowError, ValueError):
                    status = entry.stat()
                    found.append(
                        ListedFile(Path(entry.path), datetime.fromtimestamp(max(0, status.st_mtime)), status.st_size)
                    )
    return sorted(found, key=lambda kept: (kept.written, kept.path.name), reverse=True)
