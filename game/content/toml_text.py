"""What `tomllib` does not do: forgive a word processor, bound the nesting, and say on which line a value stands."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from game.content.errors import ContentError
from systems.refusal import Place

MOST_DEPTH = 16

# A string that is never closed is one token too, so that no input makes the scan start over.
_TOKEN = re.compile(
    r"""(?P<comment>\#[^\n]*)
    |(?P<string>"{3}(?:\\[\s\S]|[^\\])*?(?:"{3,5}|\\?\Z) | '{3}[\s\S]*?(?:'{3,5}|\Z)
        | "(?:\\.|[^"\\\n])*+"? | '[^'\n]*+'?)
    |(?P<curly>[“”„][^“”"\n]*+[“”"]? | [‘’‚](?:[^‘’'\n]|’(?=\w))*+[‘’']?)
    |(?P<space>(?:[^\S\n]|[\u200b\ufeff])+)
    |(?P<word>[\w+:-]+)
    |(?P<sign>[\s\S])""",
    re.VERBOSE,
)
# What comes along when a file is copied from a forum or a chat.
_FENCED = re.compile(r"\A(\s*+)```\w*[^\S\n]*(\n.*\n)[^\S\n]*+```\s*\Z", re.DOTALL)
_STRAIGHT = str.maketrans("“”„‘’‚", "\"\"\"'''")

Token = tuple[str, str, int]
"""Its kind, its text and its line."""


def mended(text: str, file: Path) -> str:
    """The same lines with straight quotes and plain spaces; what is inside a string stays as it is."""
    parts = []
    depth = dots = 0
    for kind, part, line in _tokens(_FENCED.sub(r"\1\2", text)):
        if kind == "curly":
            part = _straightened(part)
        elif kind == "string" and part[0] == '"' != part[-1]:
            part = re.sub("[“”](?=[^“”]*+$)", '"', part)
        elif kind == "space":
            part = " "
        elif kind == "word" and part.lower() in ("true", "false"):
            part = part.lower()
        elif kind == "sign":
            depth += (part in "[{") - (part in "]}")
            dots = dots + 1 if part == "." else 0
            if max(depth, dots) > MOST_DEPTH:
                raise ContentError(file, f"it is nested deeper than the limit of {MOST_DEPTH} levels", line=line)
        parts.append(part)
    return "".join(parts)


def lines_of(text: str) -> dict[Place, int]:
    """The line on which each table, key and list item of a sound TOML text begins."""
    return _Outline(text).lines


def _straightened(part: str) -> str:
    opening, inner, closing = part[0].translate(_STRAIGHT), part[1:-1], part[1:][-1:].translate(_STRAIGHT)
    if opening == closing == "'" and '"' not in inner and "\\" not in inner:
        return f'"{inner}"'
    return opening + inner + closing


def _tokens(text: str) -> Iterator[Token]:
    line = 1
    for found in _TOKEN.finditer(text):
        yield found.lastgroup or "", found[0], line
        line += found[0].count("\n")


class _Outline:
    def __init__(self, text: str) -> None:
        self.lines: dict[Place, int] = {}
        self._lengths: Counter[Place] = Counter()
        self._ahead = [(part, line) for kind, part, line in _tokens(text) if kind not in ("comment", "space")]
        self._ahead.reverse()
        table: Place = ()
        while self._ahead:
            if self._take("["):
                table = self._header()
            elif not self._take("\n"):
                self._pair(table)

    def _take(self, *signs: str) -> bool:
        found = bool(self._ahead) and self._ahead[-1][0] in signs
        if found:
            self._ahead.pop()
        return found

    def _header(self) -> Place:
        is_list, line = self._take("["), self._ahead[-1][1]
        place = self._key((), "]")
        if is_list:
            self._take("]")
            self._lengths[place] += 1
            place = (*place, self._lengths[place] - 1)
            self.lines[place] = line
        return place

    def _key(self, place: Place, end: str) -> Place:
        while not self._take(end):
            if self._take("."):
                continue
            if place in self._lengths:
                place = (*place, self._lengths[place] - 1)
            part, line = self._ahead.pop()
            place = (*place, tomllib.loads(f"key = {part}")["key"] if part[0] in "\"'" else part)
            self.lines.setdefault(place, line)
        return place

    def _pair(self, table: Place) -> None:
        self._value(self._key(table, "="))

    def _value(self, place: Place) -> None:
        if self._take("{"):
            while not self._take("}"):
                if not self._take(",", "\n"):
                    self._pair(place)
        elif self._take("["):
            index = 0
            while not self._take("]"):
                if not self._take(",", "\n"):
                    self.lines[*place, index] = self._ahead[-1][1]
                    self._value((*place, index))
                    index += 1
        else:
            while self._ahead and self._ahead[-1][0] not in (",", "\n", "]", "}"):
                self._ahead.pop()
