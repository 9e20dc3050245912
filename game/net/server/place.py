"""Where a game's file lies. Its name holds the keys of its seats, so the server starts without reading any."""

import os
import re
import sys
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO

from game.disk import home
from systems.refusal import Refused

ARCHIVE = "archive"
_NAME = re.compile(r"([0-9a-f]{32})\.([0-9a-z]{32})\.journal")
_SECONDS_FOR_THE_LAST_SERVER_TO_END = 3


@dataclass(frozen=True, slots=True)
class Place:
    folder: Path
    host: str
    guest: str
    """The invite's key until a guest takes it, so that one rename both seats the guest and uses the invite up."""
    archived: bool = False

    @property
    def path(self) -> Path:
        return _shelf(self.folder, self.archived) / f"{self.host}.{self.guest}.journal"

    @property
    def name(self) -> str:
        """For the log."""
        return self.host[:8]

    @property
    def is_open(self) -> bool:
        return self.guest.startswith("open")

    def with_guest(self, key: str) -> "Place":
        return replace(self, guest=key)

    def shelved(self, archived: bool) -> "Place":
        return replace(self, archived=archived)


def server_folder() -> Path:
    return home() / "server"


def places_in(folder: Path) -> list[Place]:
    places = []
    for archived in True, False:
        with suppress(FileNotFoundError), os.scandir(_shelf(folder, archived)) as entries:
            places += [
                Place(folder, it[1], it[2], archived) for entry in entries if (it := _NAME.fullmatch(entry.name))
            ]
    return places


def claim(folder: Path) -> IO[bytes]:
    """Keep other servers out of the folder until the returned file is closed. Raises `OSError` or `Refused`."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    file, deadline = (folder / "lock").open("ab"), time.perf_counter() + _SECONDS_FOR_THE_LAST_SERVER_TO_END
    while time.perf_counter() < deadline:
        with suppress(BlockingIOError, PermissionError):
            _lock(file)
            return file
        time.sleep(0.05)
    file.close()
    raise Refused("folder_in_use", f"another server keeps its games in {folder}; give this one its own HEXFALL_HOME")


def _lock(file: IO[bytes]) -> None:
    if sys.platform == "win32":
        import msvcrt

        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except OSError as error:
            raise error if error.errno else BlockingIOError from None  # Wine gives no cause for a lock that is taken
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _shelf(folder: Path, archived: bool) -> Path:
    return folder / (ARCHIVE if archived else "games")
