"""Plays the built bundles by taps, the Windows one under Wine: `python packaging/smoke.py [PLATFORM…]`.

It needs Xvfb, xdotool, openbox and, for Windows, Wine. Screenshots are left in build/smoke/.
"""

import os
import struct
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1].resolve()
sys.path.insert(0, str(ROOT))

from tests.window.driver import Display, Game  # noqa: E402

SHOTS = ROOT / "build" / "smoke"
SCREEN = (1366, 768)
WINDOWS_GUI_SUBSYSTEM = 2


def unpack(platform: str, folder: Path) -> Path:
    (archive,) = (ROOT / "dist").glob(f"*-{platform}-x64.zip")
    with zipfile.ZipFile(archive) as bundle:
        for entry in bundle.infolist():
            Path(bundle.extract(entry, folder)).chmod(entry.external_attr >> 16)
    return next(folder.glob("*/*.exe" if platform == "windows" else "*/hexfall"))


def opens_no_console(program: Path) -> bool:
    data = program.read_bytes()
    (header,) = struct.unpack_from("<I", data, 0x3C)
    return bool(struct.unpack_from("<H", data, header + 92)[0] == WINDOWS_GUI_SUBSYSTEM)


@contextmanager
def desktop() -> Iterator[Display]:
    """With a window manager, without which nothing can be maximised."""
    with Display("{}x{}".format(*SCREEN)) as display:
        manager = subprocess.Popen(
            ["openbox"],
            env={**os.environ, "DISPLAY": display.name},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        try:
            yield display
        finally:
            manager.terminate()


def play(game: Game, platform: str) -> None:
    assert game.labels["status"] == "TVŮJ TAH"
    game.tap("b2", "b4")
    assert game.pieces["b4"] == "blue"
    game.screenshot(SHOTS / f"{platform}-skirmish.png")

    game.tap("menu", "new:skirmish", "opponent:master", "start")
    opening = game.pieces
    game.tap("end_turn")
    assert game.labels["counts"].startswith("kolo 2")
    assert game.pieces != opening, "master has not moved"

    for mode in "duel", "hex", "campaign":
        game.tap("menu", f"new:{mode}", "start")
        assert game.faults() == []
        game.screenshot(SHOTS / f"{platform}-{mode}.png")
        assert list(game.home.glob(f"games/{mode}-*.json")), f"the {mode} was not saved"
    game.tap("menu")
    game.tap_without_waiting("quit")
    assert game.process.wait(60) == 0


def smoke(platform: str) -> None:
    with TemporaryDirectory() as temporary, desktop() as display:
        folder = Path(temporary)
        program = unpack(platform, folder / "Stažené soubory")
        command: list[object] = [program]
        environment = {"LANG": "C.UTF-8"}
        if platform == "windows":
            assert opens_no_console(program)
            # Under Wine, a Python without a console starts only if its standard streams are pipes.
            command = ["bash", "-o", "pipefail", "-c", ': | wine "$@" 2>&1 | cat', "wine", program]
            environment |= {"WINEPREFIX": str(ROOT / "build/wine"), "WINEDEBUG": "-all"}
        try:
            with Game(display, folder / "Můj účet", size=None, command=command, environment=environment) as game:
                if platform == "windows":
                    game.wait(lambda layout: layout["window"][0] == SCREEN[0])
                play(game, platform)
        finally:
            if platform == "windows":
                subprocess.run(["wineserver", "--kill"], env=os.environ | environment, check=False)
    print(f"{platform}: played")


if __name__ == "__main__":
    SHOTS.mkdir(parents=True, exist_ok=True)
    for name in sys.argv[1:] or ("windows", "linux"):
        smoke(name)
