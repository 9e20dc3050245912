"""No game is lost to a new one, to an Undo, to a second copy or to a disk that refuses."""

import json
import os
import shutil

import pytest

from benchmarks.fuzz_readers import sealed
from components.selection import Tap
from components.skirmish.messages import Move
from game import locale
from game.hud.room import fitted
from game.match.library import load_library
from game.match.modes import MODE_NAMES
from game.match.new_game import NewGame
from game.session import backlog
from game.session.handle import GameHandle
from game.session.host import Host
from game.storage import saves
from game.storage.files import set_aside
from game.storage.shelves import OTHER, PRACTICE, Shelf, all_slots
from systems.opponent import Budget
from systems.victory import Victory
from tests.game.screens.windowless import Windowless
from tests.game.storage.games import fresh, moved, refuse, shelved

PEOPLE = {"red": "human"}
KEPT = "Your unfinished game is kept in the menu, under Games in progress."
TOO_NEW = b'{"format": "hexfall-save", "version": 99}'


@pytest.fixture
def launch(monkeypatch):
    monkeypatch.setattr(locale, "_language", "en")  # so that it is put back
    monkeypatch.setattr(backlog, "FIRST_PAUSE", 0)

    def launch(size=(1280, 720), language="en"):
        window = Windowless(monkeypatch, size, language)
        window.lobby.open_last()
        return window

    return launch


def begin(window, mode="skirmish", shelf=None):
    """A new game of two people, in which one action is played."""
    window.lobby.start(GameHandle.new(NewGame(mode, seats=None if mode == "campaign" else PEOPLE)), shelf)
    flow = window.shell.screen.flow
    flow.take_seat()
    flow.act(flow.seat.mode.rules.opponents["random"].decide(flow.seat.view, [], 1, Budget(1)))
    return window.lobby.game


def play(window, at, to):
    window.shell.screen.flow.act(Move(at, to))


def block(home):
    shutil.rmtree(home / "games")
    (home / "games").write_text("a file where the folder should be")


def blues(window):
    return {unit.at for unit in window.shell.screen.seat.view.units if unit.side == "blue"}


def rows(window):
    texts = {text.id: " ".join(text.lines) for text in window.plan.texts}
    return [(it.text, texts[f"{it.id}:note"]) for it in window.plan.controls if it.id.startswith("open:")]


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_a_new_game_keeps_the_old_one_says_so_and_can_bring_it_back_but_undo_cannot(launch, mode):
    window = launch()
    old = begin(window, mode)
    window.lobby.start_new(NewGame(mode))
    new, screen = window.lobby.game, window.shell.screen
    screen.flow.undo()
    assert (window.lobby.game, window.shell.screen, screen.flow.can_undo) == (new, screen, False)
    assert (window.notices, len(Shelf(mode).slots())) == ([KEPT], 2)
    window.tap("bring_back")
    assert (window.lobby.game, window.notices, len(Shelf(mode).slots())) == (old, [], 1)
    assert launch().lobby.game.is_the_same_as(old)


def test_new_battle_is_one_tap_and_a_second_tap_still_offers_the_game_that_was_played(launch):
    window = launch()
    window.tap("new_battle")
    assert (window.notices, len(all_slots())) == ([], 1)
    play(window, "b2", "b4")
    window.tap("new_battle", "new_battle")
    assert ("b2" in blues(window), len(all_slots())) == (True, 2)
    window.tap("bring_back")
    assert "b4" in blues(window)


def test_the_offer_keeps_to_its_box_when_the_screen_under_it_has_had_to_shrink(launch):
    window = launch((720, 1280), "cs")
    begin(window, "campaign")
    window.lobby.start_new(NewGame("campaign"))
    under = fitted(window.shell.top.compose, (720, 1000), 1.5)
    notices = fitted(lambda room: window.shell.notices.compose(room, under), (720, 1000), 1.5)
    [card], board = notices.solid, under.areas["board"]
    assert under.scale < notices.scale
    assert (card.y, card.right) == pytest.approx((board.y, board.right), abs=1)


def test_nothing_is_said_of_a_finished_game_and_it_is_not_listed(launch):
    window = launch()
    window.shell.screen.flow.resign()
    window.lobby.play_again()
    assert window.notices == []
    window.tap("menu", "games")
    assert (rows(window), len(all_slots())) == ([("Skirmish", "Round 1")], 2)


def test_a_saved_game_opens_beside_the_one_in_progress_unless_it_is_the_same(launch):
    window = launch()
    play(window, "b2", "b4")
    window.tap("menu", "saves", "save", "open:0")
    assert (window.notices, len(all_slots())) == ([], 1)
    play(window, "d1", "d2")
    window.tap("menu", "saves", "open:0")
    assert (blues(window), window.notices, len(all_slots())) == ({"b4", "d1", "f2"}, [KEPT], 2)


