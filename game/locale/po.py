"""Reads a .po file as editors save it, so that no built file can go stale. A full parser would slow the start."""

import codecs
import re
from dataclasses import dataclass, field

_LINE = re.compile(r'(?:(msgctxt|msgid_plural|msgid|msgstr(?:\[\d+\])?)\s*)?"((?:[^"\\]++|\\.)*+)"')
_ESCAPE = re.compile(r"\\(.)")
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "a": "\a", "b": "\b", "f": "\f", "v": "\v"}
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
    entries: list[Entry] = []
    entry, keyword, fuzzy = Entry(1), "", False
    for number, line in enumerate(text.split("\n"), 1):
        if not (line := line.strip()):
            continue
        if line[0] == "#":
            # The flags of an obsolete entry end with it.
            fuzzy = not line.startswith("#~") and (fuzzy or (line.startswith("#,") and "fuzzy" in line))
            continue
        if not entries or (line.startswith(("msgctxt", "msgid")) and not _goes_on(keyword, line)):
            entries.append(entry := Entry(number, fuzzy=fuzzy))
            keyword, fuzzy = "", False
        found = _LINE.fullmatch(line)
        if not found or not (found[1] or keyword) or found[1] in entry.fields:
            entry.bad_line = entry.bad_line or number
            continue
        keyword, part = found[1] or keyword, found[2]
        if "\\" in part:
            part = _ESCAPE.sub(lambda escape: _ESCAPED.get(escape[1], escape[1]), part)
        entry.fields[keyword] = entry.fields.get(keyword, "") + part
    return entries


def _goes_on(keyword: str, line: str) -> bool:
    return line.startswith("msgid_plural") or (keyword == "msgctxt" and line.startswith("msgid"))


def _is_utf_8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeError:
        return False
    return True
