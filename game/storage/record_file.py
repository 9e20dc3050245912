"""What the player's finished games came to, so that each replay is read once. It is rebuilt from them if it is lost."""

import contextlib
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.disk import home, read_limited
from game.storage.files import set_aside, write_whole

_MOST_BYTES = 16 * 1024 * 1024
_Stops = Annotated[int, Meta(ge=0, le=10_000)]


class Feat(Struct, frozen=True, omit_defaults=True):
    """One replay. It has a `mode` only if one person played the computer, and not in a puzzle or for practice."""

    size: int
    """Of its file, which is read again if that changes."""
    mode: str = ""
    opponent: str = ""
    won: bool = False
    stock: str = ""
    """The name of its scenario, if that ships with the game."""
    reach: tuple[_Stops, _Stops] = (0, 0)
    """How many stops of a road it reached, and how many there were."""


def record_path() -> Path:
    return home() / "record.json"


def read_feats() -> dict[str, Feat]:
    """By the names of their replays. A bad entry is passed over, and a file that is no record is set aside."""
    try:
        entries = msgspec.json.decode(read_limited(record_path(), _MOST_BYTES), type=dict[str, msgspec.Raw])
    except OSError:
        return {}
    except (ValueError, RecursionError, msgspec.MsgspecError):
        set_aside(record_path())
        return {}
    feats = {}
    for name, entry in entries.items():
        with contextlib.suppress(ValueError, RecursionError, msgspec.MsgspecError):
            feats[name] = msgspec.json.decode(entry, type=Feat)
    return feats


def write_feats(feats: dict[str, Feat]) -> None:
    with contextlib.suppress(OSError, UnicodeError):
        write_whole(record_path(), msgspec.json.encode(read_feats() | feats), durable=False)
