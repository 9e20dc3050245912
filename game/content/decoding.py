"""The text of a file, whichever way an editor saved it."""

import codecs
import re
import unicodedata
from pathlib import Path

from game.content.errors import ContentError, Note
from game.locale import N_
from systems.spelling import MOST_SHOWN_LETTERS

# The UTF-32 marks come first, since the little-endian one begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_END_OF_FILE = "\x1a"
_GUESSES = {"cp1250": "Windows-1250", "utf-16-le": "UTF-16", "utf-16-be": "UTF-16"}
_GUESSED = N_("It is not UTF-8, and was read as {encoding} by a guess. Save it as UTF-8.")
_GUESSED_WORD = N_(
    "It is not UTF-8, and was read as {encoding} by a guess, which gives “{word}”. Save it as UTF-8 to be sure of its "
    "letters."
)


def text_of(data: bytes, file: Path, notes: list[Note]) -> str:
    """A file's text, with plain newlines, composed accents and no byte order mark. A guess is added to `notes`."""
    encoding = _encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise ContentError(file, "this is not readable text; save the file as UTF-8", line=line) from None
    text = unicodedata.normalize("NFC", re.sub(r"\r\r?\n|\r", "\n", text).lstrip("\ufeff").removesuffix(_END_OF_FILE))
    if encoding in _GUESSES:
        notes.append(_guess(text, file, encoding))
    return text


def _guess(text: str, file: Path, encoding: str) -> Note:
    """It shows a word to judge by: if there is one, a word that Western Europe's code page would spell otherwise."""
    words = [found for found in re.finditer(r'[^\s"=,.]+', text) if not found[0].isascii()]
    if encoding != "cp1250" or not words:
        return Note(file, _GUESSED, {"encoding": _GUESSES[encoding]})
    word = next(
        (it for it in words if it[0].encode(encoding, "replace").decode("cp1252", "replace") != it[0]), words[0]
    )
    values = {"encoding": _GUESSES[encoding], "word": word[0][:MOST_SHOWN_LETTERS]}
    return Note(file, _GUESSED_WORD, values, text.count("\n", 0, word.start()) + 1)


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    if 0 in data[:2]:
        return "utf-16-le" if data[0] else "utf-16-be"
    # UTF-8 with a stray byte must be refused: as Windows-1250 it would load with every accent garbled.
    text = data.decode("utf-8", "replace")
    misread = text.count("\ufffd") - data.count("\ufffd".encode())
    well_read = len(text) - len(text.encode("ascii", "ignore")) - misread
    return "cp1250" if misread > well_read else "utf-8"
