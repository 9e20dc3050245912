"""One of the player's files, read as far as it can be without the others."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.content.additions import Additions, holds_content
from game.content.errors import ContentError, Note
from game.content.reader import convert, parse, read_text

_SECTION = rf"^\W*(?:{'|'.join(Additions.__struct_fields__)})\s*[.\]]"
_CONTENT = re.compile(_SECTION, re.MULTILINE | re.IGNORECASE)
_SCENARIO = re.compile(r"^\W*(?:(?:mode|units)\W*=|units\s*\]\])", re.MULTILINE | re.IGNORECASE)


@dataclass
class Document:
    """It has `additions` if it is a sound content file, and a `problem` if it is faulty; else it may be a scenario."""

    path: Path
    text: str = ""
    table: dict[str, Any] = field(default_factory=dict)
    additions: Additions | None = None
    problem: ContentError | None = None
    notes: list[Note] = field(default_factory=list)

    @property
    def may_be_content(self) -> bool:
        """A faulty file is judged by the look of its text."""
        return bool(self.additions or (self.problem and not _SCENARIO.search(self.text)))

    @property
    def looks_like_ours(self) -> bool:
        """As a pack's read-me, or another program's TOML, does not."""
        return bool(self.additions or _CONTENT.search(self.text) or _SCENARIO.search(self.text))

    def defines(self, name: str) -> bool:
        """Whether it has an entry of this name, or a tile with this letter."""
        entry, letter = rf"{_SECTION}\W*{re.escape(name)}\b", rf"\bletter\s*=\s*[\"'](?-i:{re.escape(name)})[\"']"
        return bool(re.search(f"{entry}|{letter}", self.text, re.MULTILINE | re.IGNORECASE))


def read_document(path: Path) -> Document:
    document = Document(path)
    try:
        document.text = read_text(path, document.notes)
        document.table = parse(document.text, path)
        if holds_content(document.table):
            document.additions = convert(document.table, Additions, path)
    except ContentError as problem:
        document.problem = problem
    return document
