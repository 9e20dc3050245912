"""Lets an AI decide on a thread, so that the window stays live."""

import contextlib
import os
import sys
import threading

from components.messages import Action
from game.match.request import Request

_LOW_PRIORITY = 10


class Decision:
    """An AI's decision under way. It uses a thread, since a process is awkward in a frozen build."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self._outcome: Action | Exception
        self._done = threading.Event()
        threading.Thread(target=self._think, name="decision", daemon=True).start()

    @property
    def done(self) -> bool:
        return self._done.is_set()

    @property
    def action(self) -> Action:
        """Raises whatever the AI raised."""
        self._done.wait()
        if isinstance(self._outcome, Exception):
            raise self._outcome
        return self._outcome

    def cancel(self) -> None:
        self.request.budget.cancelled = True

    def _think(self) -> None:
        if sys.platform == "linux":
            # Where the processor also draws the frames, they come first.
            with contextlib.suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), _LOW_PRIORITY)
        try:
            self._outcome = self.request.decide()
        except Exception as error:
            self._outcome = error
        self._done.set()
