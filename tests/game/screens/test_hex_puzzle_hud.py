"""A hex puzzle in the window's HUD, without a window."""

import time

import pytest

from components.hex_battle.actions import Attack, Move, Skip
from game import locale
from game.match.library import STOCK_FOLDER, load_scenario
from game.match.match import Match
from game.session.handle import GameHandle
from game.storage.stored_game import StoredGame
from tests.game.screens.windowless import Windowless
from tests.systems.hex_battle.positions import play

PATHS = sorted((STOCK_FOLDER / "hex" / "puzzles").glob("*.toml"))


@pytest.fixture
def open_puzzle(monkeypatch):
    windows = []

    def opened(path, *actions, size=(1280, 720), language="en"):
        monkeypatch.setattr(locale, "_language", language)
        windows.append(window := Windowless(monkeypatch, size, language))
        match = Match.new("hex", load_scenario(path).scenario, {"red": "recruit"})
        window.lobby.start(GameHandle(StoredGame(play(match, *actions))))
        return settled(window)

    yield opened
    for window in windows:
        window.lobby.leave_game()


def settled(window):
    for _ in range(5000):
        window.shell.stage.timeline.finish()
        window.shell.screen.update(0)
        if not window.shell.screen.busy:
            return window
        time.sleep(0.002)
    raise AssertionError("the screen stays busy")


def texts(window):
    return {it.id: " ".join(it.lines) for it in window.plan.texts}


def test_it_shows_its_name_and_aim_and_has_no_auto(open_puzzle):
    window = open_puzzle(PATHS[0])
    shown = texts(window)
    assert (shown["puzzle_name"], shown["puzzle_aim"]) == ("Under the Mail", "This round: Destroy every enemy")
    assert "puzzle_lost" not in shown
    assert "auto" not in [it.id for it in window.plan.controls]


@pytest.mark.parametrize(("size", "language"), [((1280, 720), "en"), ((720, 1280), "cs")])
def test_it_says_when_it_is_lost_and_undo_takes_that_back(open_puzzle, size, language):
    window = open_puzzle(PATHS[0], Attack("e4"), size=size, language=language)
    assert "puzzle_lost" in texts(window)
    assert not window.faults()
    window.tap("puzzle_undo")
    assert "puzzle_lost" not in texts(settled(window))


def test_the_result_says_whether_it_is_solved(open_puzzle):
    won = open_puzzle(PATHS[0], Move("c3"), Attack("b4"), Attack("e4"))
    assert texts(won)["result_text"] == "Red was wiped out. The puzzle is solved."
    assert texts(open_puzzle(PATHS[0], *[Skip()] * 4))["result_text"] == "Red held out. Try another way."
