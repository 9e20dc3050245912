"""How a fault in a file is told: where it is, what it is, and what was probably meant."""

import unicodedata
from pathlib import Path

from systems.refusal import Refused

_UNPRINTABLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}


class ContentError(Refused):
    """Reads `file:line: entry: cause` on one line, without the parts that are not known."""

    def __init__(self, file: Path | str, cause: str, *, line: int | None = None, entry: str = "") -> None:
        self.file, self.line, self.entry, self.cause = file, line, printable(entry), printable(cause)
        self.fault = ": ".join(part for part in (self.entry, self.cause) if part)
        where = printable(f"{file}:{line}" if line else str(file))
        super().__init__("bad_content", f"{where}: {self.fault}")


def printable(text: str) -> str:
    """Spells out control characters, so that a file cannot steer a terminal or forge a line of a report."""
    return "".join(ascii(sign)[1:-1] if unicodedata.category(sign) in _UNPRINTABLE else sign for sign in text)


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))
