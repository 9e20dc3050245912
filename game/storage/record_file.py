"""What the player's finished games came to, so that each replay is read once. It is rebuilt from them if it is lost."""

import contextlib
from pathlib import Path

import msgspec
from msgspec import Struct

from game.disk import home, read_limited
from game.storage.files import write_whole

_MOST_BYTES = 16 * 1024 * 1024


class Feat(Struct, frozen=True, omit_defaults=True):
    """One replay. It has a `mode` only if one person played it against the computer, and it is no puzzle."""

    size: int
    """Of its file, which is read again if that changes."""
    mode: str = ""
    opponent: str = ""
    won: bool = False
    stock: str = ""
    """The name of its scenario, if that ships with the game."""
    reach: tuple[int, int] = (0, 0)
    """How many stops of a road it reached, and how many there were."""


def record_path() -> Path:
    return home() / "record.json"


def read_feats() -> dict[str, Feat]:
    """By the names of their replays."""
    try:
        return msgspec.json.decode(read_limited(record_path(), _MOST_BYTES), type=dict[str, Feat])
    except (OSError, ValueError, RecursionError, msgspec.MsgspecError):
        return {}


def write_feats(feats: dict[str, Feat]) -> None:
    with contextlib.suppress(OSError, UnicodeError):
        write_whole(record_path(), msgspec.json.encode(read_feats() | feats), durable=False)
