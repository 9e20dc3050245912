"""The system's font files, for letters that our own lack."""

import os
import subprocess
import sys
from functools import cache
from pathlib import Path

# Text faces come before those of symbols, and Chinese before Japanese, whose fonts lack many of its signs.
_WINDOWS = (
    "segoeui.ttf", "msyh.ttc", "msjh.ttc", "YuGothM.ttc", "malgun.ttf", "simsun.ttc", "msgothic.ttc", "Nirmala.ttf",
    "Nirmala.ttc", "LeelawUI.ttf", "ebrima.ttf", "gadugi.ttf", "mmrtext.ttf", "himalaya.ttf", "seguisym.ttf",
    "seguiemj.ttf", "arial.ttf",
)  # fmt: skip
_MAC = ("Supplemental/Arial Unicode.ttf", "Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc", "Apple Symbols.ttf")


def candidates(letter: str) -> list[Path]:
    """Files that may have this letter, the best first."""
    if sys.platform == "win32":
        paths = [Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts", name) for name in _WINDOWS]
    elif sys.platform == "darwin":
        paths = [Path("/System/Library/Fonts", name) for name in _MAC]
    else:
        paths = [path for path, ranges in _fontconfig() if _covers(ranges, ord(letter))]
    return [path for path in paths if path.is_file()]


@cache
def _fontconfig() -> list[tuple[Path, list[str]]]:
    """The outline fonts that add letters to the usual sans-serif, each with its ranges of code points."""
    command = ["fc-match", "--sort", "--format", "%{outline}\t%{color}\t%{file}\t%{charset}\n", "sans-serif"]
    try:
        lines = subprocess.run(command, capture_output=True, timeout=5).stdout.decode(errors="replace").splitlines()
    except (OSError, subprocess.TimeoutExpired):
        return []
    fonts = [line.split("\t")[2:] for line in lines if line.startswith("True\tFalse\t")]
    return [(Path(font[0]), font[-1].split()) for font in fonts]


def _covers(ranges: list[str], code: int) -> bool:
    ends = (one.split("-") for one in ranges)
    return any(int(pair[0], 16) <= code <= int(pair[-1], 16) for pair in ends)
