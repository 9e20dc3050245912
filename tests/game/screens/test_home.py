"""The home screen: the games in progress, the player's progress, and the ways on from there."""

import json
import shutil

import pytest
from msgspec.structs import replace

from components.campaign.scenario import CampaignScenario
from game.assets import ASSETS
from game.content.hex_battle import stock_battles
from game.content.shipped import stock_name_of, stock_names
from game.hud.room import fitted
from game.match.library import stock_puzzles
from game.match.match import Match
from game.match.modes import MODE_NAMES, mode_named
from game.match.new_game import NewGame
from game.match.puzzles import puzzle_key
from game.session.handle import GameHandle
from game.storage.archive import replays_folder
from game.storage.record_file import record_path
from game.storage.shelves import PRACTICE, Shelf
from game.storage.stored_game import StoredGame
from tests.game.screens.reading import UPRIGHT, WIDE


def keep(match, loser=None):
    if loser:
        match.resign(loser)
    StoredGame.begin(match, Shelf(match.mode.name)).save()


def game(mode, red, scenario=None):
    return Match.new(mode, scenario, {"blue": "human", "red": red})


def run(stops):
    match = Match.new("campaign", CampaignScenario(squad="coven", difficulty="easy", road=("camp",) * 4 + ("battle",)))
    for _ in range(stops):
        match.act("blue", next(it for it in match.seat("blue").legal() if type(it).__name__ == "Travel"))
    return match


def at_home(reader, *way):
    window = reader(*way)
    window.lobby.open_last()
    window.tap("menu")
    for _ in range(20):
        window.shell.top.update(0)
    assert not window.shell.top.busy
    return window


def test_a_card_tells_of_its_game_in_progress_and_one_tap_continues_it(reader):
    keep(game("hex", "veteran", stock_battles()[2]))
    keep(game("duel", "master"), loser="blue")
    window = at_home(reader)
    assert (window.labels["standing:hex"], window.labels["against:hex"]) == (
        "Gallows Hill · Round 1",
        "Opponent: Veteran",
    )
    assert [id for id in window.controls if id.startswith("continue:")] == ["continue:skirmish", "continue:hex"]
    window.tap("continue:hex")
    assert (window.shell.dialogs, window.lobby.game.title) == ([], "Gallows Hill")


def test_progress_counts_what_one_person_won_against_the_computer(reader):
    first, second, third, fourth = stock_battles()[:4]
    for red, scenario in ("recruit", first), ("veteran", first), ("human", second):
        keep(game("hex", red, scenario), loser="red")
    keep(game("hex", "master", third), loser="blue")
    keep(game("hex", "recruit", replace(fourth, units=fourth.units[:-1])), loser="red")
    keep(game("duel", "recruit"), loser="red")
    keep(game("duel", "master"), loser="blue")
    puzzle = mode_named("skirmish").stock()[1].scenario(None, 0)
    keep(game("skirmish", "classic", puzzle), loser="red")
    for stops, loser in (3, "blue"), (1, "blue"), (2, None):
        keep(run(stops), loser)
    window = at_home(reader)
    window.shell.change_settings(puzzles_solved=(puzzle_key(puzzle), "#of-a-players-file"))
    assert window.labels.items() >= {
        ("puzzles:skirmish", "1 / 8"),
        ("beaten:skirmish", "–"),
        ("wins:duel", "1 / 2"),
        ("beaten:duel", "Recruit"),
        ("battles:hex", "1 / 12"),
        ("beaten:hex", "Veteran"),
        ("road:campaign", "2 / 5"),
        ("best_run:campaign", "3 / 5"),
    }
    window.tap("new:hex", "skip")
    assert [id for id in window.labels if id.startswith("won:")] == ["won:1"]


def test_a_replay_is_read_once_and_not_before_the_screen_is_drawn(reader, monkeypatch):
    keep(game("duel", "veteran"), loser="red")
    (replays_folder() / "torn.json").write_text("{")
    opened, glance = [], GameHandle.glance
    monkeypatch.setattr(GameHandle, "glance", lambda path: opened.append(path.parent.name) or glance(path))
    window = reader()
    window.lobby.open_last()
    window.tap("menu")
    window.shell.top.update(0)
    assert (window.labels["wins:duel"], opened) == ("–", [])
    assert [at_home(reader).labels["wins:duel"] for _ in range(2)] == ["1 / 1"] * 2
    assert opened.count("replays") == 2


