"""The commands that open the window: `hexfall`, `hexfall play` and `hexfall replay`."""

import argparse
import ctypes
import gc
import os
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.cli.own_content import own_content
from game.cli.paths import to_write
from game.cli.streams import warn
from game.disk import cause_of
from game.match.modes import mode_named
from game.match.new_game import NewGame, fresh_seed
from game.session.chronicle import Chronicle
from game.session.handle import GameHandle
from game.storage import saves
from game.storage.crashes import log_error
from game.storage.files import write_whole
from game.storage.stored_game import StoredGame
from systems.refusal import Refused

if TYPE_CHECKING:
    from game.match.entry import Entry
    from game.screens.lobby.lobby import Lobby


def run(options: argparse.Namespace) -> int:
    flags = vars(options)
    try:
        # Whatever can be refused is refused before a window flashes up.
        game = _game_asked_for(options)
        _check_layout_file(flags)
        _open(options, game)
    except (Refused, saves.SaveError) as refusal:
        return _fail(str(refusal))
    except Exception as error:
        log = log_error(error)
        if log is None:
            raise
        return _fail(f"an unexpected error was logged to {log}")
    return 0


def _game_asked_for(options: argparse.Namespace) -> GameHandle | None:
    if options.command == "replay":
        from game.net.server import archived

        return GameHandle(StoredGame(archived.to_watch(options.file)))
    flags = vars(options)
    seats = {"red": flags["opponent"]} if flags.get("opponent") else {}
    seed = fresh_seed() if flags.get("seed") is None else flags["seed"]
    if options.scenario:
        entry = _scenario_in(options.scenario, flags.get("mode"))
        return _started(NewGame(entry.mode, entry.scenario, _seated(entry.mode, seats), seed, entry.content))
    if options.command == "play":
        mode = options.mode
        return _started(NewGame(mode, None, _seated(mode, seats), seed, own_content(mode)))
    return None


def _started(game: NewGame) -> GameHandle:
    return GameHandle.new(Chronicle(lambda error: warn(f"the chronicle: {error}")).offering(game))


def _scenario_in(path: Path, mode: str | None) -> "Entry":
    from game.match.library import library_with

    library = library_with([path])
    entry = library.entry(path, mode)
    for warning in (*library.documents[path].notes, *(library.content_warnings() if entry.content else ())):
        warn(warning)
    return entry


def _seated(mode: str, seats: dict[Any, str]) -> dict[Any, str]:
    return {"red": mode_named(mode).usual_opponent, **seats}


def _check_layout_file(flags: dict[str, Any]) -> None:
    """It also puts the file behind the name in the name's place."""
    if (name := flags.get("layout_file")) is not None:
        try:
            flags["layout_file"] = path = to_write(name)
            probe = path.with_name(f".{path.name}.probe")
            write_whole(probe, b"", durable=False)
            probe.unlink()
        except (OSError, ValueError) as error:
            raise Refused("bad_layout_file", f"cannot write the layout file {name}: {cause_of(error)}") from None


def _open(options: argparse.Namespace, game: GameHandle | None) -> None:
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise Refused("no_display", "cannot open a window: there is no display (DISPLAY is not set)")
    # All that the start makes is there to stay, so the collector need not look at it.
    gc.disable()
    from game.app.launch import open_window
    from game.scene import engine

    flags = vars(options)
    overrides = {
        key: flags[flag] for key, flag in (("language", "lang"), ("fullscreen", "fullscreen")) if flag in flags
    }
    try:
        first = partial(_show_first_screen, options, game)
        loop = open_window(first, flags.get("size"), overrides, flags.get("layout_file"), game.mode if game else None)
    except engine.NoWindow as cause:
        raise Refused("no_window", f"cannot open a window: {cause}") from None
    loop.frame()
    gc.freeze()
    gc.enable()
    loop.run()


def _show_first_screen(options: argparse.Namespace, game: GameHandle | None, lobby: "Lobby") -> None:
    lobby.hosts_on = vars(options).get("host"), vars(options).get("port")
    if game is None:
        lobby.open_last()
        lobby.remind_of_friends()
    elif options.command == "replay":
        lobby.watch(game)
    else:
        lobby.given_scenario = options.scenario
        lobby.start(game, lobby.shelf_of_scenario(game) if options.scenario else None)


def _fail(cause: str) -> int:
    print(f"hexfall: {cause}", file=sys.stderr)
    if sys.platform == "win32" and getattr(sys, "frozen", False):
        # The bundle has no console to print to.
        ctypes.windll.user32.MessageBoxW(None, cause, "Hexfall Tactics", 0x10)
    return 1
