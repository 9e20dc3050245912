"""Slow work on a thread, such as an AI's decision, so that the window stays live."""

import contextlib
import os
import sys
import threading
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")

_LOW_PRIORITY = 10


class Task(Generic[T]):
    """It uses a thread, since a process is awkward in a frozen build. The work must touch no match."""

    def __init__(self, work: Callable[[], T], name: str) -> None:
        self._outcome: T | Exception
        self._done = threading.Event()
        threading.Thread(target=self._run, args=(work,), name=name, daemon=True).start()

    @property
    def done(self) -> bool:
        return self._done.is_set()

    def result(self) -> T:
        """It waits, and raises whatever the work raised."""
        self._done.wait()
        if isinstance(self._outcome, Exception):
            raise self._outcome
        return self._outcome

    def _run(self, work: Callable[[], T]) -> None:
        if sys.platform == "linux":
            # Where the processor also draws the frames, they come first.
            with contextlib.suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), _LOW_PRIORITY)
        try:
            self._outcome = work()
        except Exception as error:
            self._outcome = error
        self._done.set()
