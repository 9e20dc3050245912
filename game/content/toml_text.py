"""What `tomllib` does not do: forgive a word processor, bound the nesting, and say on which line a value stands."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from game.content.errors import ContentError, Place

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
_STRAIGHT = str.maketrans("“”„‘’‚", "\"\"\"'''")

Token = tuple[str, str, int]
"""Its kind, its text and its line."""


def mended(text: str, file: Path) -> str:
    """The same lines with straight quotes and plain spaces; what is inside a string stays as it is."""
    pieces = []
    depth = dots = 0
    for kind, piece, line in _tokens(text):
        if kind == "curly":
            piece = _straightened(piece)
        elif kind == "string" and piece[0] == '"' != piece[-1]:
            piece = re.sub("[“”](?=[^“”]*+$)", '"', piece)
        elif kind == "space":
            piece = " "
        elif kind == "word" and piece.lower() in ("true", "false"):
            piece = piece.lower()
        elif kind == "sign":
            depth += (piece in "[{") - (piece in "]}")
            dots = dots + 1 if piece == "." else 0
            if max(depth, dots) > MOST_DEPTH:
                raise ContentError(file, f"it is nested deeper than the limit of {MOST_DEPTH} levels", line=line)
        pieces.append(piece)
    return "".join(pieces)


def lines_of(text: str) -> dict[Place, int]:
    """The line on which each table, key and list item of a sound TOML text begins."""
    return _Outline(text).lines


def _straightened(piece: str) -> str:
    opening, inner, closing = piece[0].translate(_STRAIGHT), piece[1:-1], piece[1:][-1:].translate(_STRAIGHT)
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
        self._ahead = [(piece, line) for kind, piece, line in _tokens(text) if kind not in ("comment", "space")]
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
            piece, line = self._ahead.pop()
            place = (*place, tomllib.loads(f"key = {piece}")["key"] if piece[0] in "\"'" else piece)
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
