"""`hexfall check`: says whether scenario, content and save files would load."""

import sys
from argparse import Namespace
from pathlib import Path

from game.content.errors import printable
from game.match.library import library_with
from game.storage import saves


def run(options: Namespace) -> int:
    files: list[Path] = list(dict.fromkeys(options.files))
    faults = {path: _fault_of_save(path) for path in files if saves.looks_like_a_save(path)}
    library = library_with([path for path in files if path not in faults])
    faults |= {Path(problem.file): str(problem) for problem in library.problems}
    for path in files:
        if fault := faults.get(path):
            print(fault, file=sys.stderr)
        else:
            print(f"{printable(str(path))}: ok")
    return int(any(faults.get(path) for path in files))


def _fault_of_save(path: Path) -> str | None:
    try:
        saves.load(path, every_step=True)
    except saves.SaveError as error:
        return printable(str(error))
    return None
