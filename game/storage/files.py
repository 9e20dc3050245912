"""Writing files so that no crash leaves half of one, and setting damaged ones aside."""

import codecs
import contextlib
import os
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from game.disk import patiently

STAMP_FORMAT = "%Y%m%d-%H%M%S-%f"
STAMP_PATTERN = r"\d{8}-\d{6}-\d{6}"


def write_whole(path: Path, data: bytes, *, keep_old_as: Path | None = None, durable: bool = True) -> None:
    """Write a new file beside `path`, then rename it into place."""
    with drafted(path, data, durable=durable) as draft:
        put_in_place(draft, path, keep_old_as)


@contextlib.contextmanager
def drafted(path: Path, data: bytes, *, durable: bool = True) -> Iterator[Path]:
    """Yield a new file beside `path`, whole. It is deleted afterwards unless it has been put in place."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        yield draft
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def put_in_place(draft: Path, path: Path, keep_old_as: Path | None = None) -> None:
    # The new file matters more than either of these.
    if os.name == "posix":
        with contextlib.suppress(OSError):
            draft.chmod(path.stat().st_mode)
    if keep_old_as:
        with contextlib.suppress(OSError):
            path.replace(keep_old_as)
    patiently(lambda: draft.replace(path))


def as_utf8(data: bytes) -> bytes:
    """The bytes as UTF-8 without a byte order mark, so that JSON saved by a text editor still opens."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16").encode()
    return data.removeprefix(codecs.BOM_UTF8)


def stamp() -> str:
    """The present moment as a part of a file's name; later ones sort after earlier ones."""
    return datetime.now(UTC).strftime(STAMP_FORMAT)


def moment_in(name: str) -> float:
    """Of the stamp in a file's name, in seconds since the epoch; 0 if it has none."""
    with contextlib.suppress(ValueError):
        if found := re.search(STAMP_PATTERN, name):
            return datetime.strptime(found[0], STAMP_FORMAT).replace(tzinfo=UTC).timestamp()
    return 0


def set_aside(path: Path) -> Path | None:
    """Rename a damaged file so that nothing reads or overwrites it; `None` if the disk will not allow that."""
    try:
        return path.replace(path.with_name(f"{path.name}.damaged-{stamp()}"))
    except OSError:
        return None
