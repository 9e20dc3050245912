"""The player's folder, and reading a file within a limit."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """The only folder that the game writes to by itself."""
    if chosen := os.environ.get("HEXFALL_HOME"):
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("hexfall", appauthor=False)


def read_limited(path: Path, most_bytes: int) -> bytes:
    """The bytes of a plain file, or an `OSError` that says why not."""
    if path.exists() and not path.is_file():
        raise OSError("it is not a plain file")
    with path.open("rb") as file:
        data = file.read(most_bytes + 1)
    if len(data) > most_bytes:
        raise OSError(f"it is larger than the limit of {most_bytes // 1024} KiB")
    return data


def cause_of(error: Exception) -> str:
    return (error.strerror if isinstance(error, OSError) else None) or str(error)
