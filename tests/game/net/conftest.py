import asyncio

import pytest

from tests.game.net.serving import Bot, Server
from tests.game.net.sitting import Hall


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, so a test must neither kill it nor try wrong invites on it."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path / "server's home") as running:
        yield running


@pytest.fixture
def hall(tmp_path):
    with asyncio.Runner() as runner:
        yield Hall(tmp_path / "server", runner.run)


@pytest.fixture
def bot():
    """Makes engines, and disconnects them afterwards."""
    made = []

    def make():
        made.append(Bot())
        return made[-1]

    yield make
    for it in made:
        it.leave()


@pytest.fixture
def pair(bot):
    """Makes a host and its guest."""

    def make(server, mode, **fields):
        host, guest = bot(), bot()
        guest.ask("join", invite=host.ask("host", server=server.url, mode=mode, **fields)["invite"])
        return host, guest

    return make
