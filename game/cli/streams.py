"""Standard streams that outlive their reader, so that a closed pipe or a full disk stops no work halfway."""

import errno
import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from typing import Any

from game.disk import cause_of

# Windows reports a closed pipe as an invalid argument.
_READER_GONE = (errno.EPIPE, errno.EINVAL, errno.ECONNRESET)


class Outlet:
    """A stream that keeps its first error as `failure` instead of raising it, and takes no more after it."""

    def __init__(self, stream: Any, errors: list[OSError]) -> None:
        self._stream, self._errors = stream, errors

    def write(self, data: Any) -> int:
        self._try(lambda: self._stream.write(data))
        return len(data)

    def flush(self) -> None:
        self._try(self._stream.flush)

    @property
    def buffer(self) -> "Outlet":
        return Outlet(self._stream.buffer, self._errors)

    @property
    def failure(self) -> OSError | None:
        return self._errors[0] if self._errors else None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def _try(self, step: Callable[[], object]) -> None:
        if self._errors:
            return
        try:
            step()
        except OSError as error:
            self._errors.append(error)
            # Python flushes what is left as it exits, and would complain of it there.
            with suppress(OSError, ValueError), Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), self._stream.fileno())


@contextmanager
def guarded() -> Iterator[Outlet]:
    """Put outlets in the place of standard output and error. Yields the first."""
    output, errors = _outlet(sys.stdout), _outlet(sys.stderr)
    with redirect_stdout(output), redirect_stderr(errors):
        try:
            yield output
        finally:
            output.flush()
            if output.failure and output.failure.errno not in _READER_GONE:
                print(f"hexfall: cannot write the output: {cause_of(output.failure)}", file=errors)
            errors.flush()


def output_is_lost() -> bool:
    return isinstance(sys.stdout, Outlet) and sys.stdout.failure is not None


def warn(text: object) -> None:
    print(f"hexfall: warning: {text}", file=sys.stderr)


def _outlet(stream: Any) -> Any:
    if stream is None:  # closed by the shell, or a program without a console
        stream = Path(os.devnull).open("w")  # noqa: SIM115
    if isinstance(stream, io.TextIOWrapper):
        # A Windows console or pipe may lack a sign or a letter; that must not end the run.
        stream.reconfigure(errors="replace")
    return Outlet(stream, [])
