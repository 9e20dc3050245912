"""Games in progress: what is kept, what is resumed, and what happens to a file that cannot be read."""

import os
import re
from pathlib import Path

import pytest

from components.selection import Tap
from components.skirmish.choice import Pick
from components.skirmish.messages import Move
from game.storage import saves, shelves
from game.storage.shelves import Shelf
from game.storage.stored_game import StoredGame
from systems.world import World
from tests.game.storage.games import fresh, moved, names, refuse, shelved

TOO_NEW = b'{"format": "hexfall-save", "version": 99}'


def seeds(shelf="skirmish"):
    return [saves.glance(slot.path).seed for slot in Shelf(shelf).slots()]


def resumed(shelf="skirmish"):
    problems = []
    return StoredGame.resume(Shelf(shelf), problems), problems


@pytest.fixture
def twice_saved():
    """The save has one move, and the one before it none."""
    stored = shelved(fresh())
    moved(stored.match)
    stored.save()
    return stored


def test_a_game_is_a_file_in_games_with_the_save_before_it_beside_it(home, twice_saved):
    name, before = names(home / "games")
    assert re.fullmatch(r"skirmish-\d{8}-\d{6}-\d{6}\.json", name)
    assert (before, names(home)) == (f"{name}.previous", ["games"])
    assert [len(saves.load(home / "games" / it).history.steps) for it in (name, before)] == [2, 1]


def test_each_shelf_resumes_its_own_newest_game(home):
    assert resumed() == (None, [])
    for seed, shelf in enumerate(["skirmish", shelves.OTHER, "skirmish", shelves.PUZZLES, shelves.PRACTICE]):
        shelved(moved(fresh(seed)), shelf)
    for stray in "skirmish-notes.json", "skirmish-29990101-000000-000000.json.bak":
        (home / "games" / stray).write_text("")
    assert [resumed(it)[0].match.seed for it in ("skirmish", "other", "puzzles", "practice")] == [2, 1, 3, 4]
    assert (seeds(), resumed("duel")) == ([2, 0], (None, []))


def test_a_resumed_game_is_saved_in_its_own_file(twice_saved):
    stored, problems = resumed()
    stored.match.act("blue", Move("d1", "d2"))
    stored.save()
    assert ([it.path for it in Shelf("skirmish").slots()], problems) == ([twice_saved.slot.path], [])
    assert len(resumed()[0].match.history.steps) == 3


def test_a_damaged_save_is_set_aside_and_the_one_before_it_is_used(twice_saved):
    path = twice_saved.slot.path
    path.write_bytes(b"{")
    stored, [problem] = resumed()
    assert (type(problem.error), problem.error.path, problem.set_aside_as.read_bytes()) == (saves.Damaged, path, b"{")
    assert (len(stored.match.history.steps), path.exists()) == (1, False)
    stored.save()
    assert stored.slot.path == path


def test_with_both_saves_damaged_there_is_no_game(twice_saved):
    for path in twice_saved.slot.path, twice_saved.slot.previous:
        path.write_bytes(b"{")
    stored, problems = resumed()
    assert (stored, [it.set_aside_as.exists() for it in problems], seeds()) == (None, [True, True], [])


def test_a_save_from_a_newer_version_is_left_alone_and_no_older_one_takes_its_place(twice_saved):
    path = twice_saved.slot.path
    path.write_bytes(TOO_NEW)
    stored, [problem] = resumed()
    assert (stored, type(problem.error), problem.set_aside_as) == (None, saves.TooNew, None)
    shelved(fresh())
    assert path.read_bytes() == TOO_NEW


def test_if_the_disk_refuses_the_last_save_stands_and_the_next_one_is_tried(twice_saved, monkeypatch):
    twice_saved.match.act("blue", Move("d1", "d2"))
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(os, "fsync", refuse)
        twice_saved.save()
    assert len(resumed()[0].match.history.steps) == 2
    twice_saved.save()
    assert (len(resumed()[0].match.history.steps), seeds()) == (3, [0])


def test_a_game_whose_file_has_gone_is_saved_under_its_old_name(twice_saved):
    path = twice_saved.slot.path
    path.unlink()
    twice_saved.save()
    assert (twice_saved.slot.path, path.exists()) == (path, True)


def test_a_game_is_forgotten_whole_unless_another_copy_has_played_on_in_it(home, twice_saved):
    other = resumed()[0]
    other.match.act("blue", Move("d1", "d2"))
    other.save()
    twice_saved.forget()
    assert len(names(home / "games")) == 2
    other.slot.path.unlink()
    other.forget()
    assert names(home / "games") == []


def test_a_new_game_is_the_newest_even_if_the_clock_has_been_put_back(home):
    shelved(fresh(1)).slot.path.rename(home / "games" / "skirmish-29990101-000000-000000.json")
    shelved(fresh(2))
    assert shelved(fresh(3)).slot.path.name == "skirmish-29990101-000000-000002.json"
    assert seeds() == [3, 2, 1]


@pytest.mark.parametrize("moment", ["99999999-999999-999999", "99991231-235959-999999"])
def test_a_name_that_no_moment_can_follow_does_not_stop_a_new_game(home, moment):
    shelved(fresh(1)).slot.path.rename(home / "games" / f"skirmish-{moment}.json")
    shelved(fresh(2))
    assert set(seeds()) == {1, 2}


