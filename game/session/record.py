"""What the player has achieved, gathered from the replays a few at a time. It outlasts a replay that is deleted."""

import time
from collections.abc import Iterator
from functools import cached_property

from components.core import OTHER
from game.match.modes import mode_named
from game.session.handle import GameHandle
from game.storage import archive, saves
from game.storage.archive import ListedFile
from game.storage.record_file import Feat, read_feats, write_feats
from game.storage.shelves import PRACTICE

_SECONDS_A_FRAME, _FILES_A_WRITE = 0.015, 50


class Record:
    def __init__(self) -> None:
        self._reading: Iterator[None] = iter(())

    @cached_property
    def _feats(self) -> dict[str, Feat]:
        return read_feats()

    def look_again(self) -> None:
        """Have `read_on` look for new replays."""
        self._reading = self._read_new_replays()

    def read_on(self) -> bool:
        """Do a frame's share of the reading. Returns whether a replay was read."""
        until, read = time.perf_counter() + _SECONDS_A_FRAME, False
        for _ in self._reading:
            read = True
            if time.perf_counter() > until:
                break
        return read

    def games(self, mode: str) -> list[Feat]:
        """Those that one person has finished against the computer."""
        return [feat for feat in self._feats.values() if feat.mode == mode]

    def beaten(self, mode: str, stock: str | None = None) -> set[str]:
        """The opponents, in any scenario or in this stock one."""
        return {feat.opponent for feat in self.games(mode) if feat.won and stock in (None, feat.stock)}

    def stock_won(self, mode: str) -> set[str]:
        return {feat.stock for feat in self.games(mode) if feat.won and feat.stock}

    def best_run(self, mode: str) -> Feat | None:
        return max(self.games(mode), key=lambda feat: (feat.reach[0], feat.won), default=None)

    def _read_new_replays(self) -> Iterator[None]:
        files = archive.listed(archive.replays_folder())
        new = [file for file in files if (known := self._feats.get(file.path.name)) is None or known.size != file.size]
        for count, file in enumerate(new, start=1):
            if feat := _feat_in(file):
                self._feats[file.path.name] = feat
            if count == len(new) or count % _FILES_A_WRITE == 0:
                write_feats(self._feats)
            yield


def _feat_in(file: ListedFile) -> Feat | None:
    """None for a file that may open another time, or in another version."""
    try:
        game = GameHandle.glance(file.path)
    except saves.SaveError as error:
        return Feat(file.size) if isinstance(error, saves.Damaged) else None
    if len(game.humans) != 1 or not game.result or game.is_puzzle or f"-{PRACTICE}-" in file.path.name:
        return Feat(file.size)
    side, reach = game.humans[0], mode_named(game.mode).reach
    return Feat(
        file.size,
        game.mode,
        game.players[OTHER[side]],
        game.result.winner == side,
        game.stock_name if side == "blue" else "",
        reach(game.view) if reach else (0, 0),
    )
