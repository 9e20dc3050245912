"""The system's clipboard. Panda3D has none, and on Linux pyperclip needs a program that few have installed."""

import sys
from typing import Any


def copy(text: str) -> bool:
    """Returns whether it worked."""
    try:
        _system().copy(text)
    except (ImportError, OSError, RuntimeError):
        return False
    return True


def paste() -> str | None:
    """None if it cannot be read."""
    try:
        return str(_system().paste())
    except (ImportError, OSError, RuntimeError):
        return None


def _system() -> Any:
    if sys.platform == "linux":
        from game.scene import x11_clipboard

        return x11_clipboard
    import pyperclip  # type: ignore[import-untyped]

    return pyperclip
