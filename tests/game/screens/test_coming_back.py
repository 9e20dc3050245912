"""What a result leads on to, the record's screen, the ways into puzzles, and today's games."""

import shutil
import threading
from datetime import date, timedelta

import pytest

from game.assets import PACKAGE_FOLDER
from game.content import skirmish_puzzles
from game.content.duel import onslaught_maps
from game.content.hex_battle import stock_battles
from game.match import daily
from game.match.library import library_with, player_folder, stock_puzzles
from game.match.new_game import NewGame
from game.match.puzzles import next_unsolved, puzzle_key
from game.screens.lobby.puzzles import MakingPuzzle, start_puzzle
from game.storage.chronicle_files import write_run
from game.storage.shelves import PRACTICE, PUZZLES
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.game.screens.test_home import game, keep
from tests.game.session.past_runs import begun, entry, kept, resigned, won

DAY = date(2024, 2, 29)


def finish(window, loser):
    window.lobby._host.resign(loser)
    window.shell.screen.flow.catch_up()
    window.end_animation()
    return [it.id for it in window.plan.controls if it.key == "enter" and it.id != "commit"]


def settle(window):
    while window.shell.dialogs and window.shell.top.busy:
        if isinstance(window.shell.top, MakingPuzzle):
            window.shell.top._task.result()
        window.shell.top.update(0)
    return window


def home_screen(window):
    window.shell.close_dialog()
    window.lobby.open_menu()
    return settle(window)


@pytest.fixture
def clock(monkeypatch):
    days = [DAY]
    monkeypatch.setattr(daily, "today", lambda: days[0])
    return days


@pytest.mark.parametrize(
    ("mode", "scenario", "seats", "then"),
    [
        ("skirmish", lambda: None, {"red": "classic"}, {"blue": "human", "red": "recruit"}),
        ("skirmish", lambda: None, {"blue": "recruit", "red": "human"}, {"blue": "veteran", "red": "human"}),
        ("duel", lambda: [*onslaught_maps().values()][1], {"red": "novice"}, {"blue": "human", "red": "recruit"}),
        ("hex", lambda: stock_battles()[-1], {"red": "veteran"}, {"blue": "human", "red": "master"}),
    ],
)
def test_a_win_offers_the_next_opponent_in_the_same_scenario_and_side(reader, mode, scenario, seats, then):
    window = reader(language="cs")
    window.lobby.start_new(NewGame(mode, scenario(), seats))
    title, loser = window.lobby.game.title, next(side for side in then if then[side] != "human")
    assert finish(window, loser) == ["next_opponent"]
    assert {"play_again", "review", "watch_replay"} < set(window.controls)
    assert window.labels["result_record"].endswith(": výhry 1, prohry 0, remízy 0")
    window.tap("next_opponent")
    assert (window.lobby.game.players, window.lobby.game.title, window.lobby.game.result) == (then, title, None)
    finish(window, loser)
    assert window.labels["result_record"] == "Výher v řadě: 2 · Rekord: 2"


@pytest.mark.parametrize(("red", "loser"), [("master", "red"), ("recruit", "blue"), ("human", "red")])
def test_there_is_no_next_opponent_after_the_last_a_loss_or_a_friend(reader, red, loser):
    window = reader()
    window.lobby.start_new(NewGame("skirmish", seats={"red": red}))
    assert finish(window, loser) == ["play_again"]


@pytest.mark.parametrize("size", [WIDE, UPRIGHT], ids=str)
def test_a_campaign_that_is_won_offers_the_next_difficulty_if_that_is_open(reader, size):
    window = reader(size, "cs")
    for match in resigned(begun()), won(begun(gold=5)):  # a run on its own terms opens no rank
        window.lobby.play(kept(match))
        assert "next_opponent" not in window.controls
    window.lobby.play(kept(won(begun())))
    for _ in range(5):  # it reads the replays that it has missed
        window.lobby.update()
    assert (window.labels["result_record"], window.faults()) == ("Výher v řadě: 2 · Rekord: 2", [])
    window.tap("next_opponent")
    assert list(window.lobby.game.view.difficulties) == ["ill_starred"]


