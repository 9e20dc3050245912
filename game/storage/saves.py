"""The save format. Autosaves, named saves and replays are all this one kind of file."""

import codecs
import zlib
from pathlib import Path
from typing import Any

import msgspec

from components.core import EVERYONE, SIDES, Side
from game.match.history import History, Step
from game.match.match import Match
from game.match.modes import mode_named
from game.storage.files import cause_of, read_limited, write_whole
from systems.refusal import Refused

FORMAT = "hexfall-save"
VERSION = 1
MOST_BYTES = 32 * 1024 * 1024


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


class _Game(msgspec.Struct):
    mode: str
    seed: int
    scenario: Any
    choices: dict[Side, Any]
    steps: list[Step]


def encode(match: Match) -> bytes:
    choices = {side: match.seat(side).choice for side in match.humans}
    game = msgspec.json.encode(_Game(match.mode.name, match.seed, match.scenario, choices, match.history.steps))
    return msgspec.json.encode(_Envelope(FORMAT, VERSION, zlib.crc32(game), msgspec.Raw(game)))


def save(match: Match, path: Path) -> None:
    write_whole(path, encode(match))


def load(path: Path) -> Match:
    try:
        data = read_limited(path, MOST_BYTES)
    except (OSError, ValueError) as error:
        raise Unreadable(path, cause_of(error)) from None
    try:
        return _rebuild(_unwrap(path, _as_utf8(data)))
    except (msgspec.MsgspecError, Refused, ValueError, RecursionError) as error:
        raise Damaged(path, f"the save is damaged: {error}") from None
    except (LookupError, TypeError, AttributeError) as error:
        raise Damaged(path, f"the save is damaged: it holds no playable game ({error!r})") from None


def _as_utf8(data: bytes) -> bytes:
    """A save that has been through a text editor still opens."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16").encode()
    return data.removeprefix(codecs.BOM_UTF8)


def _unwrap(path: Path, data: bytes) -> _Game:
    header = msgspec.json.decode(data, type=_Header)
    if header.format != FORMAT or header.version < 1:
        raise Damaged(path, "this is not a Hexfall Tactics save")
    if header.version > VERSION:
        raise TooNew(path, f"it is from a newer version of the game (format {header.version}, not {VERSION})")
    envelope = msgspec.json.decode(data, type=_Envelope)
    if zlib.crc32(msgspec.json.format(bytes(envelope.game), indent=-1)) != envelope.checksum:
        raise Damaged(path, "the save is damaged: its checksum does not match")
    return msgspec.json.decode(envelope.game, type=_Game)


def _rebuild(game: _Game) -> Match:
    mode = mode_named(game.mode)
    rules = mode.rules
    if not game.steps:
        raise ValueError("it has no steps")
    history = History()
    for step in game.steps:
        told = tuple((msgspec.convert(event, rules.event_type), seen_by) for event, seen_by in step.told)
        history.append(msgspec.structs.replace(step, told=told))
    match = Match(mode, msgspec.convert(game.scenario, rules.scenario_type), game.seed, history)
    for side, choice in game.choices.items():
        match.seat(side).choice = msgspec.convert(choice, rules.choice_type)
    _try_out(match)
    return match


def _try_out(match: Match) -> None:
    """Fail here, rather than in the middle of a screen, if the parts do not fit together."""
    for viewer in EVERYONE:
        match.view(viewer)
    for side in SIDES:
        match.seat(side).legal()
        match.seat(side).marks()
    match.request()
