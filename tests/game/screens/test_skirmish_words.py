"""What the Skirmish's screen says."""

import re

import pytest

from components.skirmish.messages import Attack, Move
from tests.systems.skirmish.positions import match as skirmish


@pytest.mark.parametrize("language", ["en", "cs"])
@pytest.mark.parametrize("action", [Move("d4", "c4"), Attack("d4", "d5")])
def test_a_hint_marks_its_tiles_and_names_none(reader, language, action):
    window = reader(language=language)
    window.play(skirmish("d4", "d5"))
    screen = window.shell.screen
    assert not re.search(r"[a-h][1-8]", screen.describe_hint(action))
    assert screen.hint_cells(action) == ("d4", action.to)


@pytest.mark.parametrize(
    ("blue", "red", "title", "text"),
    [
        ("human", "classic", "VICTORY", "The enemy force has been scattered."),
        ("recruit", "human", "DEFEAT", "The blue host has taken the board."),
        ("human", "human", "BLUE WINS", "The blue host has taken the board."),
    ],
)
def test_the_result_calls_red_the_enemy_only_if_it_is(reader, blue, red, title, text):
    window, match = reader(), skirmish("d4", "d5:1").fork(0, {"blue": blue, "red": red})
    match.act("blue", Attack("d4", "d5"))
    window.play(match)
    assert (window.labels["result_title"], window.labels["result_text"]) == (title, text)
