"""One person at a screen, whose opponent is a person at another: the test plays that one on the match."""

from components.core import HUMAN, SIDES
from game.session.host import Host, HostedSeat


def between_people(match):
    return match.fork(len(match.history.steps) - 1, dict.fromkeys(SIDES, HUMAN))


def sit(window, match, side, monkeypatch):
    """Returns the screen, which holds that side's seat alone."""
    monkeypatch.setattr(Host, "seats", lambda host: [HostedSeat(host, match.seat(side))])
    window.play(match)
    return window.shell.screen
