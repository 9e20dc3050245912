"""The player's folder, reading a file within a limit, and waiting out a brief lock."""

import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import platformdirs

T = TypeVar("T")

_PAUSES = (0.01, 0.03, 0.06)


def home() -> Path:
    """The only folder that the game writes to by itself."""
    if chosen := os.environ.get("HEXFALL_HOME"):
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("hexfall", appauthor=False)


def read_limited(path: Path, most_bytes: int) -> bytes:
    """The bytes of a plain file, or an `OSError` that says why not."""
    if path.exists() and not path.is_file():
        raise OSError("it is not a plain file")
    with patiently(lambda: path.open("rb")) as file:
        data = file.read(most_bytes + 1)
    if len(data) > most_bytes:
        raise OSError(f"it is larger than the limit of {most_bytes // 1024} KiB")
    return data


def begins_with(path: Path, start: bytes) -> bool:
    """False for anything but a plain file. Raises `OSError`."""
    if not path.is_file():
        return False
    with patiently(lambda: path.open("rb")) as file:
        return file.read(len(start)) == start


def patiently(use_file: Callable[[], T]) -> T:
    """Try again for a tenth of a second while access is denied: on Windows a virus scanner locks each new file."""
    for pause in _PAUSES:
        try:
            return use_file()
        except PermissionError:
            time.sleep(pause)
    return use_file()


def cause_of(error: Exception) -> str:
    return (error.strerror if isinstance(error, OSError) else None) or str(error)
