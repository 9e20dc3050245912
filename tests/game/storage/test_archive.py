"""Saved games and replays."""

import os
import re
from contextlib import nullcontext
from datetime import datetime
from types import SimpleNamespace

import pytest

from game.storage import archive, saves
from game.storage.archive import ListedFile
from tests.game.storage.games import fresh, moved, names, shelved


def test_saves_name_themselves(home):
    path = archive.keep(moved(fresh(7)))
    assert re.fullmatch(r"saves/skirmish-\d{8}-\d{6}-\d{6}\.json", path.relative_to(home).as_posix())
    assert (saves.load(path).seed, len(saves.load(path).history.steps)) == (7, 2)


def test_saves_of_one_moment_do_not_replace_each_other(monkeypatch):
    monkeypatch.setattr(archive, "stamp", lambda: "now")
    paths = [archive.keep(fresh(seed)) for seed in range(3)]
    assert [it.name for it in paths] == ["skirmish-now.json", "skirmish-now+.json", "skirmish-now++.json"]
    assert [saves.glance(it).seed for it in paths] == [0, 1, 2]


@pytest.mark.parametrize("shelf", ["skirmish", "puzzles"])
def test_every_finished_game_is_a_replay_once_under_the_name_of_its_mode(home, shelf):
    stored = shelved(moved(fresh()), shelf)
    assert names(home) == ["games"]
    stored.match.resign("red")
    stored.save()
    stored.save()
    name = "skirmish" + stored.slot.path.name.removeprefix(shelf)
    assert names(home / "replays") == [name]
    assert (home / "replays" / name).read_bytes() == stored.slot.path.read_bytes()
    assert saves.load(home / "replays" / name).result.winner == "blue"


def test_a_folder_is_listed_newest_first_and_then_by_name_without_opening_a_file(home):
    assert archive.listed(home) == []
    home.mkdir()
    files = {"a.json": 200_000, "c.JSON": 100_000, "b.json": 100_000, ".draft.json": 300_000, "d.txt": 300_000}
    for size, (name, seconds) in enumerate(files.items()):
        (home / name).write_bytes(b"x" * size)
        os.utime(home / name, (1, seconds))
    assert archive.listed(home) == [
        ListedFile(home / name, datetime.fromtimestamp(files[name]), size)
        for size, name in enumerate(["a.json", "c.JSON", "b.json"])
    ]


@pytest.mark.skipif(os.name == "nt", reason="it needs a link, and a date before 1970")
def test_an_odd_file_does_not_cut_the_list_short(home):
    home.mkdir()
    for name in "a.json", "z.json":
        (home / name).symlink_to(home / "absent")
    (home / "old.json").write_text("")
    os.utime(home / "old.json", (1, -5))
    assert archive.listed(home) == [ListedFile(home / "old.json", datetime.fromtimestamp(0), 0)]


@pytest.mark.parametrize("seconds", [1e12, 1e30])
def test_a_file_with_an_impossible_date_is_passed_over(home, monkeypatch, seconds):
    def entry(name, written):
        return SimpleNamespace(name=name, path=name, stat=lambda: SimpleNamespace(st_mtime=written, st_size=0))

    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", lambda _: nullcontext([entry("odd.json", seconds), entry("sound.json", 1e9)]))
        assert [it.path.name for it in archive.listed(home)] == ["sound.json"]
