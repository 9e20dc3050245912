"""The game's words. English is written in the code; other languages are gettext catalogues, a folder for each."""

import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

from game.assets import PACKAGE_FOLDER
from game.locale.catalogue import Catalogue

SOURCE_LANGUAGE, DEFAULT_LANGUAGE = "en", "cs"
FOLDER: Path = PACKAGE_FOLDER / "locale"

_language = SOURCE_LANGUAGE


@cache
def languages() -> tuple[str, ...]:
    """The codes of English and of each folder of .po files, in alphabetical order."""
    return tuple(sorted({SOURCE_LANGUAGE, *(folder.name for folder in FOLDER.glob("*/") if files_of(folder))}))


def files_of(folder: Path) -> list[Path]:
    """Its .po files, without an editor's hidden ones. `x.po` comes before `x - Copy.po`."""
    return sorted((path for path in folder.glob("*.[pP][oO]") if path.name[0] != "."), key=lambda path: path.stem)


def name_of(language: str) -> str:
    """The language's name in that language, so that someone who reads no other can find it. Failing that, its code."""
    name = _catalogue(language).pgettext("name of this language", "English")
    return name if name != "English" or language == SOURCE_LANGUAGE else language


def present_language() -> str:
    return _language


def use_language(language: str) -> None:
    global _language
    _language = language


def _(message: str) -> str:
    """Translate a message. One that no catalogue has, such as a name from a player's file, is returned as it is."""
    return _catalogue(_language).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(_language).ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue(_language).pgettext(context, message)


N_: Callable[[str], str] = str
"""Marks a message in a table for the catalogues; pass it through `_` when it is shown."""


@cache
def _catalogue(language: str) -> Catalogue:
    catalogue = Catalogue(files_of(FOLDER / language))
    for flaw in catalogue.flaws:
        if not flaw.fuzzy:
            print(f"hexfall: warning: {flaw}", file=sys.stderr)
    return catalogue