def test_progress_outlasts_its_replays_and_is_rebuilt_from_them(reader):
    keep(game("duel", "veteran"), loser="red")
    record_path().write_text("[torn")
    assert at_home(reader).labels["beaten:duel"] == "Veteran"
    shutil.rmtree(replays_folder())
    assert at_home(reader).labels["beaten:duel"] == "Veteran"


def test_a_bad_entry_of_the_record_costs_no_other_and_a_torn_record_is_set_aside(reader):
    won = {"size": 1, "mode": "duel", "opponent": "veteran", "won": True}
    endless = {"size": 1, "mode": "campaign", "reach": [10**400, 1]}
    record_path().parent.mkdir(parents=True, exist_ok=True)
    record_path().write_text(json.dumps({"a": won, "b": won | {"won": "yes"}, "c": endless}))
    labels = at_home(reader).labels
    assert (labels["wins:duel"], labels["best_run:campaign"]) == ("1 / 1", "–")
    record_path().write_text("[torn")
    assert at_home(reader).labels["wins:duel"] == "1 / 1"  # from its second copy
    assert [it.read_text() for it in record_path().parent.glob("record.json.damaged-*")] == ["[torn"]


def test_a_practice_copy_is_no_progress(reader):
    (match := game("duel", "master")).resign("red")
    StoredGame.begin(match, Shelf(PRACTICE)).save()
    assert (len(list(replays_folder().iterdir())), at_home(reader).labels["beaten:duel"]) == (1, "–")


def test_a_game_that_is_deleted_in_a_list_leaves_its_card(reader):
    keep(game("duel", "veteran"))
    window = at_home(reader)
    window.tap("games", "delete:1", "confirm", "back")
    window.shell.top.update(0)
    assert "continue:duel" not in window.controls


def test_a_lesson_is_done_when_it_is_finished_and_not_when_it_is_skipped(reader):
    window = at_home(reader)
    window.tap("lesson:skirmish", "lesson_skip")
    assert window.shell.settings.lessons_done == ()
    window.tap("menu", "lesson:skirmish")
    while lesson := window.shell.screen.lesson:
        while lesson.pointer:
            lesson.admit(lesson.pointer)
        lesson.carry_on()
    assert window.shell.settings.lessons_done == ("skirmish",)


def test_the_skirmishs_result_points_to_the_modes_that_are_untried(reader):
    keep(game("duel", "recruit"))
    window = reader(language="cs")
    window.lobby.start_new(NewGame("skirmish"))
    window.shell.screen.flow.resign()
    window.end_animation()
    assert ([id for id in window.controls if id.startswith("new:")], window.faults()) == (
        ["new:hex", "new:campaign"],
        [],
    )
    window.tap("new:hex", "skip", "start")
    assert window.lobby.game.mode == "hex"


def test_hint_and_threats_are_on_the_duels_screen(reader):
    window = reader()
    window.lobby.start_new(NewGame("duel", seats={"red": "recruit"}))
    window.tap("threats", "hint")
    assert (window.shell.screen.threats_shown, window.controls["threats"].style) == (True, "chosen")
    assert window.shell.screen.busy  # it is thinking of the hint


@pytest.mark.parametrize("size", [WIDE, UPRIGHT, (800, 600)], ids=str)
def test_a_full_home_screen_fits_in_czech_and_grows_with_the_interface_size(reader, size):
    keep(run(1))
    window = at_home(reader, size, "cs")
    window.shell.change_settings(lessons_done=MODE_NAMES)
    large = fitted(window.shell.top.compose, size, 1.5)
    assert (window.faults(), large.overflows, large.scale > window.plan.scale) == ([], False, True)


def test_each_mode_stock_battle_and_puzzle_has_its_picture():
    names = {*MODE_NAMES, *(f"{mode}-{name}" for mode in ("skirmish", "hex") for name in stock_names(mode))}
    names |= {f"{it.mode}-{stock_name_of(it.path)}" for it in stock_puzzles()}
    assert {path.stem for path in (ASSETS / "pictures").glob("*.jpg")} == names
