"""Reads TOML as people really save it, into typed data or into an error that names the place and the cause."""

import re
import tomllib
from pathlib import Path
from typing import Any, TypeVar, overload

import msgspec

from game.content.decoding import text_of
from game.content.errors import ContentError, Note
from game.content.fitting import Misfit, fitted, folded
from game.content.toml_text import lines_of, mended
from game.disk import cause_of, read_limited
from systems.refusal import Place
from systems.spelling import MOST_SHOWN_LETTERS, quoted

MOST_BYTES = 256 * 1024

T = TypeVar("T")
Source = Path | str
"""The file that a table was read from, or a word for where else it came from."""


def read_table(path: Path) -> dict[str, Any]:
    return parse(read_text(path, []), path)


@overload
def convert(table: Any, target: type[T], source: Source, at: Place = (), *, exact: bool = False) -> T: ...
@overload
def convert(table: Any, target: Any, source: Source, at: Place = (), *, exact: bool = False) -> Any: ...
def convert(table: Any, target: Any, source: Source, at: Place = (), *, exact: bool = False) -> Any:
    """`at` is where the table stands in its source. With `exact`, keys and words must be spelt as the type has them."""
    try:
        return msgspec.convert(fitted(table, target, at, exact=exact), target, str_keys=True)
    except Misfit as misfit:
        raise error_at(source, misfit.place, misfit.cause) from None
    except msgspec.ValidationError as error:
        # The fitter knows every constraint that our types use, so this is only a net under it.
        raise error_at(source, at, str(error)) from None


def error_at(source: Source, place: Place, cause: str) -> ContentError:
    """The error for a fault at this place, such as `("units", 2, "kind")`, with its line if the source is a file."""
    entry = "".join(
        f"[{step + 1 if isinstance(source, Path) else step}]"
        if isinstance(step, int)
        else f".{step[:MOST_SHOWN_LETTERS]}"
        for step in place
    )
    line = _line_of(source, place) if isinstance(source, Path) else None
    return ContentError(source, cause, line=line, entry=entry.removeprefix("."))


def read_text(path: Path, notes: list[Note]) -> str:
    """The text, mended for `parse`. What had to be guessed is added to `notes`."""
    try:
        data = read_limited(path, MOST_BYTES)
    except (OSError, ValueError) as error:
        raise ContentError(path, f"it cannot be read: {cause_of(error)}") from None
    return mended(text_of(data, path, notes), path)


def parse(text: str, path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(str(error), text, path) from None
    except ValueError:
        raise ContentError(path, "a number in it is too long") from None


def _syntax_error(message: str, text: str, path: Path) -> ContentError:
    lines = text.rstrip().split("\n")
    cause, _, where = message.rpartition(" (at ")
    position = re.match(r"line (\d+), column (\d+)", where)
    line = min(int(position[1]), len(lines)) if position else len(lines)
    if text.startswith("{\\rtf"):
        cause = "it was saved as rich text; save it as plain text"
    elif cause == "Invalid value" and position and lines[line - 1][int(position[2]) - 1 :][:1].isalpha():
        cause = 'text needs quotes, as in side = "blue"'
    elif cause.startswith("Illegal character '\\n'"):
        cause = "a closing quote is missing"
    elif cause.startswith(("Unescaped '\\'", "Invalid hex value")):
        cause = "a backslash in a text must be doubled"
    elif cause == "Cannot overwrite a value":
        cause = "a key is given twice"
    cause = f"{cause[0].lower()}{cause[1:200]}"
    return ContentError(path, f"this is not TOML: {cause}, near {quoted(lines[line - 1].strip())}", line=line)


def _line_of(path: Path, place: Place) -> int | None:
    """The line of a place in a file. Only errors need one, so the file is read again."""
    try:
        text = read_text(path, [])
        parse(text, path)
    except ContentError:
        return None
    lines = lines_of(text)
    lines = {**{_folded(written): line for written, line in lines.items()}, **lines}
    for length in range(len(place), 0, -1):
        if line := lines.get(place[:length]) or lines.get(_folded(place[:length])):
            return line
    return None


def _folded(place: Place) -> Place:
    return tuple(folded(step) if isinstance(step, str) else step for step in place)
