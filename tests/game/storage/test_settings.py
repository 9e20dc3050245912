import json
import os
import shutil

import pytest
from msgspec.structs import asdict

from game.storage.settings import Settings, SettingsFile
from tests.game.storage.games import names, refuse

USUAL = {
    "language": "cs",
    "fullscreen": False,
    "ui_scale": 1.0,
    "quality": "auto",
    "animation": "normal",
    "reduced_motion": False,
    "colour_blind": False,
    "volume": 70,
    "last_shelf": "skirmish",
    "lessons_offered": (),
    "lessons_done": (),
    "puzzles_solved": (),
    "server_url": "",
    "hosts_on_server": False,
}


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.json"


def test_the_first_start_has_the_usual_settings_opens_on_the_skirmish_and_writes_nothing(home):
    file = SettingsFile()
    assert (asdict(file.settings), file.is_new, file.set_aside_as, home.exists()) == (USUAL, True, None, False)


def test_the_settings_change_only_through_their_file():
    with pytest.raises(AttributeError):
        SettingsFile().settings.volume = 0


@pytest.mark.parametrize(
    ("key", "sound", "bad"),
    [
        ("language", ["en", "cs"], ["de", None]),
        ("fullscreen", [True], [1]),
        ("ui_scale", [0.5, 2], [0.49, 2.01]),
        ("quality", ["low", "full", "auto"], ["ultra"]),
        ("animation", ["slow", "fast", "instant", "normal"], ["none"]),
        ("reduced_motion", [True], ["yes"]),
        ("colour_blind", [True], ["yes"]),
        ("volume", [0, 100], [-1, 101, 0.5]),
        ("last_shelf", ["a", "z" * 20], ["", "z" * 21, "../hex", "Hex", "hex\n"]),
        ("lessons_offered", [("duel", "hex")], [[1], "duel"]),
        ("server_url", ["wss://example.org"], [None, "x" * 201]),
        ("hosts_on_server", [True], ["yes"]),
    ],
)
def test_a_setting_applies_at_once_and_is_remembered_and_a_bad_value_costs_only_itself(path, key, sound, bad):
    for value in sound:
        file = SettingsFile()
        file.change(**{key: value})
        assert asdict(file.settings) == asdict(SettingsFile().settings) == USUAL | {key: value}
    for value in bad:
        path.write_text(json.dumps({"puzzles_solved": ["one"], key: value}))
        file = SettingsFile()
        assert asdict(file.settings) == USUAL | {"puzzles_solved": ("one",)}
        assert (file.is_new, file.set_aside_as) == (False, None)


def test_the_file_is_laid_out_for_reading_and_names_its_version(path):
    SettingsFile().change(volume=5)
    assert path.read_text() == json.dumps({"version": 1, **USUAL, "volume": 5}, indent=2) + "\n"


def test_what_a_newer_version_wrote_is_kept(path):
    path.write_text('{"version": 7, "quality": "ultra", "later": [1]}', "utf-16")
    SettingsFile().change(volume=5)
    stored = json.loads(path.read_text())
    assert [stored[key] for key in ("version", "quality", "later", "volume")] == [7, "ultra", [1], 5]


def test_two_copies_of_the_game_do_not_undo_each_others_changes():
    one, other = SettingsFile(), SettingsFile()
    one.change(volume=5)
    other.change(language="en")
    assert SettingsFile().settings == Settings(volume=5, language="en")


DAMAGE = {
    "cut": b'{"volume": 5',
    "a list": b"[]",
    "half a letter": b"\xff\xfe{",
    "deep": b'{"a":' + b"[" * 60_000,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside(path, damage):
    path.write_bytes(DAMAGE[damage])
    file = SettingsFile()
    assert (asdict(file.settings), file.is_new) == (USUAL, False)
    assert (names(path.parent), file.set_aside_as.read_bytes()) == ([file.set_aside_as.name], DAMAGE[damage])


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_file_that_is_damaged_during_play_is_written_anew(path, damage):
    file = SettingsFile()
    file.change(volume=5)
    path.write_bytes(DAMAGE[damage])
    file.change(language="en")
    assert SettingsFile().settings == Settings(volume=5, language="en")


@pytest.mark.parametrize(("size", "volume"), [(65_536, 5), (65_537, 70)])
def test_a_file_of_more_than_64_kib_is_not_read(path, size, volume):
    path.write_bytes(b'{"volume": 5}'.ljust(size))
    assert SettingsFile().settings.volume == volume


def test_if_the_disk_refuses_a_change_holds_for_this_run(monkeypatch):
    file = SettingsFile()
    monkeypatch.setattr(os, "fsync", refuse)
    with pytest.raises(OSError, match="No space"):
        file.change(volume=5)
    assert (file.settings.volume, SettingsFile().settings.volume) == (5, 70)


@pytest.mark.parametrize("later", [SettingsFile.keep, lambda file: file.change(volume=5)], ids=["kept", "changed"])
def test_a_refused_change_is_written_with_the_next_one(monkeypatch, later):
    file = SettingsFile()
    file.change(volume=5)
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", refuse)
        with pytest.raises(OSError, match="No space"):
            file.change(language="en")
    later(file)
    assert SettingsFile().settings == Settings(volume=5, language="en")


def test_keeping_writes_only_if_the_folder_was_deleted_and_then_writes_everything(home, path):
    path.write_text('{"volume": 5, "later": [1]}')
    file = SettingsFile()
    file.keep()
    assert path.read_text() == '{"volume": 5, "later": [1]}'
    shutil.rmtree(home)
    file.keep()
    assert (SettingsFile().settings.volume, json.loads(path.read_text())["later"]) == (5, [1])


def test_two_copies_of_the_game_keep_each_others_solved_puzzles():
    one, other = SettingsFile(), SettingsFile()
    one.change(puzzles_solved=("#1",))
    other.change(puzzles_solved=("#2",))
    assert SettingsFile().settings.puzzles_solved == ("#1", "#2")
