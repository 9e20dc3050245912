"""Which font file draws each letter: the face's own, else the body font, else one of the system's."""

import errno
import re
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Literal

from panda3d.core import DynamicTextFont, Filename

from game.assets import ASSETS
from game.hud import system_fonts

Face = Literal["body", "bold", "title"]

_REGULAR, _SEMIBOLD, _TITLE = (
    ASSETS / "fonts" / name for name in ("SourceSans3-Regular.ttf", "SourceSans3-SemiBold.ttf", "Cinzel-Bold.ttf")
)
_NO_LETTER = 0x10FFFF
_FILES = {"body": (_REGULAR,), "bold": (_SEMIBOLD,), "title": (_TITLE, _SEMIBOLD)}


@lru_cache(maxsize=8192)
def runs(line: str, face: Face) -> tuple[tuple[Path, str], ...]:
    """The line in parts, each with the file that draws it."""
    if line.isascii():
        return ((_FILES[face][0], line),)
    files = [file for word in re.split("( )", line) for file in _files_for(word, face)]
    parts = groupby(zip(files, line, strict=True), key=lambda pair: pair[0])
    return tuple((file, "".join(letter for _, letter in part)) for file, part in parts)


def _files_for(word: str, face: Face) -> list[Path]:
    """A word stays in one font where it can: the title font has Ω, but no other Greek."""
    for file in _FILES[face]:
        if all(_has(file, letter) for letter in word):
            return [file] * len(word)
    return [_file_for(letter, face) for letter in word]


@lru_cache(maxsize=8192)
def _file_for(letter: str, face: Face) -> Path:
    """A letter that no font has is left to the face's own, which draws a box."""
    own = next((file for file in _FILES[face] if _has(file, letter)), None)
    return own or next((file for file in system_fonts.candidates(letter) if _has(file, letter)), _FILES[face][0])


@lru_cache(maxsize=8192)
def _has(file: Path, letter: str) -> bool:
    # `TextNode.has_character` would do, but on Windows it takes no letter beyond U+FFFF.
    font = loaded(file)
    return font.is_valid() and (letter.isspace() or font.get_glyph(ord(letter)) != font.get_glyph(_NO_LETTER))


@cache
def loaded(file: Path) -> DynamicTextFont:
    """Each file is read once, since a Chinese font is some 20 MB. Copies of the font share that."""
    font = DynamicTextFont(Filename.from_os_specific(str(file)))
    if not font.is_valid() and file in (_REGULAR, _SEMIBOLD, _TITLE):
        raise OSError(errno.EIO, "the game's font cannot be read", str(file))
    font.set_pixels_per_unit(4)  # asking for a letter draws it
    return font
