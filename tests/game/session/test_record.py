"""The record: what it counts, and that nothing loses it."""

import json
import os
import shutil
from pathlib import Path

import pytest

from components.campaign.scenario import CampaignScenario
from components.skirmish.messages import EndTurn
from game.match.new_game import NewGame
from game.session import ledger
from game.session.handle import GameHandle
from game.session.record import Record
from game.session.tally import Streak, Tally, streak_of, tally_of
from game.storage import archive, record_file
from game.storage.archive import replays_folder
from game.storage.record_file import record_path, record_paths
from game.storage.save_errors import Damaged, TooNew, Unreadable
from game.storage.shelves import PRACTICE, Shelf

FIXTURES = Path(__file__).parents[2] / "fixtures"


def opened(told=None, clock=lambda: 1):
    record = Record([].append if told is None else told.append, clock)
    record.look_again()
    for _ in range(50):
        record.read_on()
    return record


def begun(red="recruit"):
    return GameHandle.new(NewGame("skirmish", seats={"red": red})).shelved(Shelf("skirmish"))


def end(game, loser, record=None):
    game.host(lambda error: record and record.enter(game)).resign(loser)
    return game


def drawn(record=None):
    game = begun()
    while not game.result:
        game._match.act(game._match.to_act[0], EndTurn())
    game.host(lambda error: record and record.enter(game)).save()


def take_a_hint(game):
    host = game.host(lambda error: None)
    while (action := host.hint("blue")) is None:
        host._hints["blue"].result()
    return host, action


def tally(record):
    return tally_of(record.games("skirmish"))


def from_its_files_alone():
    shutil.rmtree(replays_folder())
    return tally(opened())


@pytest.mark.parametrize("as_they_end", [True, False])
def test_results_and_streaks_follow_the_order_in_which_the_games_ended(as_they_end):
    record = opened() if as_they_end else None
    for loser in "red", "red", "red", "blue", "red", "red":
        end(begun(), loser, record)
    drawn(record)
    end(begun("veteran"), "red", record)
    end(begun("human"), "red", record)
    for second, path in enumerate(sorted(replays_folder().iterdir()), start=1):
        os.utime(path, (second, second))
    record = record or opened()
    assert (tally(record), streak_of(record.games("skirmish"))) == (Tally(6, 1, 1), Streak(1, 3))
    assert record.beaten("skirmish") == {"recruit", "veteran"}
    assert from_its_files_alone() == Tally(6, 1, 1)


def test_a_hint_outlasts_an_undo_and_a_resume_and_its_game_is_counted_apart():
    record, game = opened(), begun("master")
    end(begun(), "red", record)
    game.autosave()
    host, action = take_a_hint(game)
    assert GameHandle.load(game.slot.path).hinted
    host.act("blue", action)
    host.undo("blue")
    resumed = end(GameHandle.read(Shelf("skirmish").slots()[0], []), "red", record)
    assert (tally(record), record.beaten("skirmish")) == (Tally(1), {"recruit"})
    assert [(it.opponent, it.won, it.hinted) for it in record.apart("skirmish")] == [("master", True, True)]
    assert not resumed.again().hinted


@pytest.mark.parametrize("shelf", [PRACTICE, "skirmish"])
def test_a_game_that_was_taken_over_is_counted_apart_on_any_shelf(shelf):
    end(begun().fork(0, {"red": "master"}).shelved(Shelf(shelf)), "red")
    record = opened()
    assert (tally(record), [it.taken_over for it in record.apart("skirmish")]) == (Tally(), [True])


def test_a_change_of_seats_is_seen_in_a_save_that_has_no_notes():
    copy = begun().fork(0, {"red": "master"}).shelved(Shelf("skirmish"))
    copy._match.notes = type(copy._match.notes)()
    end(copy, "red")
    assert b"notes" not in copy.replay_path.read_bytes()
    assert [it.taken_over for it in opened().apart("skirmish")] == [True]


def test_a_campaign_counts_under_its_difficulty_and_a_rank_under_the_one_below():
    for difficulty in "easy", "blindfold", None:
        scenario = CampaignScenario(squad="coven", difficulty=difficulty, road=("battle",))
        end(GameHandle.new(NewGame("campaign", scenario)).shelved(Shelf("campaign")), "blue")
    assert sorted(it.opponent for it in opened().games("campaign")) == ["easy", "hard"]


def test_a_game_with_two_replays_counts_once():
    record = opened()
    game = end(begun(), "red", record)
    record.enter(game)
    shutil.copy(game.replay_path, replays_folder() / "copy.json")
    assert (tally(record), tally(opened())) == (Tally(1), Tally(1))