def test_a_slot_knows_when_it_was_written(twice_saved):
    assert Shelf("skirmish").new_slot().written is None
    for seconds, written in (1_700_000_000, 1_700_000_000), (-5, 0):
        os.utime(twice_saved.slot.path, (1, seconds))
        assert Shelf("skirmish").slots()[0].written == written


def test_a_game_brought_to_the_front_takes_its_previous_save_along_and_plays_on_there(home, twice_saved):
    shelved(fresh(1))
    twice_saved.slot.bring_to_front()
    front = twice_saved.slot.path
    assert names(home / "games")[1:] == [front.name, f"{front.name}.previous"]
    twice_saved.save()
    assert (twice_saved.slot.path, seeds()) == (front, [0, 1])


def test_a_game_that_cannot_be_brought_to_the_front_is_played_on_where_it_is(twice_saved, monkeypatch):
    path = twice_saved.slot.path
    monkeypatch.setattr(Path, "rename", refuse)
    twice_saved.slot.bring_to_front()
    twice_saved.save()
    assert (twice_saved.slot.path, seeds()) == (path, [0])


@pytest.mark.parametrize(("shelf", "kept"), [("skirmish", [1, 2, *range(4, 14)]), ("campaign", list(range(14)))])
def test_a_new_game_clears_away_only_finished_games_beyond_the_last_ten_and_no_campaign(home, shelf, kept):
    finished = fresh()
    finished.resign("blue")
    (home / "games").mkdir(parents=True)
    files = [f"{shelf}-20200101-000000-{number:06}.json" for number in range(14)]
    for number, name in enumerate(files):
        (home / "games" / name).write_bytes({1: TOO_NEW, 2: saves.encode(fresh())}.get(number, saves.encode(finished)))
    StoredGame.begin(fresh(), Shelf(shelf))
    assert names(home / "games") == [files[number] for number in kept]


def test_a_save_on_which_our_own_code_fails_stays_with_the_one_before_it(home, twice_saved, monkeypatch):
    files = names(home / "games")
    with monkeypatch.context() as patch:
        patch.setattr(World, "restore", lambda *_: None.oops)
        stored, [problem] = resumed()
    assert (stored, type(problem.error), problem.set_aside_as) == (None, saves.Unplayable, None)
    assert (type(problem.error.__cause__), names(home / "games")) == (AttributeError, files)
    assert len(resumed()[0].match.history.steps) == 2


def test_a_selection_in_a_stale_copy_writes_nothing_and_its_move_keeps_both_games(home, twice_saved):
    other = resumed()[0]
    other.match.act("blue", Move("d1", "d2"))
    other.save()
    files = {path: path.read_bytes() for path in (home / "games").iterdir()}
    twice_saved.match.seat("blue").tap(Tap("f2"))
    twice_saved.save()
    assert {path: path.read_bytes() for path in (home / "games").iterdir()} == files
    twice_saved.match.act("blue", Move("f2", "f3"))
    twice_saved.save()
    assert [it.read([]).history.steps[-1].action["to"] for it in Shelf("skirmish").slots()] == ["f3", "d2"]


def test_a_selection_is_saved_but_neither_dates_the_game_nor_drives_another_copy_out_of_its_file(twice_saved):
    other, written = resumed()[0], twice_saved.slot.written
    other.match.seat("blue").tap(Tap("f2"))
    other.save()
    assert (resumed()[0].match.seat("blue").choice, resumed()[0].slot.written) == (Pick("f2"), written)
    twice_saved.match.act("blue", Move("d1", "d2"))
    twice_saved.save()
    assert (seeds(), resumed()[0].slot.written > written) == ([0], True)


def test_a_selection_does_not_write_over_a_move_that_was_saved_meanwhile(twice_saved, monkeypatch):
    other, fsync = resumed()[0], os.fsync

    def meanwhile(descriptor):
        monkeypatch.setattr(os, "fsync", fsync)
        monkeypatch.setattr(os, "getpid", lambda: 0)
        other.match.act("blue", Move("d1", "d2"))
        other.save()

    monkeypatch.setattr(os, "fsync", meanwhile)
    twice_saved.match.seat("blue").tap(Tap("f2"))
    twice_saved.save()
    assert len(resumed()[0].match.history.steps) == 3


def test_the_game_of_the_last_move_is_the_newest_and_a_selection_leaves_no_copy_of_it_behind(twice_saved):
    stale = resumed()[0]
    shelved(moved(fresh(1)))
    twice_saved.match.act("blue", Move("d1", "d2"))
    twice_saved.save()
    stale.match.seat("blue").tap(Tap("f2"))
    stale.save()
    assert seeds() == [0, 1]


def test_an_undo_is_a_move_to_another_copy(twice_saved):
    other = resumed()[0]
    other.match.undo("blue")
    other.save()
    assert (twice_saved.slot.overtaken, other.slot.overtaken) == (True, False)


def test_the_replay_is_written_even_if_the_autosave_is_refused(home):
    home.mkdir()
    (home / "games").write_text("a file where the folder should be")
    stored = StoredGame.begin(fresh(), Shelf("skirmish"))
    stored.match.resign("blue")
    assert isinstance(stored.try_to_save(), OSError)
    assert [saves.load(path).result.winner for path in home.glob("replays/*")] == ["red"]


def test_a_lesson_is_not_kept(home):
    lesson = StoredGame(fresh())
    lesson.match.resign("blue")
    lesson.save()
    lesson.forget()
    assert not home.exists()
