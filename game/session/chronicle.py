"""The player's finished runs. One is entered as it ends, and any that was missed is found again in its save."""

import contextlib
import time
from collections.abc import Callable, Iterator
from dataclasses import replace as changed

from msgspec.structs import replace

from components.chronicle import Run
from game.match.modes import CHRONICLED, MODE_NAMES, mode_named
from game.match.new_game import NewGame
from game.session.backlog import LONGEST_PAUSE
from game.session.handle import GameHandle
from game.storage.archive import ListedFile, listed, replays_folder
from game.storage.chronicle_files import chronicle_folder, fits, read_run, write_run
from game.storage.saves import SaveError
from game.storage.shelf_names import games_folder
from game.storage.shelves import PRACTICE

_NOT_RUNS = (f"{CHRONICLED}-{PRACTICE}-", *(f"{mode}-" for mode in MODE_NAMES if mode != CHRONICLED))
"""How the names of other replays begin."""


class Chronicle:
    """It touches no file until it is asked. `report` is told once of each file that it cannot read or write."""

    def __init__(
        self, report: Callable[[SaveError | OSError], None], clock: Callable[[], float] = time.perf_counter
    ) -> None:
        self._report, self._clock = report, clock
        self._runs: dict[str, Run] = {}
        self._looked_at: set[ListedFile] = set()
        self._faults: dict[ListedFile, SaveError] = {}
        self._waiting: list[Run] = []
        self._due = 0.0

    def runs(self) -> list[Run]:
        """Newest first. It reads whatever is new on the disk, so keep the answer."""
        self._read_entries()
        entered = {run.replay for run in self._runs.values()}
        for file in _saves():
            if file.path.name not in entered and file not in self._looked_at:
                self._looked_at.add(file)
                with contextlib.suppress(SaveError):  # the lists of saves tell of those
                    self._enter_from(file)
        return sorted(self._runs.values(), key=lambda run: (run.ended, run.key), reverse=True)

    def unread(self) -> int:
        """How many of its files `runs` had to leave out."""
        return sum(file.path.stem not in self._runs for file in self._faults)

    def offering(self, game: NewGame) -> NewGame:
        """The game with all that past runs have opened."""
        if game.mode != CHRONICLED:
            return game
        mode = mode_named(game.mode)
        assert mode.annals
        scenario = mode.annals.with_unlocks(
            game.scenario or mode.scenario(), game.content or mode.content(), self.runs()
        )
        return changed(game, scenario=scenario)

    def enter(self, game: GameHandle) -> Run | None:
        """The entry of a game in play, which is made if it is due. A lesson and a practice copy have none."""
        if not (game.slot and game.slot.shelf.name == CHRONICLED and (run := game.as_run())):
            return None
        self._read_entries()
        return self._add(replace(run, ended=game.slot.written or time.time(), replay=game.slot.path.name))

    def retry(self, now: bool = False) -> None:
        """Write what the disk has refused, if it is time. Call it often."""
        if self._waiting and (now or self._clock() >= self._due):
            self._waiting = [run for run in self._waiting if _refusal_of(run)]
            self._due = self._clock() + LONGEST_PAUSE

    def _read_entries(self) -> None:
        files = listed(chronicle_folder())
        self._faults = {file: self._faults[file] for file in files if file in self._faults}
        for file in files:
            if file not in self._looked_at:
                try:
                    run = read_run(file.path)
                except SaveError as error:
                    if file not in self._faults:
                        self._report(error)
                    self._faults[file] = error
                else:
                    self._runs.setdefault(run.key, run)
                    self._looked_at.add(file)
                    self._faults.pop(file, None)

    def _enter_from(self, file: ListedFile) -> None:
        # Only the whole history tells whether it was taken over from a replay, and that is slow to load.
        glanced = GameHandle.glance(file.path).as_run()
        if glanced and glanced.key not in self._runs and (run := GameHandle.load(file.path).as_run()):
            self._add(replace(run, ended=file.written.timestamp(), replay=file.path.name))

    def _add(self, run: Run) -> Run | None:
        if run.key not in self._runs and fits(run):
            self._runs[run.key] = run
            if error := _refusal_of(run):
                if not self._waiting:
                    self._report(error)
                self._waiting.append(run)
        return self._runs.get(run.key)


def _saves() -> Iterator[ListedFile]:
    """The replays, oldest first, and then the runs that have none: the game may have been killed between the two."""
    replays = [file for file in reversed(listed(replays_folder())) if not file.path.name.startswith(_NOT_RUNS)]
    yield from replays
    names = {file.path.name for file in replays}
    for file in listed(games_folder()):
        if file.path.name.startswith(f"{CHRONICLED}-") and file.path.name not in names:
            yield file


def _refusal_of(run: Run) -> OSError | None:
    try:
        write_run(run)
    except OSError as error:
        return error
    return None
