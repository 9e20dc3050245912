"""`hexfall check`: says whether scenario, content, translation, save and journal files would load."""

import glob
import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from game.content.errors import ContentError, printable
from game.content.letters import missing_letters, shown_texts
from game.locale import files_of
from game.locale.catalogue import Catalogue
from game.match.library import library_with, player_folder
from game.net.server import archived
from game.storage import saves

MOST_LETTERS_NAMED = 12


@dataclass
class Finding:
    """The lines about one file. One that was not read has only warnings."""

    path: Path
    faults: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    read: bool = True


def run(options: Namespace) -> int:
    paths = list(dict.fromkeys(match for path in options.files for match in _expanded(path)))
    folders = [path for path in paths if os.path.isdir(path)] if paths else [player_folder()]  # noqa: PTH112
    files = [path for path in paths if path not in folders]
    files += [path for folder in folders if folder != player_folder() for path in files_of(folder)]
    found = {path: _of_translation(path) for path in files if path.suffix.lower() == ".po"}
    found |= {path: _of_save(path) for path in files if archived.is_journal(path)}
    found |= {path: _of_save(path) for path in files if path not in found and saves.looks_like_a_save(path)}
    if (rest := [path for path in files if path not in found]) or folders:
        found = {finding.path: finding for finding in _of_library(rest, folders)} | found
    for path in dict.fromkeys([*files, *found]):
        _show(found[path])
    return int(any(finding.faults for finding in found.values()))


def _expanded(path: Path) -> list[Path]:
    """Windows leaves `*.toml` to the program."""
    matches = [] if os.path.lexists(path) else sorted(glob.glob(str(path).replace("[", "[[]")))  # noqa: PTH207
    return [Path(match) for match in matches] or [path]


def _show(finding: Finding) -> None:
    if finding.read and not finding.faults:
        print(f"{printable(str(finding.path))}: ok", flush=True)
    for line in (*finding.faults, *(f"warning: {it}" for it in finding.warnings)):
        print(printable(line), file=sys.stderr)


def _of_library(files: Sequence[Path], folders: Sequence[Path]) -> Iterator[Finding]:
    """Of these files and what is in these folders. The player's other files only lend their content."""
    library = library_with(files, folders)

    def is_asked_for(path: Path) -> bool:
        return path in files or any(path.is_relative_to(folder) for folder in folders)

    found = {path: Finding(path) for path in library.documents if is_asked_for(path)}
    for path, finding in found.items():
        document = library.documents[path]
        if isinstance(verdict := library.verdict(document), ContentError):
            finding.faults.append(str(verdict))
        else:
            finding.warnings += _of_letters(path, list(shown_texts(document.table)))
    for note in (it for it in library.notes if is_asked_for(it.file)):
        found.setdefault(note.file, Finding(note.file, read=False)).warnings.append(str(note))
    for problem in (it for it in library.found.problems if is_asked_for(Path(it.file))):
        found.setdefault(Path(problem.file), Finding(Path(problem.file))).faults.append(str(problem))
    yield from found.values()
    for folder in folders:
        if not any(path.is_relative_to(folder) for path in found):
            yield Finding(folder, warnings=[f"{folder}: there is no file to check in it"], read=False)


def _of_translation(path: Path) -> Finding:
    catalogue = Catalogue([path])
    faults, fuzzy = ([str(it) for it in catalogue.flaws if it.fuzzy == kind] for kind in (False, True))
    return Finding(path, faults, fuzzy + _of_letters(path, catalogue.translations()))


def _of_letters(path: Path, texts: Sequence[str]) -> list[str]:
    if not (letters := missing_letters(texts)):
        return []
    named = ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in letters[:MOST_LETTERS_NAMED])
    more = f" and {len(letters) - MOST_LETTERS_NAMED} more" if len(letters) > MOST_LETTERS_NAMED else ""
    return [f"{path}: the game's fonts lack {named}{more}; they show as boxes where the system has no font for them"]


def _of_save(path: Path) -> Finding:
    try:
        if archived.is_journal(path):
            archived.match_in(path)
        else:
            saves.load(path, every_step=True)
    except saves.SaveError as error:
        return Finding(path, [str(error)])
    return Finding(path)
