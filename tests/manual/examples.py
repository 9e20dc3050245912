"""Finds the examples in the README and the manual, so that a new one cannot go untested."""

import re
import textwrap
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$|(?<=\n\n)((?: {4}[^\n]*\n)+)", re.MULTILINE | re.DOTALL)
_COMMAND = re.compile(r"(?:hexfall|python3?|py|pytest|pip)(?: |$)|\.venv|\.ci/")


class Example(NamedTuple):
    page: str
    heading: str
    kind: str
    """`command`, `json`, the language of a fenced block, or `text` for any other block."""
    text: str

    def __str__(self):
        return f"{self.page}: {self.text.strip().splitlines()[0][:60]}"


def examples(*kinds):
    return [it for page in PAGES for it in dict.fromkeys(_examples_in(page)) if not kinds or it.kind in kinds]


def _examples_in(page):
    text = page.read_text("utf-8")

    def example(found, kind, body):
        return Example(page.name, re.findall(r"^#+ (.*)", text[: found.start()], re.MULTILINE)[-1], kind, body)

    for found in _BLOCK.finditer(text):
        body = found[2] or textwrap.dedent(found[3])
        if _COMMAND.match(body):
            yield from (example(found, "command", it.strip()) for it in re.split(r"&&|\n", body.strip()))
        else:
            yield example(found, found[1] or "text", body)
    for found in re.finditer(r"`([^`]+)`", _BLOCK.sub(lambda block: " " * len(block[0]), text)):
        body = " ".join(found[1].split())
        if _COMMAND.match(body):
            yield example(found, "command", body)
        elif body.startswith('{"'):
            yield example(found, "json", body)
