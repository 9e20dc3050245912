"""`logs/panda3d.log`, for what Panda3D has to say. It prints a page about a missing display; we say it in one line."""

import contextlib
import io
import os
import time
from collections.abc import Iterator
from pathlib import Path

from panda3d.core import Filename, MultiplexStream, Notify

from game.disk import home

_MOST_BYTES = 256 * 1024
_STREAM = MultiplexStream()


def silence() -> None:
    Notify.ptr().set_ostream_ptr(_STREAM, False)


def keep() -> None:
    """Append to the file from now on. If it cannot be written, the game goes on without it."""
    path = home() / "logs" / "panda3d.log"
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.stat().st_size > _MOST_BYTES:
            path.replace(path.with_suffix(".previous.log"))
    with contextlib.suppress(UnicodeError, TypeError):  # Panda3D takes only paths that are valid Unicode
        _STREAM.add_file(Filename.from_os_specific(str(path)))
    note(f"started at {time.strftime('%Y-%m-%d %H:%M:%S')}")


def note(line: str) -> None:
    Notify.write_string(f"hexfall: {line}")
    _STREAM.flush()


@contextlib.contextmanager
def hushed() -> Iterator[None]:
    """Silence standard output, where Ursina prints, and standard error, where the graphics libraries do."""
    with contextlib.ExitStack() as stack:
        stack.enter_context(contextlib.redirect_stdout(io.StringIO()))
        with contextlib.suppress(OSError):  # a program without a console has no such stream
            kept = os.dup(2)
            stack.callback(os.close, kept)
            stack.callback(os.dup2, kept, 2)
            os.dup2(stack.enter_context(Path(os.devnull).open("wb")).fileno(), 2)
        yield
