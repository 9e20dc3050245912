"""What the building Python has installed that is no part of the game. The freezer would take it along."""

import sys
import zipfile
from collections.abc import Iterable
from importlib.metadata import packages_distributions
from pathlib import Path


def besides(wheels: Iterable[Path | str], ours: Iterable[str]) -> list[str]:
    """The installed top-level modules that are not in these wheels, the standard library or our packages."""
    wanted = {*ours, *sys.stdlib_module_names}
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            wanted |= {name.split("/")[0].split(".")[0] for name in archive.namelist()}
    return sorted(set(packages_distributions()) - wanted)
