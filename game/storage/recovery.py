"""Puts back the sound saves among those that were set aside. The first release did that after any error of its own."""

import contextlib
import os
from pathlib import Path

from game.storage import saves
from game.storage.files import STAMP_PATTERN
from game.storage.shelves import SLOT_PATTERN, Shelf, files_like, games_folder

_SET_ASIDE = rf"(?P<name>{SLOT_PATTERN})\.damaged-{STAMP_PATTERN}"


def put_back_sound_saves() -> int:
    """Returns how many games are back. One that was played on from the save before comes back beside that."""
    folder, games = games_folder(), set()
    for found in files_like(_SET_ASIDE, folder):
        if _is_sound(aside := folder / found[0]):
            place = folder / found["name"]
            if os.path.lexists(place):
                place = Shelf(found["shelf"]).free_path(folder / found["slot"], -1)
            with contextlib.suppress(OSError):
                aside.rename(place)
                games.add(found["slot"])
    return len(games)


def _is_sound(path: Path) -> bool:
    try:
        saves.is_finished(path)
    except saves.SaveError as error:
        return not isinstance(error, saves.Damaged | saves.Unreadable)
    return True
