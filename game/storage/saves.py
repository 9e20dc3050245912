"""The save format. Autosaves, named saves and replays are all this one kind of file."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import reduce
from operator import getitem
from pathlib import Path
from types import GenericAlias

import msgspec

from components.core import EVERYONE, HUMAN, SIDES
from game.disk import cause_of, read_limited
from game.match.history import History, Step
from game.match.match import Match
from game.match.modes import mode_named
from game.storage.files import as_utf8, write_whole
from game.storage.migrations import SavedGame, migrated
from systems.grids.cells import MOST_LINES, all_cells
from systems.refusal import Refused
from systems.snapshots import Snapshot

FORMAT = "hexfall-save"
VERSION = 2
MOST_BYTES = 32 * 1024 * 1024
MOST_CAUSE_LETTERS = 200
TRIAL_ACTIONS = 10
_CELLS = frozenset(all_cells(MOST_LINES, MOST_LINES))


class SaveError(Exception):
    """A file that cannot be loaded; the message names it and the cause."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.path = path
        self.cause = cause


class Unreadable(SaveError):
    """The file could not be read at all; what it holds may be sound."""


class Damaged(SaveError):
    pass


class TooNew(SaveError):
    pass


class _Header(msgspec.Struct):
    format: str
    version: int


class _Envelope(_Header):
    checksum: int
    game: msgspec.Raw


def encode(match: Match) -> bytes:
    choices = {side: match.seat(side).choice for side in match.humans}
    game = msgspec.json.encode(SavedGame(match.mode.name, match.seed, match.scenario, choices, match.history.steps))
    return msgspec.json.encode(_Envelope(FORMAT, VERSION, zlib.crc32(game), msgspec.Raw(game)))


def save(match: Match, path: Path) -> None:
    write_whole(path, encode(match))


def load(path: Path, *, every_step: bool = False) -> Match:
    """Read a save, or raise a `SaveError`.

    It checks the first position and those of the present turn, or with `every_step` all of them.
    """
    with _game_in(path) as game:
        match = _rebuild(game)
        _try_out(match)
        _try_out_past(match, every_step)
        _play_on(match.sandbox())
        return match


def glance(path: Path) -> Match:
    """The last position alone, without its past and untried: enough to name a save in a list, and much quicker."""
    with _game_in(path) as game:
        end = History()
        end.record(_last_snapshot(game.steps), None, None, False, [])
        mode = mode_named(game.mode)
        match = Match(mode, msgspec.convert(game.scenario, mode.rules.scenario_type), game.seed, end)
        for side in SIDES:
            match.view(side)
        return match


def looks_like_a_save(path: Path) -> bool:
    """Whether a file of unknown kind is a save, sound or not. No TOML file begins with a brace."""
    try:
        return path.suffix.lower() == ".json" or as_utf8(read_limited(path, MOST_BYTES)).lstrip().startswith(b"{")
    except (OSError, ValueError):
        return False


@contextmanager
def _game_in(path: Path) -> Iterator[SavedGame]:
    """Yield the file's game. Any error in the `with` block is raised as `Damaged`."""
    try:
        data = read_limited(path, MOST_BYTES)
    except (OSError, ValueError) as error:
        raise Unreadable(path, cause_of(error)) from None
    try:
        yield _unwrap(path, as_utf8(data))
    except SaveError:
        raise
    except (msgspec.MsgspecError, Refused, ValueError) as error:
        raise Damaged(path, f"the save is damaged: {str(error)[:MOST_CAUSE_LETTERS]}") from None
    except RecursionError:
        raise Damaged(path, "the save is damaged: it is nested too deeply") from None
    except Exception as error:  # The rules trust their components, so a misfit may surface as anything.
        cause = repr(error)[:MOST_CAUSE_LETTERS]
        raise Damaged(path, f"the save is damaged: it holds no playable game ({cause})") from None