@pytest.mark.parametrize("size", [(1280, 720), (720, 1280)])
@pytest.mark.parametrize("language", ["cs", "en"])
def test_one_list_reaches_every_unfinished_game_the_last_played_first(launch, size, language):
    window = launch(size, language)
    games = [begin(window, mode) for mode in MODE_NAMES] + [begin(window, "duel", it) for it in (OTHER, PRACTICE)]
    for index, game in enumerate(reversed(games)):
        window.lobby.open_menu()
        assert window.faults() == []
        window.tap("games")
        assert (len(rows(window)), window.faults()) == (6, [])
        window.tap(f"open:{index}")
        assert (window.lobby.game.slot.path, window.lobby.game.is_the_same_as(game)) == (game.slot.path, True)


def test_games_of_one_round_are_told_apart_by_their_moves(launch):
    window = launch()
    play(window, "b2", "b4")
    play(window, "d1", "d2")
    window.tap("new_battle", "menu", "games")
    details = [" ".join(it.lines).split(" · ")[-1] for it in window.plan.texts if it.id.endswith(":details")]
    assert details == ["no move yet", "2 moves played"]
    window.tap("delete:1")
    assert any("2 moves played" in " ".join(it.lines) for it in window.plan.texts)


def test_the_last_page_of_a_list_is_as_full_as_the_first(launch):
    window = launch()
    window.tap("menu", "scenarios")
    first = [it for it in window.plan.controls if it.id.startswith("open:")]
    while any(it.id == "page_next" and it.enabled for it in window.plan.controls):
        window.tap("page_next")
    last = [it for it in window.plan.controls if it.id.startswith("open:")]
    assert [it.rect for it in last] == [it.rect for it in first]
    assert last[-1].text == [it for it in load_library().scenarios if not it.puzzle][-1].title


def test_the_thirteenth_unfinished_game_pushes_none_out(launch):
    for seed in range(13):
        shelved(moved(fresh(seed)))
    assert len(launch().lobby.games.unfinished()) == 13


def test_a_game_taken_up_from_the_list_is_the_next_to_open_and_another_can_be_deleted(launch):
    window = launch()
    play(window, "b2", "b4")
    window.tap("new_battle")
    play(window, "b2", "b3")
    window.tap("menu", "games", "open:1")
    window = launch()
    assert "b4" in blues(window)
    window.tap("menu", "games")
    assert [it.enabled for it in window.plan.controls if it.id.startswith("delete:")] == [True, False]
    window.tap("delete:0", "confirm")
    assert (len(rows(window)), len(all_slots())) == (1, 1)


def test_a_stale_copy_does_not_bury_the_real_game(launch):
    stale = launch()
    play(stale, "b2", "b4")
    real = launch()
    play(real, "d1", "d2")
    real.lobby.close()
    stale.shell.screen.flow.tap(Tap("f2"))
    assert blues(launch()) == {"b4", "d2", "f2"}
    play(stale, "f2", "f3")
    stale.tap("menu", "games", "open:1")
    assert blues(stale) == {"b4", "d2", "f2"}


def test_a_copy_that_a_sync_tool_left_is_listed_and_joins_its_shelf_when_opened(launch):
    path = shelved(moved(fresh())).slot.path
    path.rename(path.with_stem(f"{path.stem} (conflicted copy)"))
    window = launch()
    window.tap("menu", "games", "open:1")
    assert "b3" in blues(launch())


def test_continue_in_a_stale_copy_opens_the_real_game(launch):
    stale = launch()
    play(launch(), "d1", "d2")
    stale.tap("menu", "continue:skirmish")
    assert "d2" in blues(stale)


def test_a_refused_move_is_saved_later_with_no_tap_even_after_leaving_its_game(launch, home):
    window = launch()
    block(home)
    window.tap("new_battle", "new_battle")
    play(window, "b2", "b4")
    begin(window, "duel")
    window.tap("menu", "games")
    assert [title for title, _ in rows(window)] == ["Skirmish", "Fog Duel"]
    (home / "games").unlink()
    window.lobby.update()
    assert window.notices[-1] == "Saving works again."
    assert [len(slot.read([]).history.steps) for slot in all_slots()] == [2, 2]


def test_a_refused_move_is_saved_at_quit(launch, home):
    window = launch()
    block(home)
    play(window, "b2", "b4")
    window.lobby.leave_game()
    (home / "games").unlink()
    window.lobby.close()
    assert "b4" in blues(launch())