def test_it_begins_from_a_replay_of_the_first_release():
    replays_folder().mkdir(parents=True)
    shutil.copy(FIXTURES / "format-1" / "replay.json", replays_folder())
    assert [(it.opponent, it.won) for it in opened().games("duel")] == [("recruit", True)]


def test_the_file_from_before_the_envelope_is_kept_and_its_replays_are_read_again():
    drawn()
    [replay] = archive.listed(replays_folder())
    as_a_loss = {"size": replay.size, "mode": "skirmish", "opponent": "recruit"}
    gone = {"size": 9, "mode": "skirmish", "opponent": "master", "won": True}
    record_path().write_text(json.dumps({replay.path.name: as_a_loss, "skirmish-29990101-000000-000000.json": gone}))
    record = opened()
    assert (tally(record), streak_of(record.games("skirmish"))) == (Tally(1, 0, 1), Streak(1, 1))
    assert json.loads(record_path().read_text())["version"] == 1
    assert from_its_files_alone() == Tally(1, 0, 1)


def test_a_released_record_opens():
    record_path().parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(FIXTURES / "record-1" / "record.json", record_path())
    record = opened()
    assert (tally(record), len(record.apart("skirmish")), record.solved("easy")) == (Tally(1, 0, 1), 2, 1)


@pytest.mark.parametrize("copy", [0, 1])
@pytest.mark.parametrize("text", ["", '{"format": "hexfall-record", "vers', '{"format": "other", "version": 1}'])
def test_a_damaged_copy_is_set_aside_and_written_again_from_the_other(copy, text):
    end(begun(), "red", opened())
    shutil.rmtree(replays_folder())
    path, told = record_paths()[copy], []
    whole = path.read_bytes()
    path.write_text(text)
    assert (tally(opened(told)), [type(it) for it in told], path.read_bytes()) == (Tally(1), [Damaged], whole)
    assert [it.read_text() for it in path.parent.glob("*.damaged-*")] == [text]


def test_a_newer_versions_file_is_left_alone_and_results_are_kept_beside_it():
    record_path().parent.mkdir(parents=True, exist_ok=True)
    record_path().write_text(newer := '{"format": "hexfall-record", "version": 2, "games": []}')
    end(begun(), "red", opened(told := []))
    assert ([type(it) for it in told], from_its_files_alone(), record_path().read_text()) == ([TooNew], Tally(1), newer)


def test_locked_files_are_not_written_over_and_are_joined_once_they_open(monkeypatch):
    end(begun(), "blue", opened())
    shutil.rmtree(replays_folder())
    whole, told, now = record_path().read_bytes(), [], [1]
    with monkeypatch.context() as locked:
        locked.setattr(record_file, "read_limited", refuse)
        end(begun(), "red", record := opened(told, lambda: now[0]))
    assert ([type(it) for it in told], record_path().read_bytes()) == ([Unreadable] * 2, whole)
    assert tally(record) == Tally(1)
    now[0] += 3
    record.retry()
    assert (tally(record), from_its_files_alone()) == (Tally(1, 1), Tally(1, 1))


def refuse(*arguments):
    raise PermissionError(13, "Permission denied")


def test_a_refused_write_is_told_once_and_tried_again(monkeypatch):
    record = opened(told := [])
    with monkeypatch.context() as full:
        full.setattr(ledger, "write_entries", refuse)
        for _ in range(2):
            end(begun(), "red", record)
    assert (tally(record), [type(it) for it in told], record_path().exists()) == (Tally(2), [PermissionError], False)
    record.retry(now=True)
    assert from_its_files_alone() == Tally(2)


def test_two_windows_lose_nothing_of_each_other():
    one, two = opened(), opened()
    for record, loser in (one, "red"), (two, "blue"), (one, "red"):
        end(begun(), loser, record)
    assert (tally(one), from_its_files_alone()) == (Tally(2, 1), Tally(2, 1))


def test_what_it_makes_nothing_of_is_written_back():
    record_path().parent.mkdir(parents=True, exist_ok=True)
    games = {"a": {"size": 1, "mode": "duel", "later": 7}, "b": {"size": "no"}}
    record_path().write_text(json.dumps({"format": "hexfall-record", "version": 1, "games": games}))
    end(begun(), "red", opened())
    written = json.loads(record_path().read_text())["games"]
    assert (len(written), {name: written[name] for name in games}) == (3, games)


def test_a_replay_that_gets_damaged_keeps_its_result():
    end(begun(), "red", opened()).replay_path.write_text("{")
    assert tally(opened()) == Tally(1)
