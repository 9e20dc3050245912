"""The scenarios and content on offer: the stock ones, and the player's own files. Every way into a game asks here."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from game.assets import STOCK_FOLDER
from game.content.documents import Document, read_document
from game.content.errors import ContentError, Note
from game.content.folders import Found, files_in, is_named_as_toml
from game.content.pool import Pool
from game.content.reader import read_table
from game.disk import home
from game.locale import N_
from game.match.entry import Entry
from game.match.modes import MODE_NAMES, mode_named
from game.match.scenarios import scenario_from, try_out

_NOT_OURS = N_("It is not read, since it holds neither a scenario nor content.")


class Library:
    """What some files hold. A bad one adds to `problems` and never stops the rest."""

    def __init__(self, given: Sequence[Path], found: Found | None = None, beside: Sequence[Path] = ()) -> None:
        """`given` are asked for by name, and `found` came with a folder. Of those `beside`, only content counts."""
        self.found, self._beside = found or Found(), beside
        read = [read_document(path) for path in dict.fromkeys([*given, *self.found.files])]
        self._foreign = [it.path for it in read if it.path not in given and _is_foreign(it)]
        self.documents = {it.path: it for it in read if it.path not in self._foreign}

    @cached_property
    def pool(self) -> Pool:
        return Pool(list(self.documents.values()), [read_document(path) for path in self._beside], player_folder())

    def content_for(self, mode: str, folder: Path | None = None) -> Any:
        """What to pass to `Match.new` as `content`, for a scenario in this folder or for a game without a file."""
        row = mode_named(mode)
        return row.content_in(self.pool.content(folder)) if row.content_in and self.pool.documents else row.content()

    def entry(self, path: Path, mode: str | None = None) -> Entry:
        """The scenario in one of its files, or a `ContentError`. `mode` is the one asked for, if any."""
        document = self.documents[path]
        if document.problem:
            raise document.problem
        if document.additions:
            raise ContentError(path, f"it is content, not a scenario; to use it, put it in {player_folder()}")
        if not (document.table or mode):
            raise ContentError(path, "it is empty, or holds only comments")
        scenario = scenario_from(document.table, path, mode)
        content = self.content_for(scenario.mode, path.parent)
        try:
            try_out(scenario, content, path)
        except ContentError as problem:
            raise self.pool.explained(problem) from None
        return Entry(path, scenario, content)

    def verdict(self, document: Document) -> Entry | ContentError | None:
        """A file's scenario or its fault; `None` for sound content."""
        if document.may_be_content:
            problem = self.pool.problem_of(document)
            return problem and self.pool.explained(problem)
        try:
            return self.entry(document.path)
        except ContentError as error:
            return error

    @cached_property
    def scenarios(self) -> list[Entry]:
        return [it for it in self._verdicts if isinstance(it, Entry)]

    @cached_property
    def problems(self) -> list[ContentError]:
        """Those of content come first, since a scenario's may follow from them."""
        return [*(it for it in self._verdicts if isinstance(it, ContentError)), *self.found.problems]

    @cached_property
    def notes(self) -> list[Note]:
        guesses = (note for it in self._everything for note in it.notes)
        return [*guesses, *self.pool.notes(), *self.found.passed_over, *(Note(it, _NOT_OURS) for it in self._foreign)]

    def content_warnings(self) -> list[ContentError | Note]:
        """What is amiss with the content alone, for a command that shows no list."""
        problems = (problem for it in self.pool.documents if (problem := self.pool.problem_of(it)))
        guesses = (note for it in self.pool.documents for note in it.notes)
        return [*problems, *self.found.problems, *guesses, *self.pool.notes()]

    @cached_property
    def _everything(self) -> list[Document]:
        return list({it.path: it for it in (*self.pool.documents, *self.documents.values())}.values())

    @cached_property
    def _verdicts(self) -> list[Entry | ContentError | None]:
        return [self.verdict(it) for it in self._everything]


def player_folder() -> Path:
    return home() / "scenarios"


def load_library(given: Path | None = None) -> Library:
    """The stock scenarios come first, then the one `given`, then the player's; in the order of their file names."""
    library = library_with([given] if given else [])
    stock = (one for mode in MODE_NAMES for one in _stock_scenarios(mode))
    library.scenarios[:0] = [replace(one, content=library.content_for(one.mode)) for one in stock]
    return library


def stock_puzzles() -> list[Entry]:
    """Mode by mode. They take the stock content, so that no file of the player's can spoil one."""
    return [one for mode in MODE_NAMES for one in _stock_scenarios(mode) if one.puzzle]


def library_with(given: Sequence[Path], folders: Sequence[Path] = ()) -> Library:
    """A library of these files with the content beside them, of these folders, and of the player's."""
    found = Found()
    for part in map(files_in, _without([*folders, player_folder()], [])):
        found.files += part.files
        found.problems += part.problems
        found.passed_over += part.passed_over
    found.files = _without(found.files, given)
    near = (path for folder in dict.fromkeys(it.parent for it in given) for path in files_in(folder, deep=False).files)
    return Library(given, found, _without(near, [*given, *found.files]))


def load_scenario(path: Path, mode: str | None = None) -> Entry:
    """The scenario in one file, or a `ContentError`. `mode` is the one asked for, if any."""
    return library_with([path]).entry(path, mode)


def _is_foreign(document: Document) -> bool:
    """A text that could not be read at all is given the benefit of the doubt, and so listed with its cause."""
    return bool(document.text) and not is_named_as_toml(document.path) and not document.looks_like_ours


def _without(paths: Iterable[Path], known: Sequence[Path]) -> list[Path]:
    """Each path once, however it is spelt, unless it is known."""
    places: dict[str, Path] = {}
    for path in (*known, *paths):
        places.setdefault(os.path.normcase(os.path.realpath(path)) if "\0" not in str(path) else str(path), path)
    return [path for path in places.values() if path not in known]


@cache
def _stock_scenarios(mode: str) -> Sequence[Entry]:
    tables = {path: read_table(path) for path in sorted((STOCK_FOLDER / mode).rglob("*.toml"))}
    own = (path for path, table in tables.items() if table.get("mode") == mode)
    return [Entry(path, scenario_from(tables[path], path), None, stock=True) for path in own]
