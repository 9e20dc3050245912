import os
import shutil

import pytest

from tests.window.driver import Display, Game


@pytest.fixture(scope="session")
def display():
    if missing := [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"window tests need {' and '.join(missing)}")
    with Display() as screen:
        yield screen


@pytest.fixture
def launch(display, home):
    """Starts the game, with `Game`'s arguments; it is killed after the test."""
    games = []

    def start(*arguments, **options):
        games.append(Game(display, home, *arguments, **options))
        return games[-1]

    yield start
    for game in games:
        game.kill()
