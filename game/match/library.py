"""The scenarios and content on offer: the stock ones, and the player's own files."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from components.messages import Scenario
from game.assets import STOCK_FOLDER
from game.content.additions import Additions, holds_content, with_additions
from game.content.errors import ContentError, one_line
from game.content.reader import convert, read_table
from game.disk import cause_of, home
from game.match.modes import MODE_NAMES
from game.match.scenarios import scenario_from, try_out

MOST_FILES = 200
SUFFIXES = (".toml", ".toml.txt")
"""Notepad adds `.txt` to a name, and Explorer hides it."""


@dataclass(frozen=True)
class Entry:
    """A scenario on offer. Start it with `Match.new(entry.mode, entry.scenario, content=entry.content)`."""

    path: Path
    scenario: Scenario
    content: Any = field(repr=False)
    stock: bool = False

    @property
    def mode(self) -> str:
        return self.scenario.mode

    @property
    def title(self) -> str:
        """One line of plain text. A stock one is English, and is in the catalogues."""
        return one_line(self.scenario.title or self.path.name.rsplit(".", 1 + self.path.match("*.txt"))[0])

    @property
    def description(self) -> str:
        return one_line(self.scenario.description)

    @property
    def rounds(self) -> int:
        """Within which a puzzle must be won; 0 for any other scenario."""
        return getattr(self.scenario, "win_within", None) or 0

    @property
    def puzzle(self) -> bool:
        return self.rounds > 0


class Library:
    """What some files hold. A bad one adds to `problems` and never stops the rest."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self.scenarios: list[Entry] = []
        self.problems: list[ContentError] = []
        tables: dict[Path, dict[str, Any]] = {}
        additions: dict[Path, Additions] = {}
        for path in paths:
            with self._noting_problems():
                if holds_content(table := read_table(path)):
                    additions[path] = convert(table, Additions, path)
                else:
                    tables[path] = table
        content, problems = with_additions(additions)
        self._contents = {"hex": content.catalogue, "campaign": content}
        self.problems += problems
        for path, table in tables.items():
            with self._noting_problems():
                self._add_scenario(path, table)

    def content_for(self, mode: str) -> Any:
        """What to pass to `Match.new` as `content`."""
        return self._contents.get(mode)

    def _add_scenario(self, path: Path, table: dict[str, Any]) -> None:
        scenario = scenario_from(table, path)
        content = self.content_for(scenario.mode)
        try_out(scenario, content, path)
        self.scenarios.append(Entry(path, scenario, content))

    @contextmanager
    def _noting_problems(self) -> Iterator[None]:
        try:
            yield
        except ContentError as problem:
            self.problems.append(problem)


def player_folder() -> Path:
    return home() / "scenarios"


def load_library(given: Path | None = None) -> Library:
    """The stock scenarios come first, then the one `given`, then the player's; in the order of their file names."""
    library = library_with([given] if given else [])
    library.scenarios[:0] = _stock_scenarios(library)
    return library


def library_with(given: Sequence[Path]) -> Library:
    """A library of these files, and after them those of the player's folder."""
    paths, problems = player_files()
    places = {os.path.realpath(path) for path in given if "\0" not in str(path)}
    library = Library([*given, *(path for path in paths if os.path.realpath(path) not in places)])
    library.problems += problems
    return library


def load_scenario(path: Path, mode: str | None = None) -> Entry:
    """The scenario in one file, or a `ContentError`. `mode` is the one asked for, if any."""
    scenario = scenario_from(read_table(path), path, mode)
    content = library_with([]).content_for(scenario.mode)
    try_out(scenario, content, path)
    return Entry(path, scenario, content)


def player_files() -> tuple[list[Path], list[ContentError]]:
    folder = player_folder()
    try:
        names = sorted((path.name for path in folder.iterdir()), key=lambda name: (name.casefold(), name))
    except FileNotFoundError:
        return [], []
    except OSError as error:
        return [], [ContentError(folder, f"it cannot be read: {cause_of(error)}")]
    paths = [folder / name for name in names if name.lower().endswith(SUFFIXES) and not name.startswith(".")]
    if len(paths) > MOST_FILES:
        return paths[:MOST_FILES], [
            ContentError(folder, f"only the first {MOST_FILES} of its {len(paths)} files are read")
        ]
    return paths, []


def _stock_scenarios(library: Library) -> Iterator[Entry]:
    for mode in MODE_NAMES:
        for path in sorted((STOCK_FOLDER / mode).rglob("*.toml")):
            table = read_table(path)
            if table.get("mode") == mode:
                yield Entry(path, scenario_from(table, path), library.content_for(mode), stock=True)