def test_auto_is_counted_apart_and_beats_nobody(reader):
    window = reader()
    window.lobby.start_new(NewGame("hex", stock_battles()[0], {"red": "recruit"}))
    flow = window.shell.screen.flow
    flow.toggle_auto()
    while not window.lobby.game.actions_played:
        window.lobby.update()
        window.end_animation()
    finish(window, "red")
    assert "counts it apart" in window.labels["result_record"]
    assert (home_screen(window).labels["beaten:hex"], window.labels["battles:hex"]) == ("–", "0 / 12")
    window.tap("record")
    assert (window.labels["won:hex:hinted"], window.labels["won:hex:recruit"]) == ("1", "–")


@pytest.mark.parametrize("size", [WIDE, UPRIGHT, (800, 600)], ids=str)
def test_the_record_shows_each_opponent_and_fits_in_czech(reader, size):
    window = reader(size, "cs")
    for red, loser in ("veteran", "red"), ("veteran", "red"), ("veteran", "blue"), ("random", "red"):
        window.lobby.start_new(NewGame("skirmish", seats={"red": red}))
        finish(window, loser)
    window.lobby.start(window.lobby.game.fork(0, {"red": "master"}), PRACTICE)
    assert finish(window, "red") == ["play_again"]
    assert home_screen(window).labels["record:details"] == "Vyhráno 3 z 4"
    window.tap("record")
    assert window.labels.items() >= {
        ("won:skirmish:veteran", "2"),
        ("lost:skirmish:veteran", "1"),
        ("won:skirmish:others", "1"),
        ("won:skirmish:master", "–"),
        ("won:skirmish:taken_over", "1"),
        ("streak:skirmish", "Výher v řadě: 1 · Rekord: 2"),
    }
    assert window.faults() == []
    window.tap("back", "puzzles")
    assert window.faults() == []


def test_a_replay_that_is_deleted_before_it_was_read_still_counts(reader):
    keep(game("skirmish", "veteran"), loser="red")
    window = reader()
    window.lobby.open_menu()
    window.tap("replays", "delete:0", "confirm")
    assert reader().lobby.record.beaten("skirmish") == {"veteran"}


def test_a_solved_puzzle_leads_to_the_next_unsolved_and_a_lost_one_to_itself(reader):
    first, second, third, fourth = stock_puzzles()[:4]
    window = reader()
    window.shell.change_settings(puzzles_solved=(puzzle_key(second.scenario),))
    home_screen(window).tap("puzzles", "open:0")
    assert (window.lobby.game.title, finish(window, "red")) == (first.title, ["next_puzzle"])
    assert window.labels["result_record"].startswith("Puzzles solved: 2 of ")
    window.tap("next_puzzle")
    assert (window.lobby.game.title, finish(window, "blue")) == (third.title, ["play_again"])
    assert window.controls["play_again"].text == "Try again"
    window.tap("next_puzzle")
    assert window.lobby.game.title == fourth.title
    home_screen(window).tap("puzzles")
    assert [window.labels[f"open:{index}:note"] == "Solved" for index in range(3)] == [True, True, False]
    assert window.lobby.record.games("skirmish") == []


@pytest.mark.parametrize("mode", ["hex", "duel"])
def test_a_puzzle_of_another_mode_leads_on_in_it_and_moves_none_of_its_meters(reader, mode):
    window, own = home_screen(reader()), [it.title for it in stock_puzzles() if it.mode == mode]
    meters = {id: text for id, text in window.labels.items() if id.split(":")[0] in ("wins", "battles", "beaten")}
    window.tap("puzzles", f"tab:{mode}", "open:0")
    assert (finish(window, "red"), window.faults()) == (["next_puzzle"], [])
    window.tap("next_puzzle")
    assert (window.lobby.game.title, window.lobby.game.humans) == (own[1], ("blue",))
    assert home_screen(window).labels.items() >= {*meters.items(), ("record:details", "No games yet")}


def test_the_next_puzzle_goes_round_its_own_mode_and_then_on():
    stock = stock_puzzles()
    own, marks = [it for it in stock if it.mode == "skirmish"], [puzzle_key(it.scenario) for it in stock]
    assert next_unsolved(stock, "skirmish", own[-1], marks[1 : len(own)]) is own[0]
    assert next_unsolved(stock, "skirmish", own[0], marks[: len(own)]) is next(iter(stock[len(own) :]), None)


