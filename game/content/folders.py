"""Which files a folder offers, and a word on each one that is passed over."""

import os
from collections import deque
from dataclasses import dataclass, field
from pathlib import Path

from game.content.errors import ContentError, Note
from game.disk import cause_of
from game.locale import N_

_COPY_PREFIXES = ("copy of ", "kopie ")
MOST_FILES, MOST_FOLDERS = 200, 200
SUFFIXES = (".toml", ".toml.txt")
"""Notepad adds `.txt` to a name, and Explorer hides it."""

_LITTER = ("__macosx", "desktop.ini", "thumbs.db")
_BACKUPS = ("~", ".bak", ".swp", ".tmp")
_ARCHIVE = N_("An archive is not read. Unpack it into this folder.")
_DOCUMENT = N_("A word processor's document is not read. Save it as plain text, with a name that ends in .toml.")
_JSON = N_("JSON is not read here. A saved game belongs in the folder “saves”, and a scenario is written in TOML.")
_OTHER = N_("It is not read, since its name ends in neither .toml nor .txt.")
_ADVICE = {
    **dict.fromkeys((".zip", ".7z", ".rar", ".gz", ".tgz", ".tar", ".xz"), _ARCHIVE),
    **dict.fromkeys((".doc", ".docx", ".odt", ".rtf", ".pages"), _DOCUMENT),
    ".json": _JSON,
}


@dataclass
class Found:
    files: list[Path] = field(default_factory=list)
    """In `reading_order`."""
    problems: list[ContentError] = field(default_factory=list)
    passed_over: list[Note] = field(default_factory=list)


def files_in(folder: Path, *, deep: bool = True) -> Found:
    """The text files of a folder, and if `deep` of those in it. One that does not exist has none."""
    found, ahead, seen = Found(), deque([folder]), set[str]()
    while ahead:
        here = ahead.popleft()
        if (place := os.path.realpath(here)) in seen:  # a link may lead back
            continue
        if len(seen) == MOST_FOLDERS:
            found.problems.append(ContentError(folder, f"only the first {MOST_FOLDERS} of its folders are read"))
            break
        seen.add(place)
        for path in _listed(here, found):
            if os.path.isdir(path):  # noqa: PTH112 (pathlib's raises where it may not look)
                ahead += [path] if deep else []
            elif path.suffix.lower() in (".toml", ".txt", ""):
                found.files.append(path)
            else:
                found.passed_over.append(Note(path, _ADVICE.get(path.suffix.lower(), _OTHER)))
    found.files.sort(key=reading_order)
    if len(found.files) > MOST_FILES:
        cause = f"only the first {MOST_FILES} of its {len(found.files)} files are read"
        found.problems.append(ContentError(folder, cause))
        del found.files[MOST_FILES:]
    return found


def is_named_as_toml(path: Path) -> bool:
    return path.name.lower().endswith(SUFFIXES)


def bare_name(path: Path) -> str:
    return Path(path.stem).stem if path.name.lower().endswith(SUFFIXES[1]) else path.stem


def reading_order(path: Path) -> tuple[object, ...]:
    """Of two files that clash the first is kept, so `x.toml` comes before `x - Copy.toml`, `x.txt` and `old/x.toml`."""
    folder = parts_of(path.parent)
    names = [part.casefold() for part in folder]
    name = bare_name(path).casefold()
    return len(folder), names, folder, not is_named_as_toml(path), name.startswith(_COPY_PREFIXES), name, path.name


def parts_of(folder: Path) -> tuple[str, ...]:
    return Path(os.path.normcase(os.path.abspath(folder))).parts  # noqa: PTH100 (`resolve` would leave a linked pack)


def _listed(folder: Path, found: Found) -> list[Path]:
    """Without what a system or an editor leaves there unasked."""
    try:
        paths = sorted(folder.iterdir())
    except FileNotFoundError:
        return []
    except (OSError, ValueError) as error:
        found.problems.append(ContentError(folder, f"it cannot be read: {cause_of(error)}"))
        return []
    names = {path: path.name.lower() for path in paths}
    return [
        path
        for path, name in names.items()
        if not (name in _LITTER or name.startswith((".", "~$")) or name.endswith(_BACKUPS))
    ]
