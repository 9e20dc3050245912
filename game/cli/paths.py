"""Paths as a person or a program gives them, where no shell may have been at work."""

import os
import stat
from pathlib import Path


def to_read(text: str) -> Path:
    """The path with `~` spelt out. Raises `ValueError` for one that no file can have."""
    path = _expanded(text)
    # The first release saved into a folder that was really called `~`.
    return Path(text) if not os.path.lexists(path) and os.path.lexists(text) else path


def to_write(text: str) -> Path:
    """The plain file that may be replaced for this path, behind any link. Raises `ValueError` or `OSError`."""
    path = _expanded(text)
    if text.endswith(("/", os.sep)):
        raise OSError("it names a folder; add a file's name")
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        mode = stat.S_IFREG
    except NotADirectoryError:
        raise OSError("one of its folders is a file") from None
    if stat.S_ISDIR(mode):
        raise OSError("it is a folder; add a file's name")
    if not stat.S_ISREG(mode):
        raise OSError("it is not a plain file, but a pipe, a device or the like")
    return Path(os.path.realpath(path))


def _expanded(text: str) -> Path:
    if not text.strip():
        raise ValueError("the path is empty")
    if "\0" in text:
        raise ValueError("the path has a null character in it")
    try:
        return Path(text).expanduser()
    except RuntimeError:  # no such user, so it is a name like any other
        return Path(text)
