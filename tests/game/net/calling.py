"""A client that says just what a test tells it to, and a server on a thread, whose limits a test can shorten."""

import asyncio
import json
import queue
import threading
from contextlib import ExitStack, contextmanager, suppress

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from game import VERSION
from game.match.modes import mode_named
from game.net.address import LOOPBACK, Address
from game.net.limits import Limits
from game.net.server.listening import listen
from game.net.tokens import new_token
from tests.game.net.serving import PATIENCE


class Caller:
    def __init__(self, connection):
        self.connection, self.token = connection, new_token()

    def say(self, *messages):
        with suppress(ConnectionClosed):
            for it in messages:
                self.connection.send(it if isinstance(it, str | bytes) else json.dumps(it))
        return self

    def hello(self, **fields):
        return self.say({"say": "hello", "version": VERSION, "token": self.token, **fields})

    def next(self):
        return json.loads(self.connection.recv(PATIENCE))[1]

    def hear(self, say):
        """The next message of that kind."""
        while (message := self.next())["say"] != say:
            assert message["say"] != "refusal", message
        return message

    def rest(self):
        """All that comes until the server hangs up."""
        heard = []
        with suppress(ConnectionClosed):
            while True:
                heard.append(self.next())
        return heard

    def refusal(self):
        """Its code and its words. It must be all that the server has to say."""
        [message] = self.rest()
        assert message.keys() == {"say", "code", "message"}
        return message["code"], message["message"]


@pytest.fixture
def call():
    with ExitStack() as lines:

        def call(url, **options):
            line = connect(url, proxy=None, open_timeout=PATIENCE, close_timeout=0, max_size=None, **options)
            return Caller(lines.enter_context(line))

        yield call


@contextmanager
def server_on_a_thread(folder, **limits):
    """Yields its URL. esper's world is a global, so meanwhile the test must touch no match, a finished game's too."""
    started = queue.SimpleQueue()

    async def serve():
        loop, task = asyncio.get_running_loop(), asyncio.current_task()

        def listening(address):
            started.put((address.url, lambda: loop.call_soon_threadsafe(task.cancel)))

        with suppress(asyncio.CancelledError):
            address = Address(LOOPBACK, 0)
            await listen(address, None, folder, Limits(**limits), lambda it: mode_named(it).content(), listening)

    thread = threading.Thread(target=asyncio.run, args=[serve()], daemon=True)
    thread.start()
    url, stop = started.get(timeout=PATIENCE)
    try:
        yield url
    finally:
        stop()
        thread.join(PATIENCE)