def test_after_the_last_stock_puzzle_come_the_generated_ones(reader, monkeypatch):
    easy = skirmish_puzzles.generated_puzzle(1, "easy")
    monkeypatch.setattr(skirmish_puzzles, "generated_puzzle", lambda seed, grade: asked.append(grade) or easy)
    window, asked = reader(), []
    window.shell.change_settings(puzzles_solved=tuple(puzzle_key(it.scenario) for it in stock_puzzles()))
    start_puzzle(window.lobby, stock_puzzles()[0])
    finish(window, "red")
    window.tap("next_puzzle")
    assert (settle(window).lobby.game.puzzle_key, asked) == (puzzle_key(easy), ["hard"])


def test_generated_puzzles_are_counted_by_grade_and_leave_the_settings_alone(reader):
    window, keys = reader(), set()
    home_screen(window).tap("puzzles", "grade:easy")
    for onward in "play_again", "next_puzzle", "next_puzzle":
        assert (settle(window).lobby.game.grade, finish(window, "red")) == ("easy", ["next_puzzle"])
        keys.add(window.lobby.game.puzzle_key)
        window.tap(onward)
    assert (len(keys), settle(window).shell.settings.puzzles_solved) == (2, ())
    home_screen(window).tap("puzzles")
    assert (window.labels["grade:easy:solved"], window.labels["grade:hard:solved"]) == ("Solved: 2", "Solved: 0")


def test_the_window_lives_while_a_puzzle_is_made_and_back_gives_it_up(reader, monkeypatch):
    release = threading.Event()
    monkeypatch.setattr(skirmish_puzzles, "generated_puzzle", lambda seed, grade: release.wait(10))
    window = home_screen(reader())
    window.tap("puzzles", "grade:hard")
    window.shell.top.update(0.3)
    assert "making" in window.labels
    window.tap("back")
    release.set()
    assert ("grade:hard" in window.controls, window.lobby.game) == (True, None)


@pytest.mark.parametrize("kind", ["puzzle", "campaign"])
def test_two_homes_get_the_same_game_on_one_date_and_another_on_the_next(reader, clock, monkeypatch, tmp_path, kind):
    def played_in(home, language="en"):
        monkeypatch.setenv("HEXFALL_HOME", str(tmp_path / home))
        if home == "modded":
            player_folder().mkdir(parents=True)
            shutil.copy(PACKAGE_FOLDER.parent / "docs" / "examples" / "rat-catcher.toml", player_folder())
            assert "rat_catcher" in library_with([]).content_for("hex").units
            write_run(entry())  # a victory, which opens a squad
        window = home_screen(reader(language=language))
        window.tap(f"today:{kind}")
        return settle(window).lobby.game._match.history.snapshots[-1], window.lobby.game.view

    plain, modded = played_in("plain"), played_in("modded", "cs")
    clock[0] += timedelta(days=1)
    assert plain == modded
    assert played_in("plain")[1] != plain[1]


def test_todays_puzzle_is_continued_tried_again_and_then_done_until_midnight(reader, clock):
    def state(window):
        return home_screen(window).labels["today:puzzle:details"]

    window = reader()
    assert state(window) == "2024-02-29 · Not begun"
    window.tap("today:puzzle")
    seat = settle(window).shell.screen.seat
    seat.act(seat.legal()[0])
    start_puzzle(window.lobby, stock_puzzles()[0])
    window = reader()
    assert state(window) == "2024-02-29 · Under way"
    window.tap("today:puzzle")
    assert (window.lobby.game.actions_played, len(window.lobby.games.slots(PUZZLES))) == (1, 2)
    finish(window, "blue")
    assert state(window) == "2024-02-29 · Not solved yet"
    window.tap("today:puzzle")
    finish(window, "red")
    window = reader()
    assert state(window) == "2024-02-29 · Solved"
    clock[0] += timedelta(days=1)
    assert settle(window).labels["today:puzzle:details"] == "2024-03-01 · Not begun"


def test_todays_campaign_is_one_run_with_a_fixed_squad_and_difficulty(reader, clock):
    window = home_screen(reader())
    for _ in range(2):
        window.tap("today:campaign")
        assert home_screen(window).labels["today:campaign:details"] == "2024-02-29 · Under way"
    assert (window.lobby.game.view.starting_squad, window.lobby.game.view.difficulty) == ("gate_watch", "normal")
    window.lobby._host.resign("blue")
    window = home_screen(reader())
    assert window.labels["today:campaign:details"] == "2024-02-29 · Defeat"
    window.tap("today:campaign")
    assert (window.lobby.game.result.winner, len(window.lobby.games.slots("campaign"))) == ("red", 1)