def test_an_error_in_the_middle_of_a_move_leaves_an_unsaved_game_as_it_was_before_it(launch, home, monkeypatch):
    window = launch()
    block(home)
    play(window, "b2", "b4")
    with monkeypatch.context() as patch, pytest.raises(IndexError):
        patch.setattr(Victory, "process", lambda _: [].pop())
        play(window, "d1", "d2")
    window.lobby.games.rewind()
    window.lobby.resume("skirmish")
    assert blues(window) == {"b4", "d1", "f2"}


def test_a_move_is_saved_even_if_an_error_comes_before_its_autosave(launch, monkeypatch):
    window = launch()
    with monkeypatch.context() as patch, pytest.raises(IndexError):
        patch.setattr(Host, "save", lambda _: [].pop())
        play(window, "b2", "b4")
    window.lobby.games.rewind()
    window.lobby.update()
    assert "b4" in blues(launch())


def test_a_game_that_could_not_be_read_at_one_start_opens_at_the_next(launch, monkeypatch):
    shelved(moved(fresh()))
    with monkeypatch.context() as patch:
        patch.setattr(saves, "read_limited", refuse)
        window = launch()
    window.lobby.close()
    assert ("b3" in blues(window), "b3" in blues(launch())) == (False, True)


def test_a_replay_that_cannot_be_written_leaves_no_second_copy_of_its_game(launch, home, monkeypatch):
    window = launch()
    (home / "replays").write_text("a file where the folder should be")
    window.shell.screen.flow.resign()
    monkeypatch.setattr(backlog.time, "sleep", lambda _: None)
    window.lobby.close()
    assert len(all_slots()) == 1


def test_a_game_s_file_stays_until_the_copy_that_takes_its_place_is_written(launch, monkeypatch):
    window = launch()
    play(window, "b2", "b4")
    window.tap("menu", "saves", "save")
    monkeypatch.setattr(os, "fsync", refuse)
    window.tap("open:0")
    assert [len(slot.read([]).history.steps) for slot in all_slots()] == [2]


def test_a_game_whose_folder_was_deleted_is_written_again_at_quit(launch, home):
    window = launch()
    play(window, "b2", "b4")
    shutil.rmtree(home)
    window.lobby.close()
    assert (home / "settings.json").exists()
    assert "b4" in blues(launch())


def test_deleted_settings_are_written_again_with_the_next_move(launch, home):
    window = launch()
    window.shell.change_settings(volume=5)
    shutil.rmtree(home)
    play(window, "b2", "b4")
    assert launch().shell.settings.volume == 5


def test_a_save_that_this_version_fails_on_is_left_logged_and_told_of(launch, home):
    path = shelved(moved(fresh())).slot.path
    game = json.loads(path.read_bytes())["game"]
    game["steps"][0]["put"].append([["game", "Renamed"], {}])
    path.write_bytes(sealed(game))
    window = launch()
    assert window.notices == [
        f"The save {path.name} is sound, but this version of the game fails to open it. It was left as it is."
    ]
    [log] = home.glob("logs/error-*")
    assert ("KeyError: 'Renamed'" in log.read_text(), path.read_bytes()) == (True, sealed(game))
    window.tap("menu", "games")
    assert rows(window)[1] == (path.name, "Will not open")


@pytest.mark.parametrize(("data", "note"), [(TOO_NEW, "From a newer version"), (b"{", "Damaged")])
@pytest.mark.parametrize("way", [["games"], ["runs:campaign"]])
def test_the_lists_tell_a_newer_campaign_from_a_damaged_one(launch, data, note, way):
    window, path = launch(), Shelf("campaign").new_slot().path
    path.write_bytes(data)
    window.tap("menu", *way)
    assert (path.name, note) in rows(window)


def test_a_game_whose_last_save_is_damaged_is_listed_as_the_one_before(launch):
    stored = shelved(fresh(), OTHER)
    saves.save(stored.match, stored.slot.previous)
    stored.slot.path.write_bytes(b"{")
    window = launch()
    window.tap("menu", "games")
    assert rows(window) == [("Skirmish", "Round 1")] * 2


def test_a_game_that_was_wrongly_set_aside_is_back_at_the_start(launch):
    set_aside(shelved(moved(fresh())).slot.path)
    window = launch()
    assert ("b3" in blues(window), window.notices[0][:25]) == (True, "1 game had been set aside")


def test_leaving_a_lesson_for_a_finished_game_offers_a_new_one(launch):
    window = launch()
    window.shell.screen.flow.resign()
    window.tap("menu", "lesson:skirmish", "lesson_skip", "start")
    assert window.lobby.game.result is None
