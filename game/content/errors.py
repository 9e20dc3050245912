"""How a fault in a file is told: where it is, what it is, and what was probably meant."""

import difflib
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from systems.refusal import Refused

Place = tuple[str | int, ...]
"""The keys and list indices that lead to a value."""

MOST_SHOWN_LETTERS = 60
MOST_LISTED_NAMES = 12
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}


class ContentError(Refused):
    """Reads `file:line: entry: cause` on one line, without the parts that are not known."""

    def __init__(self, file: Path | str, cause: str, *, line: int | None = None, entry: str = "") -> None:
        self.file, self.line, self.entry, self.cause = file, line, printable(entry), printable(cause)
        where = printable(f"{file}:{line}" if line else str(file))
        super().__init__("bad_content", ": ".join(part for part in (where, self.entry, self.cause) if part))


def printable(text: str) -> str:
    """Spells out control characters, so that a file cannot steer a terminal or forge a line of a report."""
    return "".join(ascii(sign)[1:-1] if unicodedata.category(sign) in _UNPRINTABLE else sign for sign in text)


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def quoted(text: str) -> str:
    return repr(text if len(text) <= MOST_SHOWN_LETTERS else text[:MOST_SHOWN_LETTERS] + "...")


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """Such as `unknown kind 'solider'; did you mean 'soldier'?`"""
    names = list(known)
    if likely := difflib.get_close_matches(word[:MOST_SHOWN_LETTERS].strip().lower(), names, n=1):
        advice = f"; did you mean {likely[0]!r}?"
    elif names:
        advice = f"; try {', '.join(names[:MOST_LISTED_NAMES])}{', ...' * (len(names) > MOST_LISTED_NAMES)}"
    else:
        advice = ""
    return f"unknown {what} {quoted(word)}{advice}"
