"""Saves that were set aside though they are sound."""

import shutil
from pathlib import Path

from components.skirmish.messages import Move
from game.storage.files import set_aside
from game.storage.recovery import put_back_sound_saves
from game.storage.shelves import Shelf
from tests.game.storage.games import fresh, moved, names, shelved

FORMAT_1 = Path(__file__).parents[2] / "fixtures" / "format-1"


def twice_saved():
    stored = shelved(fresh())
    moved(stored.match)
    stored.save()
    return stored


def lengths(shelf="skirmish"):
    return [len(slot.read([]).history.steps) for slot in Shelf(shelf).slots()]


def test_a_save_and_the_one_before_it_get_their_names_back_once(home):
    slot = twice_saved().slot
    files = names(home / "games")
    for path in slot.files:
        set_aside(path)
    assert (lengths(), put_back_sound_saves(), put_back_sound_saves()) == ([], 1, 0)
    assert (names(home / "games"), lengths()) == (files, [2])


def test_it_comes_back_behind_the_game_that_went_on_from_the_save_before():
    stored = twice_saved()
    set_aside(stored.slot.path)
    stored.match.act("blue", Move("d1", "d2"))
    stored.save()
    assert (put_back_sound_saves(), lengths()) == (1, [3, 2])


def test_a_damaged_one_stays_aside(home):
    path = twice_saved().slot.path
    path.write_bytes(path.read_bytes().replace(b'"b3"', b'"b4"'))
    set_aside(path)
    files = names(home / "games")
    assert (put_back_sound_saves(), names(home / "games")) == (0, files)


def test_the_first_release_s_come_back(home):
    (home / "games").mkdir(parents=True)
    for mode in "duel", "campaign":
        name = f"{mode}-20260101-120000-000000.json.damaged-20260102-120000-000000"
        shutil.copy(FORMAT_1 / f"{mode}.json", home / "games" / name)
    assert put_back_sound_saves() == 2
    assert [Shelf(mode).slots()[0].read([]).mode.name for mode in ("duel", "campaign")] == ["duel", "campaign"]


def test_a_finished_one_comes_back_but_is_not_counted():
    stored = twice_saved()
    stored.match.resign("red")
    stored.save()
    for path in stored.slot.files:
        set_aside(path)
    assert (put_back_sound_saves(), lengths()) == (0, [3])
