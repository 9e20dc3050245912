import json

import pytest

from benchmarks.fuzz_readers import sealed
from components.selection import Tap
from components.skirmish.choice import Pick
from components.skirmish.messages import EndTurn, Move
from game.match.match import Match
from game.storage import saves


@pytest.fixture
def match():
    """In its second round, with one move to take back and a unit selected."""
    match = Match.new("skirmish", seed=5)
    match.act("blue", Move("d1", "d3"))
    match.act("blue", EndTurn())
    match.play_ais()
    match.act("blue", Move("b2", "b4"))
    match.seat("blue").tap(Tap("f2"))
    return match


@pytest.fixture
def load(tmp_path):
    def load(data, **options):
        path = tmp_path / "hra č. 1.json"
        path.write_bytes(data)
        try:
            return saves.load(path, **options)
        finally:
            assert path.read_bytes() == data

    return load


def forged(match, step, path, value):
    game = json.loads(saves.encode(match))["game"]
    game["steps"][step].setdefault("put", []).append([path.split(), value])
    return sealed(game)


def test_a_save_brings_back_the_position_the_past_and_the_selection(match, home):
    saves.save(match, home / "game.json")
    loaded = saves.load(home / "game.json")
    assert (loaded.view("blue"), loaded.events("red"), loaded.seed) == (match.view("blue"), match.events("red"), 5)
    assert (loaded.seat("blue").choice, loaded.history.snapshots) == (Pick("f2"), match.history.snapshots)
    assert saves.encode(loaded) == saves.encode(match)
    loaded.undo("blue")
    assert loaded.view("blue").units[0].at == "b2"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_has_laid_out_still_opens(match, load, encoding):
    text = json.dumps(json.loads(saves.encode(match)), indent=2).replace("\n", "\r\n")
    assert load(text.encode(encoding)).view("blue") == match.view("blue")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "truncated"),
        (lambda data: data[:-20], "truncated"),
        (lambda data: bytes(len(data)), "malformed"),
        (lambda data: data.replace(b'"b4"', b'"b3"'), "checksum"),
        (lambda data: data.replace(b"hexfall-save", b"other"), "not a Hexfall Tactics save"),
        (lambda data: b'{"game":' + b"[" * 200_000, "nested too deeply"),
    ],
)
def test_a_damaged_save_is_refused_by_name_and_cause(match, load, damage, cause):
    with pytest.raises(saves.Damaged, match=f"hra č. 1.json: .*{cause}"):
        load(damage(saves.encode(match)))


def test_a_save_from_a_newer_version_is_told_apart_whatever_else_it_holds(load):
    with pytest.raises(saves.TooNew, match=r"hra č. 1.json: .*newer version"):
        load(b'{"format": "hexfall-save", "version": 3, "anything": []}')


def test_a_file_that_cannot_be_read_is_not_called_damaged(tmp_path, monkeypatch, match, load):
    for path in tmp_path / "absent.json", tmp_path:
        with pytest.raises(saves.Unreadable):
            saves.load(path)
    data = saves.encode(match)
    monkeypatch.setattr(saves, "MOST_BYTES", 1024)
    with pytest.raises(saves.Unreadable, match="limit of 1 KiB"):
        load(data)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("units Red_Herald Position cell", "b4", "share a cell"),
        ("units Red_Herald Position cell", "nowhere", "stands on none"),
        ("units Red_Herald Health current", "many", "Expected `int`"),
        ("game Seats players red", "nobody", "no opponent of this mode"),
        ("game Seats decisions", {"blue": 0}, "a seat is missing"),
        ("game Stranger", {}, "Stranger"),
    ],
)
def test_a_checksum_that_fits_does_not_make_nonsense_a_game(match, load, path, value, cause):
    with pytest.raises(saves.Unplayable, match=cause):
        load(forged(match, -1, path, value))


def test_a_duel_is_wherever_its_components_say_and_a_dead_unit_is_refused(load):
    duel = Match.new("duel")
    assert load(forged(duel, -1, "units blue-6 Position cell", "a5")).view("blue").units[5].at == "a5"
    with pytest.raises(saves.Unplayable, match="a dead unit"):
        load(forged(duel, -1, "units blue-6 Health current", 0))


def test_a_position_that_cannot_be_shown_is_refused_on_request(match, load):
    data = forged(match, -1, "units Stray", {"Position": {"cell": "a4"}})
    assert len(load(data).history.steps) == len(match.history.steps)
    with pytest.raises(saves.Unplayable, match="the units are not where they are seen"):
        load(data, look=True)


def test_a_trial_looks_at_what_an_undo_would_bring_back(match, load):
    game = json.loads(forged(match, -2, "units Stray", {"Position": {"cell": "a4"}}))["game"]
    game["steps"][-1]["drop"] = [["units", "Stray"]]
    with pytest.raises(saves.Unplayable, match="not where they are seen"):
        load(sealed(game), every_step=True)


def test_the_rest_of_the_past_is_tried_out_on_request(match, load):
    data = forged(match, 1, "game Turn side", "green")
    assert load(data).view("blue") == match.view("blue")
    with pytest.raises(saves.Unplayable, match="green"):
        load(data, every_step=True)


def test_a_finished_game_outlives_its_opponent(match, load):
    match.resign("blue")
    assert load(forged(match, -1, "game Seats players red", "retired")).result.winner == "red"
