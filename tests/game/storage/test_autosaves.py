"""Games in progress: what is kept, what is resumed, and what happens to a file that cannot be read."""

import os
import re
from pathlib import Path

import pytest

from components.selection import Tap
from components.skirmish.messages import Move
from game.storage import saves, shelves
from game.storage.shelves import Shelf
from game.storage.stored_game import StoredGame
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


@pytest.mark.parametrize(("shelf", "kept"), [("skirmish", [1, *range(3, 13)]), ("campaign", list(range(13)))])
def test_a_new_game_leaves_the_ten_before_it_every_campaign_and_whatever_it_cannot_read(home, shelf, kept):
    sound = saves.encode(fresh())
    (home / "games").mkdir(parents=True)
    files = [f"{shelf}-20200101-000000-{number:06}.json" for number in range(13)]
    for number, name in enumerate(files):
        (home / "games" / name).write_bytes(TOO_NEW if number == 1 else sound)
    StoredGame.begin(fresh(), Shelf(shelf))
    assert names(home / "games") == [files[number] for number in kept]


def test_a_new_game_remembers_the_unfinished_one_that_it_replaced_and_no_earlier_one():
    first = shelved(moved(fresh(1)))
    second = shelved(moved(fresh(2)), instead_of=first)
    assert second.replaced is first
    third = shelved(fresh(3), instead_of=second)
    assert (third.replaced is second, second.replaced, seeds()) == (True, None, [3, 2, 1])


def test_a_game_in_which_nothing_was_played_or_picked_is_dropped_for_the_next():
    played = shelved(moved(fresh(1)))
    blank = shelved(fresh(2), instead_of=played)
    picked = shelved(fresh(3), instead_of=blank)
    assert (picked.replaced is played, seeds()) == (True, [3, 1])
    picked.match.seat("blue").tap(Tap("b2"))
    assert (shelved(fresh(4), instead_of=picked).replaced is picked, seeds()) == (True, [4, 3, 1])


def test_the_replaced_game_outlasts_a_restart_until_a_move_is_played():
    oldest, old = shelved(moved(fresh(1))), shelved(moved(fresh(2)))
    new = shelved(fresh(3), instead_of=old)
    replaced = resumed()[0].replaced
    assert (replaced.match.seed, replaced.slot.path) == (2, old.slot.path)
    moved(new.match)
    new.save()
    assert (resumed()[0].replaced, oldest.slot.path.exists()) == (None, True)


def test_a_finished_or_unreadable_game_is_not_brought_back():
    old = shelved(fresh(1))
    assert resumed()[0].replaced is None
    old.match.resign("blue")
    old.save()
    assert (shelved(fresh(2), instead_of=old).replaced, resumed()[0].replaced) == (None, None)
    old.slot.path.write_bytes(TOO_NEW)
    assert (resumed()[0].replaced, resumed()[1]) == (None, [])


def test_a_lesson_is_not_kept(home):
    lesson = StoredGame(fresh())
    lesson.match.resign("blue")
    lesson.save()
    lesson.forget()
    assert (home.exists(), lesson.replaced) == (False, None)
