"""The chronicle's folder. Each run is a file that is written once, so that no copy of the game can lose another's."""

import os
from pathlib import Path

import msgspec
from msgspec import Struct

from components.chronicle import Run
from game.disk import cause_of, home, read_limited
from game.storage.files import as_utf8, set_aside, write_whole
from game.storage.save_errors import MOST_CAUSE_LETTERS, Damaged, TooNew, Unreadable

FORMAT, VERSION = "hexfall-chronicle", 1
MOST_BYTES = 1024 * 1024


class _Header(Struct):
    format: str
    version: int


class _Page(_Header):
    run: Run


def chronicle_folder() -> Path:
    return home() / "chronicle"


def read_run(path: Path) -> Run:
    """Raises `Unreadable`, `Damaged` or `TooNew`. Keys that it does not know are passed over."""
    try:
        data = as_utf8(read_limited(path, MOST_BYTES))
        header = msgspec.json.decode(data, type=_Header)
        if header.format != FORMAT or header.version < 1:
            raise Damaged(path, "this is not an entry of the chronicle")
        if header.version > VERSION:
            raise TooNew(path, f"it is from a newer version of the game (format {header.version}, not {VERSION})")
        return msgspec.json.decode(data, type=_Page).run
    except OSError as error:
        raise Unreadable(path, cause_of(error)) from None
    except (ValueError, RecursionError, msgspec.MsgspecError) as error:
        raise Damaged(path, f"the entry is damaged: {str(error)[:MOST_CAUSE_LETTERS]}") from None


def write_run(run: Run) -> None:
    """Write its file unless there is one. A damaged one is set aside first. Raises `OSError`."""
    path = chronicle_folder() / f"{run.key}.json"
    if os.path.lexists(path):
        try:
            read_run(path)
            return
        except (TooNew, Unreadable):
            return
        except Damaged:
            if not set_aside(path):
                raise OSError(f"{path.name} is damaged and cannot be set aside") from None
    write_whole(path, msgspec.json.format(msgspec.json.encode(_Page(FORMAT, VERSION, run)), indent=1) + b"\n")


def fits(run: Run) -> bool:
    """Whether it would be read again. One from a save that was edited by hand may not."""
    try:
        plain = msgspec.json.encode(run)
        return msgspec.json.decode(plain, type=Run) == run
    except (ValueError, OverflowError, msgspec.MsgspecError):
        return False
