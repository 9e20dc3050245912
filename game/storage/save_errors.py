"""Why a save cannot be loaded or written."""

from pathlib import Path

MOST_CAUSE_LETTERS = 200


class SaveError(Exception):
    """A file that cannot be loaded; the message names it and the cause."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.path = path
        self.cause = cause


class Unreadable(SaveError):
    """The file could not be read at all; what it holds may be sound."""


class Damaged(SaveError):
    """It is not the JSON of a save, or its checksum fails. Nothing else makes a file damaged."""


class TooNew(SaveError):
    pass


class Unplayable(SaveError):
    """The file is as it was written, so the fault may well be in this version of the game. See `__cause__`."""


class Unsaveable(OSError):
    """What would be written could not be loaded again, so nothing is written."""
