"""The panel that puzzles share, and the Skirmish's HUD around it."""

import threading
import time

import pytest

from components.skirmish.messages import Attack, EndTurn, Move
from game.screens.skirmish.foresight import tags
from systems.skirmish.rules import Skirmish
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.systems.skirmish.positions import match

WORDS = {"title": "Lying in Wait", "description": "Make them get in each other's way."}


def opened(reader, size=WIDE, language="en", **words):
    window = reader(size, language)
    window.play(match("c3 e3:1", "b4 f5", {"red": "classic"}, win_within=3, **words))
    return settled(window)


def settled(window):
    for _ in range(5000):
        window.lobby.update()
        window.end_animation()
        if not window.shell.screen.busy:
            return window
        time.sleep(0.002)
    raise AssertionError("it never comes to rest")


def play(window, *actions):
    for action in actions:
        window.shell.screen.flow.act(action)
        settled(window)


def test_it_names_the_puzzle_and_its_aim(reader):
    labels = opened(reader, language="cs", **WORDS).labels
    assert [labels[f"puzzle_{part}"] for part in ("name", "aim", "idea")] == [
        "Na číhané",
        "Znič všechny nepřátele za 3 kola.",
        "Zařiď, ať si navzájem překážejí.",
    ]
    assert not {"title", "help", "puzzle_lost"} & labels.keys()


def test_it_says_when_the_puzzle_is_lost_and_undo_takes_that_back(reader):
    window = opened(reader)
    play(window, Move("c3", "c5"))
    assert "puzzle_lost" not in window.labels
    play(window, Move("e3", "e4"))
    assert window.labels["puzzle_lost"] == "This can no longer be won."
    assert not window.controls["hint"].enabled
    window.tap("puzzle_undo")
    assert "puzzle_lost" not in window.labels
    assert "puzzle_lost" not in settled(window).labels


def test_past_the_turns_end_it_offers_only_a_new_try(reader):
    window = opened(reader)
    play(window, Move("c3", "c4"), EndTurn())
    assert "puzzle_undo" not in window.controls
    window.tap("puzzle_again")
    assert (settled(window).shell.screen.view.round, "puzzle_lost" in window.labels) == (1, False)
    assert (len(window.lobby.games.unfinished()), window.notices) == (1, [])


def test_a_verdict_is_cancelled_and_ignored_when_the_position_changes(reader, monkeypatch):
    window, asked, release, budgets = opened(reader), threading.Event(), threading.Event(), []

    def slow_at_first(view, budget):
        budgets.append(budget)
        asked.set()
        return len(budgets) == 1 and release.wait(10)

    monkeypatch.setattr(Skirmish, "is_lost", staticmethod(slow_at_first))
    window.shell.screen.flow.act(Move("c3", "c4"))
    window.end_animation()
    assert asked.wait(10)
    window.tap("undo")
    window.end_animation()
    assert budgets[0].cancelled
    release.set()
    assert "puzzle_lost" not in settled(window).labels


def test_classics_steps_show_on_request_and_follow_the_players_moves(reader):
    window = opened(reader)
    screen = window.shell.screen
    assert screen.puzzle.steps() == []
    window.tap("classic_steps")
    assert screen.puzzle.steps() == [Move("b4", "c4"), Move("f5", "e5")]
    play(window, Move("c3", "c4"), Move("e3", "e5"))
    assert screen.puzzle.steps() == [Attack("b4", "c4"), Attack("f5", "e5")]
    assert tags(screen.view, screen.puzzle.steps()) == {"b4": "1", "f5": "2", "c4": "−1", "e5": "falls"}


@pytest.mark.parametrize("language", ["en", "cs"])
@pytest.mark.parametrize("size", [WIDE, UPRIGHT, (800, 600)])
def test_it_fits_whatever_the_file_says(reader, size, language):
    window = opened(reader, size, language, title="A long name " * 30, description="and many words " * 200)
    assert window.faults() == []
    play(window, Move("c3", "c4"))
    assert ("puzzle_lost" in window.labels, window.faults()) == (True, [])