def _unwrap(path: Path, data: bytes) -> SavedGame:
    header = msgspec.json.decode(data, type=_Header)
    if header.format != FORMAT or header.version < 1:
        raise Damaged(path, "this is not a Hexfall Tactics save")
    if header.version > VERSION:
        raise TooNew(path, f"it is from a newer version of the game (format {header.version}, not {VERSION})")
    envelope = msgspec.json.decode(data, type=_Envelope)
    game, checksum = bytes(envelope.game), envelope.checksum
    # An editor may have laid it out with white space.
    if zlib.crc32(game) != checksum and zlib.crc32(msgspec.json.format(game, indent=-1)) != checksum:
        raise Damaged(path, "the save is damaged: its checksum does not match")
    return migrated(msgspec.json.decode(envelope.game, type=SavedGame), range(header.version, VERSION))


def _last_snapshot(steps: list[Step]) -> Snapshot:
    """The final state, built in place without keeping the earlier ones."""
    snapshot: Snapshot = {}
    for step in steps:
        for (*branch, key), value in step.put:
            reduce(getitem, branch, snapshot)[key] = value
        for *branch, key in step.drop:
            del reduce(getitem, branch, snapshot)[key]
    return snapshot


def _rebuild(game: SavedGame) -> Match:
    mode = mode_named(game.mode)
    rules = mode.rules
    history = History()
    # All at once, since working out the type costs more than a conversion.
    plain = [event for step in game.steps for event, _ in step.told]
    events = iter(msgspec.convert(plain, GenericAlias(list, rules.event_type), str_keys=True))
    for step in game.steps:
        told = tuple((next(events), seen_by) for _, seen_by in step.told)
        history.append(msgspec.structs.replace(step, told=told))
    match = Match(mode, msgspec.convert(game.scenario, rules.scenario_type), game.seed, history)
    for side, choice in game.choices.items():
        match.seat(side).choice = msgspec.convert(choice, rules.choice_type)
    return match


def _try_out_past(match: Match, every_step: bool) -> None:
    steps = match.history.steps
    if steps[0].undoable:
        raise ValueError("its start is marked as an action")
    turn_start = max(number for number, step in enumerate(steps) if not step.undoable)
    past = match.history.snapshots[:-1]
    for snapshot in past if every_step else past[:1] + past[max(1, turn_start) :]:
        moment = History()
        moment.record(snapshot, None, None, False, [])
        _try_out(Match(match.mode, match.scenario, match.seed, moment))


def _try_out(match: Match) -> None:
    """Fail here, rather than in the middle of a screen, if the parts do not fit together."""
    snapshot = match.history.snapshots[-1]
    if set(snapshot["game"]["Seats"]["decisions"]) != set(SIDES):
        raise ValueError("a seat is missing")
    cells = [parts["Position"]["cell"] for parts in snapshot["units"].values() if "Position" in parts]
    if len(set(cells) & _CELLS) < len(cells):
        raise ValueError("two units share a cell, or one stands on none")
    if any(parts["Health"]["current"] < 1 for parts in snapshot["units"].values() if "Health" in parts):
        raise ValueError("a dead unit is still there")
    for viewer in EVERYONE:
        match.view(viewer)
    if sorted(unit.at for unit in getattr(match.view("all"), "units", ())) != sorted(cells):
        raise ValueError("the units are not where they are seen")
    for side in SIDES:
        if match.players[side] not in (HUMAN, *match.opponents) and not match.result:
            raise ValueError(f"{side} is played by {match.players[side]!r}, who is no opponent of this mode")
        match.seat(side).legal()
        match.seat(side).marks()
    match.request()


def _play_on(copy: Match) -> None:
    """Play a few actions, since a fault in a component that no view reads shows only then."""
    for _ in range(TRIAL_ACTIONS):
        if copy.result:
            break
        side = copy.to_act[0]
        copy.act(side, copy.ask(side, "random").decide())
