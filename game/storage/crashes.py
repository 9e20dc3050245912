"""The log of unexpected errors."""

import platform
import traceback
from pathlib import Path

from game.disk import home
from game.storage.files import stamp, write_whole


def log_error(error: BaseException) -> Path | None:
    """Write the traceback to a log. Returns its path, or `None` if it could not be written."""
    path = home() / "logs" / f"error-{stamp()}.log"
    report = f"Python {platform.python_version()} on {platform.system()}\n" + "".join(traceback.format_exception(error))
    try:
        write_whole(path, report.encode(errors="replace"))
    except OSError:
        return None
    return path
