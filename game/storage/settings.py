"""What the player has chosen, kept between runs."""

import contextlib
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from game.disk import home, read_limited
from game.locale import DEFAULT_LANGUAGE, languages
from game.storage.files import as_utf8, set_aside, write_whole

VERSION = 1
MOST_BYTES = 64 * 1024


class Settings(msgspec.Struct, frozen=True):
    language: str = DEFAULT_LANGUAGE
    fullscreen: bool = False
    ui_scale: Annotated[float, Meta(ge=0.5, le=2)] = 1.0
    quality: Literal["auto", "low", "full"] = "auto"
    animation: Literal["slow", "normal", "fast", "instant"] = "normal"
    reduced_motion: bool = False
    colour_blind: bool = False
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    last_shelf: Annotated[str, Meta(pattern=r"^[a-z]{1,20}\Z")] = "skirmish"
    """Where the next start looks for a game to resume."""
    lessons_offered: tuple[str, ...] = ()
    lessons_done: tuple[str, ...] = ()
    puzzles_solved: tuple[str, ...] = ()
    """Their keys; the first release kept their titles."""
    server_url: Annotated[str, Meta(max_length=200)] = ""
    hosts_on_server: bool = False
    """Games for friends are hosted there, and not on this computer."""

    def __post_init__(self) -> None:
        if self.language not in languages():
            raise ValueError("no such language")


class SettingsFile:
    """Reads and writes the settings. A bad value falls back to its default, and keys it does not know are kept."""

    def __init__(self) -> None:
        self.path: Path = home() / "settings.json"
        self.set_aside_as: Path | None = None
        self.is_new = False
        self._unwritten: dict[str, Any] = {}
        try:
            stored = self._read()
        except OSError:
            stored, self.is_new = {}, True
        except (ValueError, RecursionError, msgspec.MsgspecError):
            stored, self.set_aside_as = {}, set_aside(self.path)
        self._stored = stored
        self.settings = Settings()
        for key, value in stored.items():
            with contextlib.suppress(msgspec.ValidationError):
                self.settings = msgspec.convert({**msgspec.structs.asdict(self.settings), key: value}, Settings)

    def change(self, **changes: Any) -> None:
        """Apply and write these changes. They hold for this run even if writing raises `OSError`."""
        self.settings = msgspec.structs.replace(self.settings, **changes)
        self._unwritten |= changes
        # Read again, since another copy of the game may have changed other keys.
        with contextlib.suppress(OSError, ValueError, RecursionError, msgspec.MsgspecError):
            self._stored = self._read()
        whole = {"version": VERSION, **msgspec.structs.asdict(self.settings), **self._stored, **self._unwritten}
        if "puzzles_solved" in self._unwritten:
            with contextlib.suppress(msgspec.ValidationError):
                theirs = msgspec.convert(self._stored.get("puzzles_solved"), list[str])
                whole["puzzles_solved"] = list(dict.fromkeys([*theirs, *self.settings.puzzles_solved]))
        write_whole(self.path, msgspec.json.format(msgspec.json.encode(whole)) + b"\n")
        self._stored, self._unwritten = whole, {}

    def keep(self) -> None:
        """Write the settings if their file has gone, or if the disk refused a change. Raises `OSError`."""
        if self._unwritten or not self.path.exists():
            self.change()

    def _read(self) -> dict[str, Any]:
        return msgspec.json.decode(as_utf8(read_limited(self.path, MOST_BYTES)), type=dict[str, Any])
