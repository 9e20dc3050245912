"""The game's words. English is written in the code; other languages are gettext catalogues, one for each area."""

import gettext
from collections.abc import Callable
from functools import cache
from pathlib import Path

from game.assets import PACKAGE_FOLDER
from game.locale.catalogue import Catalogue

LANGUAGES = {"cs": "Čeština", "en": "English"}
"""Each under its own name, so that it can be found by someone who reads no other."""
FOLDER: Path = PACKAGE_FOLDER / "locale"

_language = "en"


def use_language(language: str) -> None:
    global _language
    _language = language


def _(message: str) -> str:
    """Text that no catalogue has, such as a name from a player's file, comes back as it is."""
    return _catalogue(_language).gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(_language).ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue(_language).pgettext(context, message)


N_: Callable[[str], str] = str
"""Marks a message in a table for the catalogues; pass it through `_` when it is shown."""


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    paths = sorted((FOLDER / language).glob("*.po"))
    return Catalogue(path.read_text(encoding="utf-8") for path in paths) if paths else gettext.NullTranslations()
