"""Reads a .po file as editors save it, so that no built file can go stale. A full parser would slow the start."""

import codecs
import re
from dataclasses import dataclass, field

_LINE = re.compile(r'(?:(msgctxt|msgid_plural|msgid|msgstr(?:\[\d+\])?)\s*)?"((?:[^"\\]++|\\.)*+)"')
# Most entries are this simple, and are read in one step.
_PLAIN = re.compile(r'msgid "(?P<msgid>[^"\\\n]+)"\nmsgstr "(?P<msgstr>[^"\\\n]*)"')
_ESCAPE = re.compile(rb"\\(?:([0-7]{1,3})|x([0-9a-fA-F]{1,2})|(.))")
_ESCAPED = {b"n": b"\n", b"t": b"\t", b"r": b"\r", b"a": b"\a", b"b": b"\b", b"f": b"\f", b"v": b"\v"}
_CHARSET = re.compile(rb'"Content-Type:[^\n]*charset=\s*([\w.:-]+)', re.IGNORECASE)


@dataclass(slots=True)
class Entry:
    line: int
    fields: dict[str, str] = field(default_factory=dict)
    """By keyword, such as `msgid` and `msgstr[1]`."""
    fuzzy: bool = False
    bad_line: int | None = None


def decoded(data: bytes) -> str:
    """By its byte order mark, or else by its header. Raises `ValueError`, with the cause and the fix."""
    declared = _CHARSET.search(data)
    charset = declared[1].decode() if declared and declared[1] != b"CHARSET" else "UTF-8"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        charset = "UTF-16"
    elif data.startswith(codecs.BOM_UTF8) or _is_utf_8(data):
        # A text editor that converts a file leaves its header as it was.
        charset = "UTF-8"
    try:
        text = data.decode(charset)
    except (LookupError, UnicodeError):
        raise ValueError(f"it cannot be read as {charset}; save it as UTF-8") from None
    if "\0" in text:
        raise ValueError("it is not readable text; save it as UTF-8")
    return text.lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def entries_of(text: str) -> list[Entry]:
    """Without the obsolete ones, which are comments."""
    reader, number = _Reader(), 1
    for block in text.split("\n\n"):
        if reader.between_entries and (plain := _PLAIN.fullmatch(block)):
            reader.take_whole(Entry(number, plain.groupdict()))
        else:
            for offset, line in enumerate(block.split("\n")):
                reader.take(line.strip(), number + offset)
        number += block.count("\n") + 2
    return reader.entries


class _Reader:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self._keyword, self._fuzzy = "", False

    @property
    def between_entries(self) -> bool:
        return self._keyword.startswith("msgstr") and not self._fuzzy

    def take_whole(self, entry: Entry) -> None:
        self.entries.append(entry)
        self._keyword = "msgstr"

    def take(self, line: str, number: int) -> None:
        if line.startswith("#~"):  # The flags of an obsolete entry end with it.
            self._fuzzy = False
        elif line.startswith("#,"):
            self._fuzzy |= "fuzzy" in line
        elif line and line[0] != "#":
            if not self.entries or self._begins_entry(line):
                self.entries.append(Entry(number, fuzzy=self._fuzzy))
                self._keyword, self._fuzzy = "", False
            self._add(self.entries[-1], line, number)

    def _begins_entry(self, line: str) -> bool:
        if line.startswith("msgid"):
            return self._keyword != "msgctxt" and not line.startswith("msgid_plural")
        return line.startswith("msgctxt")

    def _add(self, entry: Entry, line: str, number: int) -> None:
        found = _LINE.fullmatch(line)
        if not found or not (found[1] or self._keyword) or found[1] in entry.fields:
            entry.bad_line = entry.bad_line or number
            return
        self._keyword, part = found[1] or self._keyword, found[2]
        try:
            part = _ESCAPE.sub(_unescaped, part.encode()).decode() if "\\" in part else part
        except ValueError:
            entry.bad_line = entry.bad_line or number
        entry.fields[self._keyword] = entry.fields.get(self._keyword, "") + part


def _unescaped(escape: re.Match[bytes]) -> bytes:
    """A number stands for a byte of UTF-8."""
    octal, hexadecimal, letter = escape.groups()
    return _ESCAPED.get(letter, letter) if letter else bytes([int(octal, 8) if octal else int(hexadecimal, 16)])


def _is_utf_8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeError:
        return False
    return True
