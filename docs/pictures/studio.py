"""Starts the game for a picture, and keeps what it shows."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL.Image import Image

from tests.window.driver import QUICK, Display, Game

IMAGES = Path(__file__).parents[1] / "images"
_SETTINGS = {**QUICK, "quality": "full", "language": "en"}


class Studio:
    """One game is open at a time, each in a home of its own."""

    def __init__(self, display: Display, folder: Path) -> None:
        self.display, self.folder = display, folder
        self._games: list[Game] = []

    def launch(self, *arguments: object, size: tuple[int, int] = (1280, 720), **settings: Any) -> Game:
        self.close()
        home = self.folder / f"home-{len(self._games)}"
        self._games.append(Game(self.display, home, *map(str, arguments), size=size, settings=_SETTINGS | settings))
        return self._games[-1]

    def keep(self, game: Game, name: str, crop: tuple[int, int, int, int] | None = None) -> None:
        """`crop` is x, y, width and height."""
        picture = game.screenshot()
        if crop:
            x, y, width, height = crop
            picture = picture.crop((x, y, x + width, y + height))
        self.save(picture, name)

    def save(self, picture: Image, name: str) -> None:
        picture.save(IMAGES / f"{name}.jpg", quality=90, subsampling=0, optimize=True)
        print(f"{name}.jpg")

    def close(self) -> None:
        for game in self._games[-1:]:
            game.kill()


@contextmanager
def open_studio() -> Iterator[Studio]:
    with Display() as display, TemporaryDirectory() as folder:
        studio = Studio(display, Path(folder))
        try:
            yield studio
        finally:
            studio.close()
