"""A bundle has no Python beside it, so `multiprocessing` starts its child processes as the game itself."""

import re
import sys

_TRACKER = re.compile(r"from multiprocessing\.resource_tracker import main;\s*main\((\d+)\)")


def serve_if_child() -> None:
    """If this process was started as such a child, do its work and exit."""
    if sys.argv[1:2] == ["--multiprocessing-fork"]:
        # Before Python 3.14, `multiprocessing.freeze_support` does this on Windows only.
        from multiprocessing.spawn import freeze_support

        freeze_support()
    elif sys.argv[-2:-1] == ["-c"] and (asked := _TRACKER.fullmatch(sys.argv[-1])):
        from multiprocessing import resource_tracker

        resource_tracker.main(int(asked[1]))
        sys.exit()
