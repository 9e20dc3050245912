"""Saves that the disk has refused."""

import time
from pathlib import Path

import pytest

from game.session.backlog import Backlog
from game.session.handle import GameHandle
from game.storage.shelves import Shelf
from tests.game.storage.games import fresh, moved, shelved


class Disk:
    """It refuses to rename `locked`, or anything onto it, as Windows does with a file that is open."""

    def __init__(self, monkeypatch, locked):
        self.locked, self.pauses, replace = locked, [], Path.replace

        def unless_locked(old, new):
            if self.locked in (old, new):
                raise PermissionError(13, "in use")
            return replace(old, new)

        monkeypatch.setattr(Path, "replace", unless_locked)
        monkeypatch.setattr(time, "sleep", self.pauses.append)


@pytest.fixture
def refused(monkeypatch):
    stored, now = shelved(fresh()), [0.0]
    disk, game, backlog = Disk(monkeypatch, stored.slot.path), GameHandle(stored), Backlog(lambda: now[0])
    moved(stored.match).resign("red")
    backlog.note(game, game.autosave())
    assert (backlog.games, on_disk()) == ([game], [1])
    return disk, backlog, now


def on_disk():
    return [len(slot.read([]).history.steps) for slot in Shelf("skirmish").slots()]


def test_it_is_tried_again_soon_and_then_every_two_seconds_until_it_works(refused):
    disk, backlog, now = refused
    tried = []
    for quarter in range(32):
        now[0], disk.pauses[:] = quarter / 4, []
        assert not backlog.retry()
        tried += now * bool(disk.pauses)
    assert tried == [0.25, 0.75, 1.75, 3.75, 5.75, 7.75]
    disk.locked, now[0] = None, 10
    assert (backlog.retry(), on_disk(), backlog.retry()) == (True, [3], False)


def test_it_is_tried_at_quit(refused):
    disk, backlog, _ = refused
    disk.locked, disk.pauses[:] = None, []
    backlog.flush()
    assert (on_disk(), sum(disk.pauses)) == ([3], 0)


def test_if_the_file_is_still_locked_then_the_game_takes_another(refused):
    _, backlog, _ = refused
    backlog.flush()
    assert (on_disk(), backlog.games) == ([3, 1], [])
