"""A game on the server's disk: a header, then a line for each command. Each line begins with its checksum."""

import os
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from components.core import Side
from game.disk import patiently, read_limited
from game.match.history import Step
from game.match.match import Match
from game.net.limits import MOST_REPLY_BYTES
from game.net.messages import Offer
from game.storage import saves
from game.storage.files import write_whole
from game.storage.migrations import SavedGame
from systems.refusal import Refused

VERSION = 1


class Header(Struct, frozen=True):
    format: Literal["hexfall-journal"]
    version: int
    save_version: int
    """The format of saves that its steps are in."""
    offer: Offer


class Entry(Struct, omit_defaults=True):
    """What one command changed. Entries add up to one entry, which is the whole game."""

    done: dict[Side, int] = {}
    """The number of each seat's last command."""
    squads: dict[Side, tuple[str, ...]] = {}
    rematch: dict[Side, str] = {}
    """The key of each seat in the next game."""
    start: tuple[int, Any] | None = None
    """The seed and the scenario."""
    undone: int = 0
    steps: list[Step] = []
    played: set[str] = set()
    """A mark of each command that was carried out."""
    left: set[Side] = set()

    def add(self, entry: "Entry") -> None:
        self.done |= entry.done
        self.squads |= entry.squads
        self.rematch |= entry.rematch
        self.played |= entry.played
        self.left |= entry.left
        self.start = entry.start or self.start
        self.steps[len(self.steps) - entry.undone :] = entry.steps

    def as_match(self, mode: str, save_version: int) -> Match | None:
        """None before the start. A misfit may raise anything."""
        return saves.rebuilt(SavedGame(mode, *self.start, {}, self.steps), save_version) if self.start else None


def line_of(record: Header | Entry) -> bytes:
    json = msgspec.json.encode(record)
    return b"%08x %b\n" % (zlib.crc32(json), json)


def opening_lines(offer: Offer, entry: Entry) -> bytes:
    return line_of(Header("hexfall-journal", VERSION, saves.VERSION, offer)) + line_of(entry)


def write(path: Path, lines: bytes) -> None:
    write_whole(path, lines)
    _sync_folder(path.parent)


def append(path: Path, line: bytes) -> None:
    """When it returns, the line is on the disk. Raises `OSError`."""
    with patiently(lambda: path.open("r+b", buffering=0)) as file:
        end = file.seek(0, os.SEEK_END)
        try:
            while line:
                line = line[file.write(line) :]
            os.fsync(file.fileno())
        except OSError:
            with suppress(OSError):
                file.truncate(end)
            raise


def read(path: Path) -> tuple[Header, Entry, int]:
    """The header, the whole game, and the size without a last line that a crash left unfinished.

    Raises `OSError` or `Refused`.
    """
    *lines, _unfinished = read_limited(path, MOST_REPLY_BYTES).split(b"\n")
    if len(lines) > 2 and b"\0" in lines[-1]:  # a power cut may write a line's end before its middle
        lines.pop()
    try:
        if len(lines) < 2:
            raise ValueError("its first lines are not whole")
        plain = msgspec.json.decode(_checked(lines[0], 1))
        if plain["version"] > VERSION or plain["save_version"] > saves.VERSION:
            raise Refused("update_server", "a newer version wrote this game, so the server should update")
        header, whole = msgspec.convert(plain, Header), Entry()
        for number, line in enumerate(lines[1:], 2):
            whole.add(_ENTRY.decode(_checked(line, number)))
    except (ValueError, LookupError, TypeError, RecursionError, msgspec.DecodeError) as error:
        raise Refused("damaged", f"the game's file on the server is damaged: {error}") from None
    return header, whole, sum(map(len, lines)) + len(lines)


def resume(path: Path) -> tuple[Header, Entry, int]:
    """As `read`, and it cuts the unfinished line off. A file that is refused is left as it is."""
    header, whole, size = read(path)
    with patiently(lambda: path.open("r+b")) as file:
        if size < file.seek(0, os.SEEK_END):
            file.truncate(size)
        os.fsync(file.fileno())  # a line that was written just before a kill is about to count as acknowledged
    return header, whole, size


def move(path: Path, to: Path) -> None:
    to.parent.mkdir(parents=True, exist_ok=True)
    patiently(lambda: path.replace(to))
    _sync_folder(to.parent)


_ENTRY = msgspec.json.Decoder(Entry)


def _checked(line: bytes, number: int) -> bytes:
    if line[:9] != b"%08x " % zlib.crc32(line[9:]):
        raise ValueError(f"the checksum of line {number} does not match")
    return line[9:]


def _sync_folder(folder: Path) -> None:
    """A new name lasts through a power cut only once its folder is written. Windows offers no way, and needs none."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
