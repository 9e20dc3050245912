"""How a fault in a file is told: where it is, what it is, and what was probably meant."""

import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import field
from pathlib import Path

from msgspec import Struct

from systems.refusal import Refused

_UNPRINTABLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}


class ContentError(Refused):
    """Reads `file:line: entry: cause` on one line, without the parts that are not known."""

    def __init__(self, file: Path | str, cause: str, *, line: int | None = None, entry: str = "") -> None:
        self.file, self.line, self.entry, self.cause = file, line, printable(entry), printable(cause)
        self.fault = ": ".join(part for part in (self.entry, self.cause) if part)
        super().__init__("bad_content", f"{_place(file, line)}: {self.fault}")


class Note(Struct, frozen=True):
    """What is no fault, but should be known of a file: that it was passed over, or read by a guess."""

    file: Path
    message: str
    """English, and in the catalogues; `values` fill it in."""
    values: Mapping[str, object] = field(default_factory=dict)
    line: int | None = None

    def text(self, translate: Callable[[str], str] = str) -> str:
        return printable(translate(self.message).format_map(self.values))

    @property
    def place(self) -> str:
        return _place(self.file, self.line)

    def __str__(self) -> str:
        return f"{self.place}: {self.text()}"


def printable(text: str) -> str:
    """Spells out control characters, so that a file cannot steer a terminal or forge a line of a report."""
    return "".join(ascii(sign)[1:-1] if unicodedata.category(sign) in _UNPRINTABLE else sign for sign in text)


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def _place(file: Path | str, line: int | None) -> str:
    return printable(f"{file}:{line}" if line else str(file))
