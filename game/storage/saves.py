"""Writing and reading saves. Autosaves, named saves and replays are all this one kind of file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from weakref import WeakKeyDictionary

import msgspec

from game.disk import begins_with, cause_of, read_limited
from game.match.history import History, actions_by, last_snapshot
from game.match.match import Match
from game.match.modes import mode_named
from game.match.notes import completed
from game.storage import envelope, soundness, trial
from game.storage.encoder import Encoder
from game.storage.envelope import FORMAT as FORMAT
from game.storage.files import as_utf8, write_whole
from game.storage.migrations import MOST_STEPS, SavedGame, compacted, migrated
from game.storage.save_errors import MOST_CAUSE_LETTERS
from game.storage.save_errors import Damaged as Damaged
from game.storage.save_errors import SaveError as SaveError
from game.storage.save_errors import TooNew as TooNew
from game.storage.save_errors import Unplayable as Unplayable
from game.storage.save_errors import Unreadable as Unreadable
from game.storage.save_errors import Unsaveable as Unsaveable
from systems.refusal import Refused

VERSION = 2
MOST_BYTES = 32 * 1024 * 1024
MOST_BYTES_OF_FORMAT_1 = 128 * 1024 * 1024
"""The first release wrote all units again with each summon, and so saves that it then refused as too large."""
_FORMAT_1_BEGINS = f'{{"format":"{FORMAT}","version":1,'.encode()
_FEWEST_STEPS = 2
_ENCODERS: WeakKeyDictionary[Match, Encoder] = WeakKeyDictionary()


def encode(match: Match) -> bytes:
    """A save that `load` can read, or `Unsaveable`. A game that has outgrown the limits loses its oldest steps."""
    encoder, steps = _ENCODERS.setdefault(match, Encoder()), min(len(match.history.steps), MOST_STEPS)
    try:
        encoder.check(match)
        while len(data := envelope.seal(VERSION, *encoder.encode(match, steps))) > MOST_BYTES:
            if steps <= _FEWEST_STEPS:
                raise ValueError(f"it is larger than the limit of {MOST_BYTES // 1024} KiB")
            steps = max(_FEWEST_STEPS, int(0.9 * steps * MOST_BYTES / len(data)))
    except Exception as error:
        raise Unsaveable(f"the save would not open again: {_cause(error)}") from error
    return data


def save(match: Match, path: Path) -> None:
    write_whole(path, encode(match))


def load(path: Path, *, look: bool = False, every_step: bool = False) -> Match:
    """Read a save, or raise a `SaveError`. It restores components and events, and runs no rule.

    With `look` it also refuses a position that cannot be shown, and with `every_step` any fault that a trial finds.
    """
    with _game_in(path) as game:
        match = _rebuild(game)
        if look:
            trial.look_at(match)
        if every_step:
            trial.try_out(match)
        return match


def rebuilt(game: SavedGame, version: int) -> Match:
    """From a game in that format which came from elsewhere than a save. A misfit may raise anything."""
    return _rebuild(migrated(game, range(version, VERSION)))


def glance(path: Path) -> Match:
    """The last position alone, without its past: enough to name a save in a list, and much quicker."""
    return glance_and_count(path)[0]


def glance_and_count(path: Path) -> tuple[Match, int]:
    """A `glance`, and how many actions people have played."""
    with _game_in(path) as game:
        mode = mode_named(game.mode)
        scenario = msgspec.convert(game.scenario, mode.rules.scenario_type)
        match = Match(mode, scenario, game.seed, History.of(last_snapshot(game.steps)))
        match.notes = completed(game.notes, game.steps)
        trial.look_at(match)
        return match, actions_by(match.humans, game.steps)


def is_finished(path: Path) -> bool:
    """Whether the game has ended; quicker still than `glance`. Raises `SaveError`."""
    with _game_in(path) as game:
        return soundness.has_ended(last_snapshot(game.steps))


def looks_like_a_save(path: Path) -> bool:
    """Whether a file of unknown kind is a save, sound or not. No TOML file begins with a brace."""
    try:
        return path.suffix.lower() == ".json" or as_utf8(read_limited(path, MOST_BYTES)).lstrip().startswith(b"{")
    except (OSError, ValueError):
        return False


@contextmanager
def _game_in(path: Path) -> Iterator[SavedGame]:
    """Yield the file's game as plain data. Any error in the `with` block is raised as `Unplayable`."""
    try:
        data = read_limited(path, MOST_BYTES_OF_FORMAT_1 if begins_with(path, _FORMAT_1_BEGINS) else MOST_BYTES)
    except (OSError, ValueError) as error:
        raise Unreadable(path, cause_of(error)) from None
    try:
        version, game = envelope.unseal(path, data, VERSION)
        saved = msgspec.json.decode(game, type=SavedGame)
        yield migrated(compacted(saved) if len(data) > MOST_BYTES else saved, range(version, VERSION))
    except SaveError:
        raise
    except Exception as error:  # The rules trust their components, so a misfit may surface as anything.
        raise Unplayable(path, f"this version cannot open it: {_cause(error)}") from error


def _cause(error: Exception) -> str:
    worded = isinstance(error, msgspec.MsgspecError | Refused | ValueError)
    return (str(error) if worded else repr(error))[:MOST_CAUSE_LETTERS]


def _rebuild(game: SavedGame) -> Match:
    mode, history = mode_named(game.mode), History()
    events = iter(soundness.typed_events(mode.rules, [event for step in game.steps for event, _ in step.told]))
    for step in game.steps:
        told = tuple((next(events), seen_by) for _, seen_by in step.told)
        history.append(msgspec.structs.replace(step, told=told))
    if game.steps[0].undoable:
        raise ValueError("its start is marked as an action")
    match = Match(mode, msgspec.convert(game.scenario, mode.rules.scenario_type), game.seed, history)
    match.notes = completed(game.notes, game.steps)
    soundness.check_fit(history.snapshots[-1])
    soundness.check_players(mode.rules, history.snapshots[-1])
    for side, choice in game.choices.items():
        match.seat(side).choice = msgspec.convert(choice, mode.rules.choice_type)
    return match
