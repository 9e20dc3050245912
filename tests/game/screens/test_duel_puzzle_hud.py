"""What the duel's screen says in a puzzle."""

import pytest

from tests.game.content.test_duel_puzzles import KEYS, PATHS, opening
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.systems.duel.positions import orders


def played(window, name, text=None):
    match = opening(name).fork(0)
    if text is not None:
        match.act("blue", orders(text))
        match.play_ais()
    window.play(match)
    window.end_animation()
    return window


def test_a_puzzle_shows_its_name_aim_and_terms_and_no_recruits(reader):
    window = played(reader(), "the-last-bell")
    assert window.labels["puzzle_name"] == "The Last Bell"
    assert window.labels["puzzle_aim"] == "Win this turn: end it with more nodes than Red."
    assert window.labels["puzzle_terms"].startswith("Red sees your orders")
    assert not [id for id in (*window.controls, *window.labels) if id.startswith(("recruit", "supply"))]


@pytest.mark.parametrize(
    ("name", "aim", "result"),
    [
        ("dogs-on-a-bear", "end it with 3 nodes.", "Red had only to brace. Your nodes come to 2, and you needed 3."),
        (
            "no-door-unwatched",
            "destroy the red command.",
            "Red had an answer: an advance from e9 to f9. The red command lives.",
        ),
        (
            "two-graves",
            "destroy the red command.",
            "Red had an answer: a strike from d6 at e7, a strike from e8 at e7. Both commands fell together.",
        ),
    ],
)
def test_wrong_orders_are_told_why_they_lost(reader, name, aim, result):
    labels = played(reader(), name, KEYS[name][1]).labels
    assert (labels["puzzle_aim"], labels["result_text"]) == (f"Win this turn: {aim}", result)


def test_the_hint_says_what_a_bounce_is_for(reader):
    window = played(reader(), "a-body-in-the-doorway")
    window.shell.screen.flow.hint = opening("a-body-in-the-doorway").seat("blue").hint()
    window.tap("threats")
    assert "Scout d8 bars the way, if Command makes for e9" in window.numbered("reason")
    assert window.labels["hint_recruit"] == "These orders win against every reply."


@pytest.mark.parametrize("size", [WIDE, UPRIGHT, (800, 600)], ids=str)
def test_every_puzzle_fits_in_czech(reader, size):
    window = reader(size, "cs")
    for name in PATHS:
        assert played(window, name).faults() == [], name
