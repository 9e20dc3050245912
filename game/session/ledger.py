"""The record's entries, in memory and on the disk. Entries are only ever added, so all copies can be joined."""

from collections.abc import Callable
from pathlib import Path

from msgspec import Raw

from game.session.backlog import LONGEST_PAUSE
from game.storage.files import set_aside
from game.storage.record_file import Feat, entry_of, feat_in, read_entries, record_paths, write_entries
from game.storage.save_errors import Damaged, SaveError, TooNew

Report = Callable[[SaveError | OSError], None]


class Ledger:
    """`report` is told once of each file that it cannot read, and once if it can write neither."""

    def __init__(self, report: Report, clock: Callable[[], float]) -> None:
        self.feats: dict[str, Feat] = {}
        self.changes = 0
        """It goes up whenever `feats` changes."""
        self._entries: dict[str, Raw] = {}
        """As they were read, so that what this version makes nothing of is written back whole."""
        self._report, self._clock = report, clock
        self._told: set[Path | None] = set()
        self._due: float | None = None

    def add(self, name: str, feat: Feat) -> None:
        """It is written at the next `sync`."""
        self._put(name, feat, entry_of(feat))
        self._due = self._due or self._clock() + LONGEST_PAUSE

    def sync(self) -> None:
        """Take in what another window has entered, and write each copy that lacks something."""
        faults: list[SaveError | OSError] = []
        copies = {path: entries for path in record_paths() if (entries := self._read(path, faults)) is not None}
        for entries in copies.values():
            self._take_in(entries)
        kept = False
        for path, entries in copies.items():
            try:
                if entries != self._entries:
                    write_entries(path, self._entries)
                kept = True
            except OSError as error:
                faults.append(error)
        self._due = None if kept or all(isinstance(it, TooNew) for it in faults) else self._clock() + LONGEST_PAUSE
        if kept:
            self._told.discard(None)
        elif isinstance(faults[-1], OSError):
            self._tell(None, faults[-1])

    def retry(self, now: bool = False) -> None:
        """Write what is on no disk yet, if it is time. Call it often."""
        if self._due is not None and (now or self._clock() >= self._due):
            self.sync()

    def _read(self, path: Path, faults: list[SaveError | OSError]) -> dict[str, Raw] | None:
        """None for a file that must not be written over."""
        try:
            return read_entries(path)
        except SaveError as error:
            self._tell(path, error)
            if isinstance(error, Damaged) and set_aside(path):
                return {}
            faults.append(error)
            return None

    def _take_in(self, entries: dict[str, Raw]) -> None:
        for name, entry in entries.items():
            if entry != self._entries.get(name):
                theirs, ours = feat_in(entry), self.feats.get(name)
                if theirs and (ours is None or _worth(theirs) > _worth(ours)):
                    self._put(name, theirs, entry)
                self._entries.setdefault(name, entry)

    def _put(self, name: str, feat: Feat, entry: Raw) -> None:
        self.feats[name], self._entries[name] = feat, entry
        self.changes += 1

    def _tell(self, about: Path | None, error: SaveError | OSError) -> None:
        if about not in self._told:
            self._told.add(about)
            self._report(error)


def _worth(feat: Feat) -> tuple[bool, bool]:
    """Of two entries for one replay, that which tells more is kept."""
    return bool(feat.mode), bool(feat.game)
