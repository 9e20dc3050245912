"""The player's results. A game is entered as it ends, and any that was missed is found again in its replay."""

import time
from collections.abc import Callable, Iterator
from datetime import date
from functools import cached_property

from msgspec.structs import replace

from game.content.errors import printable
from game.session.handle import GameHandle
from game.session.ledger import Ledger, Report
from game.storage import archive, saves
from game.storage.archive import ListedFile
from game.storage.record_file import Feat
from game.storage.shelves import PRACTICE

_SECONDS_A_FRAME = 0.015


class Record:
    """It touches no file until it is asked."""

    def __init__(self, report: Report, clock: Callable[[], float] = time.perf_counter) -> None:
        self._ledger = Ledger(report, clock)
        self._reading: Iterator[None] = iter(())
        self._in_order: list[Feat] = []
        self._ordered_at = -1

    # Keeping it

    def enter(self, game: GameHandle) -> None:
        """Call it after each autosave. Only a finished game on a shelf is entered, and only once."""
        if game.slot and (path := game.replay_path) and printable(path.name) not in self._feats:
            file = next((it for it in archive.listed(path.parent) if it.path == path), None)
            self._add(path.name, game, file.size if file else -1, game.slot.written or time.time())
            self._ledger.sync()
            self.look_again()

    def take_in(self, file: ListedFile) -> None:
        """Make sure of a replay that is about to be deleted."""
        self._read(file)
        self._ledger.sync()

    def look_again(self) -> None:
        """Have `read_on` look for new replays, and for what another window has entered."""
        self._reading = self._read_what_is_new()

    def read_on(self) -> bool:
        """Do a frame's share of the reading. Returns whether that has changed anything."""
        until, before = time.perf_counter() + _SECONDS_A_FRAME, self._ledger.changes
        for _ in self._reading:
            if time.perf_counter() > until:
                break
        return self._ledger.changes != before

    def retry(self, now: bool = False) -> None:
        """Write what the disk has refused, if it is time. Call it often."""
        self._ledger.retry(now)

    # What it holds. Lists are in the order in which the games ended.

    def games(self, mode: str) -> list[Feat]:
        """Those that one person has played against the computer from the start, unaided. Puzzles are no games."""
        return [it for it in self._everything() if it.mode == mode and not (it.puzzle or it.apart)]

    def apart(self, mode: str) -> list[Feat]:
        """Those with a hint, and those that were taken over."""
        return [it for it in self._everything() if it.mode == mode and not it.puzzle and it.apart]

    def beaten(self, mode: str, stock: str | None = None) -> set[str]:
        """The opponents, in any scenario or in this stock one."""
        return {feat.opponent for feat in self.games(mode) if feat.won and stock in (None, feat.stock)}

    def stock_won(self, mode: str) -> set[str]:
        return {feat.stock for feat in self.games(mode) if feat.won and feat.stock}

    def best_run(self, mode: str) -> Feat | None:
        """As in the chronicle, a run with Auto counts."""
        runs = (it for it in self._everything() if it.mode == mode and not it.taken_over)
        return max(runs, key=lambda feat: (feat.reach[0], feat.won), default=None)

    def solved(self, grade: str) -> int:
        """How many different generated puzzles."""
        return len({it.puzzle for it in self._everything() if it.grade == grade and it.won and not it.taken_over})

    def of_the_day(self, mode: str, day: date) -> list[Feat]:
        return [it for it in self._everything() if (it.mode, it.day) == (mode, day) and not it.taken_over]

    @cached_property
    def _feats(self) -> dict[str, Feat]:
        self._ledger.sync()
        return self._ledger.feats

    def _everything(self) -> list[Feat]:
        """A game that has two replays is here once."""
        if self._ordered_at != self._ledger.changes:
            games: dict[str, Feat] = {}
            for name, feat in sorted(self._feats.items(), key=lambda it: (it[1].ended, it[0])):
                games.setdefault(feat.game or name, feat)
            self._in_order, self._ordered_at = list(games.values()), self._ledger.changes
        return self._in_order

    def _read_what_is_new(self) -> Iterator[None]:
        self._ledger.sync()
        new = [file for file in archive.listed(archive.replays_folder()) if self._is_new(file)]
        for file in new:
            yield
            self._read(file)
        if new:
            self._ledger.sync()

    def _is_new(self, file: ListedFile) -> bool:
        return (known := self._feats.get(printable(file.path.name))) is None or known.size != file.size

    def _read(self, file: ListedFile) -> None:
        if not self._is_new(file):
            return
        known = self._feats.get(name := printable(file.path.name), Feat(0))
        ended = known.ended if known.game else file.written.timestamp()
        try:
            self._add(name, GameHandle.glance(file.path), file.size, ended)
        except saves.Damaged:
            self._ledger.add(name, replace(known, size=file.size))
        except saves.SaveError:
            pass  # it may open another time, or in another version

    def _add(self, name: str, game: GameHandle, size: int, ended: float) -> None:
        feat = replace(game.as_feat(), size=size, ended=ended)
        self._ledger.add(printable(name), replace(feat, taken_over=feat.taken_over or f"-{PRACTICE}-" in name))
