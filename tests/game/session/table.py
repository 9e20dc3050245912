"""A host and a play screen's flow, with no window: animations last until the test lets them end."""

import time

from game.screens.base.play_flow import PlayFlow
from game.session.host import Host
from game.storage.stored_game import StoredGame

PATIENCE = 60


class Onlooker:
    """A `Presenter` that notes what it is asked to show."""

    def __init__(self):
        self.animating = False
        self.shown, self.hints, self.results, self.covers = [], [], [], 0

    def animate(self, events, before, after):
        self.animating = True
        self.shown.append((events, before, after))

    def skip_animations(self):
        self.animating = False

    def cover(self):
        self.covers += 1

    def announce_hint(self, action):
        self.hints.append(action)

    def announce_result(self, won):
        self.results.append(won)

    def refresh(self):
        pass


class Table:
    def __init__(self, match, connect=lambda seat: seat, **options):
        self.match, self.host, self.screen = match, Host(StoredGame(match)), Onlooker()
        self.flow = PlayFlow([connect(seat) for seat in self.host.seats()], self.screen, **options)

    def frame(self):
        self.screen.animating = False
        self.host.update()
        self.flow.update()

    def come_to_rest(self):
        repeat(self.frame, until=lambda: not self.flow.busy)


def repeat(step, until):
    deadline = time.monotonic() + PATIENCE
    while not until():
        assert time.monotonic() < deadline, "it never came to that"
        step()
        time.sleep(0.0005)  # lets an AI's thread run
