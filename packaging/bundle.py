"""A built zip, unpacked on a virtual desktop as a player would have it. The Windows one runs under Wine."""

import os
import subprocess
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tests.window.driver import PATIENCE, ROOT, Display, Game

LANDSCAPE, PORTRAIT = (1366, 768), (768, 1366)
_WINE_PREFIX = ROOT / "build/wine"
_HOLD = "@echo off\r\necho held\r\n:wait\r\nif exist holding goto wait\r\n"


class Bundle:
    def __init__(self, platform: str, folder: Path, display: Display) -> None:
        self.platform, self.display, self.folder = platform, display, folder
        self.on_windows = platform == "windows"
        self._environment = {"LANG": "C.UTF-8", "DISPLAY": display.name}
        if self.on_windows:
            self._environment |= {"WINEPREFIX": str(_WINE_PREFIX), "WINEDEBUG": "-all"}
            if not _WINE_PREFIX.exists():
                self.tool("wine", "wineboot")  # programs that start together would each begin to make it
        (archive,) = (ROOT / "dist").glob(f"*-{platform}-x64.zip")
        with zipfile.ZipFile(archive) as packed:
            for entry in packed.infolist():
                Path(packed.extract(entry, folder / "Stažené soubory")).chmod(entry.external_attr >> 16)
        self.program = next(folder.glob("*/*/*.exe" if self.on_windows else "*/*/hexfall"))

    @contextmanager
    def game(self, account: str, *arguments: str, program: str | None = None, **options: Any) -> Iterator[Game]:
        """The running game, with the player's folder `account`. It is killed at the end."""
        command, environment = self._command(program), self._environment | options.pop("environment", {})
        home = self._home(account)
        try:
            with Game(
                self.display, home, *arguments, size=None, command=command, environment=environment, **options
            ) as game:
                if self.on_windows:
                    game.wait(lambda layout: layout["window"][0] == LANDSCAPE[0])  # maximised
                yield game
        finally:
            self.end_wine()

    def pid_of(self, game: Game) -> int:
        pid = game.process.pid
        return int(self.tool("pgrep", "--parent", pid, "Hexfall")) if self.on_windows else pid

    def output_of(self, *arguments: str) -> str:
        environment = os.environ | self._environment | {"HEXFALL_HOME": str(self.folder / "commands")}
        try:
            ended = subprocess.run(
                [*self._command(), *arguments], env=environment, capture_output=True, text=True, timeout=3 * PATIENCE
            )
        finally:
            self.end_wine()
        assert ended.returncode == 0, ended.stdout + ended.stderr
        return ended.stdout + ended.stderr

    @contextmanager
    def process(
        self, account: str, *arguments: str, environment: dict[str, str] | None = None, prefix: Sequence[str] = ()
    ) -> Iterator["subprocess.Popen[bytes]"]:
        """A command with pipes for its streams, which may run beside others. It is killed at the end."""
        command = [*prefix, *["wine"] * self.on_windows, self.program, *arguments]
        own = self._environment | {"HEXFALL_HOME": self.path(self._home(account))} | (environment or {})
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        with subprocess.Popen(command, env=os.environ | own, **pipes) as process:
            try:
                yield process
            finally:
                process.kill()

    def path(self, path: Path) -> str:
        """As the program's own system writes it."""
        return "Z:" + str(path).replace("/", "\\") if self.on_windows else str(path)

    def tool(self, *command: object) -> str:
        environment = os.environ | self._environment
        return subprocess.run([*map(str, command)], env=environment, check=True, capture_output=True, text=True).stdout

    def open_notepad(self) -> None:
        """It ends with the game."""
        subprocess.Popen(["wine", "notepad"], env=os.environ | self._environment, stdout=subprocess.DEVNULL)

    def turn_screen(self, size: tuple[int, int]) -> None:
        """Xvfb cannot rotate, but a program sees the same when its mode changes to the turned size."""
        (width, height), mode = size, "{}x{}".format(*size)
        if f" {mode} " not in self.tool("xrandr"):
            self.tool("xrandr", "--newmode", mode, 60, *[width] * 4, *[height] * 4)
            self.tool("xrandr", "--addmode", "screen", mode)
        self.tool("xrandr", "--output", "screen", "--mode", mode, "--fb", mode)

    @contextmanager
    def holding_open(self, path: Path) -> Iterator[None]:
        """A Windows process reads the file, as a virus scanner does, so that it cannot be renamed or replaced."""
        (self.folder / "hold.bat").write_bytes(_HOLD.encode())
        (self.folder / "holding").touch()
        command = ["wine", "cmd", "/c", "cmd", "/c", "hold.bat", "<", self.path(path)]
        environment = os.environ | self._environment
        with subprocess.Popen(command, cwd=self.folder, env=environment, stdout=subprocess.PIPE) as holder:
            try:
                assert holder.stdout and holder.stdout.readline().strip() == b"held"
                yield
            finally:
                (self.folder / "holding").unlink()

    def _home(self, account: str) -> Path:
        return self.folder / "Můj účet" / account

    def _command(self, program: str | None = None) -> list[str]:
        if not self.on_windows:
            return [str(self.program)]
        # Under Wine, a Python without a console starts only if its standard streams are pipes.
        return ["bash", "-o", "pipefail", "-c", ': | wine "$@" 2>&1 | cat', "wine", program or str(self.program)]

    def end_wine(self) -> None:
        if self.on_windows:
            for order in "--kill", "--wait":
                subprocess.run(["wineserver", order], env=os.environ | self._environment, check=False)


@contextmanager
def desktop() -> Iterator[Display]:
    """With a window manager, without which nothing can be maximised. The screen is square, so it can be turned."""
    with Display("{0}x{0}".format(max(LANDSCAPE))) as display:
        environment = os.environ | {"DISPLAY": display.name}
        manager = subprocess.Popen(["openbox"], env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        try:
            yield display
        finally:
            manager.terminate()
