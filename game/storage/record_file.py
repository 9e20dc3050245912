"""The record's file. It is kept twice, so that a copy which is damaged, locked or too new costs nothing."""

import contextlib
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct

from game.disk import cause_of, home, read_limited
from game.storage.files import as_utf8, moment_in, write_whole
from game.storage.save_errors import MOST_CAUSE_LETTERS, Damaged, TooNew, Unreadable

FORMAT, VERSION = "hexfall-record", 1
MOST_BYTES = 64 * 1024 * 1024
_MISFITS = ValueError, RecursionError, msgspec.MsgspecError
_Stops = Annotated[int, Meta(ge=0, le=10_000)]


class Feat(Struct, frozen=True, omit_defaults=True):
    """One replay. It has a `mode` only if one person played the computer."""

    size: int
    """Of its file, which is read again if that changes."""
    mode: str = ""
    opponent: str = ""
    """An AI, or a campaign's difficulty."""
    won: bool = False
    stock: str = ""
    """The name of its scenario, if that ships with the game."""
    reach: tuple[_Stops, _Stops] = (0, 0)
    """How many stops of a road it reached, and how many there were."""
    drawn: bool = False
    hinted: bool = False
    taken_over: bool = False
    puzzle: str = ""
    """Its key, if it is one."""
    grade: str = ""
    day: date | None = None
    ended: float = 0
    """In seconds since the epoch."""
    game: str = ""
    """The same for any two replays of one game."""

    @property
    def apart(self) -> bool:
        return self.hinted or self.taken_over


class _Header(Struct):
    format: str
    version: int


class _Envelope(_Header):
    games: dict[str, Raw]


def record_path() -> Path:
    return home() / "record.json"


def record_paths() -> tuple[Path, Path]:
    """The second is named by its format, so a newer version leaves it to this one."""
    return record_path(), home() / f"record-{VERSION}.json"


def read_entries(path: Path) -> dict[str, Raw]:
    """By the names of their replays; none if there is no file. Raises `Unreadable`, `Damaged` or `TooNew`."""
    try:
        data = as_utf8(read_limited(path, MOST_BYTES))
        keys = msgspec.json.decode(data, type=dict[str, Raw])
        if all(bytes(it).startswith(b"{") for it in keys.values()):
            return {name: _from_before_the_envelope(name, entry) for name, entry in keys.items()}
        header = msgspec.json.decode(data, type=_Header)
        if header.format != FORMAT or header.version < 1:
            raise Damaged(path, "this is not a record")
        if header.version > VERSION:
            raise TooNew(path, f"it is from a newer version of the game (format {header.version}, not {VERSION})")
        return msgspec.json.decode(data, type=_Envelope).games
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise Unreadable(path, cause_of(error)) from None
    except _MISFITS as error:
        raise Damaged(path, f"the record is damaged: {str(error)[:MOST_CAUSE_LETTERS]}") from None


def write_entries(path: Path, entries: Mapping[str, Raw]) -> None:
    """Raises `OSError`."""
    write_whole(path, msgspec.json.encode(_Envelope(FORMAT, VERSION, dict(entries))) + b"\n")


def feat_in(entry: Raw) -> Feat | None:
    """None for a bad entry, which costs no other."""
    with contextlib.suppress(*_MISFITS):
        return msgspec.json.decode(entry, type=Feat)
    return None


def entry_of(feat: Feat) -> Raw:
    return Raw(msgspec.json.encode(feat))


def _from_before_the_envelope(name: str, entry: Raw) -> Raw:
    """It knew no draws and no dates. Without its size, its replay is read again if that is still there."""
    feat = feat_in(entry)
    return entry_of(msgspec.structs.replace(feat, size=-1, ended=moment_in(name))) if feat else entry
