"""The text of a file, whichever way an editor saved it."""

import codecs
import re
import unicodedata
from pathlib import Path

from game.content.errors import ContentError

# The UTF-32 marks come first, since the little-endian one begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_END_OF_FILE = "\x1a"


def text_of(data: bytes, file: Path) -> str:
    """A file's text, with plain newlines, composed accents and no byte order mark."""
    encoding = _encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise ContentError(file, "this is not readable text; save the file as UTF-8", line=line) from None
    return unicodedata.normalize("NFC", re.sub(r"\r\r?\n|\r", "\n", text).lstrip("\ufeff").removesuffix(_END_OF_FILE))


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
