"""Puts back the sound saves among those that were set aside. The first release did that after any error of its own."""

import contextlib
import os
from pathlib import Path
from typing import Literal

from game.storage import saves
from game.storage.files import STAMP_PATTERN
from game.storage.shelf_names import SLOT_PATTERN, ShelfNames, files_like, games_folder

_SET_ASIDE = rf"(?P<name>{SLOT_PATTERN})\.damaged-{STAMP_PATTERN}"


def put_back_sound_saves() -> int:
    """Returns how many unfinished games are back. One that went on from the save before comes back beside that."""
    folder, games = games_folder(), dict[str, str]()
    for found in files_like(_SET_ASIDE, folder):
        aside = folder / found[0]
        if (state := _state_of(aside)) != "unsound":
            place = folder / found["name"]
            if os.path.lexists(place):
                place = ShelfNames(found["shelf"]).free_path(folder / found["slot"], -1)
            with contextlib.suppress(OSError):
                aside.rename(place)
                # A save comes before its previous one, which is unfinished even if the game is not.
                games.setdefault(found["slot"], state)
    return sum(state == "unfinished" for state in games.values())


def _state_of(path: Path) -> Literal["unsound", "finished", "unfinished"]:
    try:
        return "finished" if saves.is_finished(path) else "unfinished"
    except saves.SaveError as error:
        return "unsound" if isinstance(error, saves.Damaged | saves.Unreadable) else "unfinished"
