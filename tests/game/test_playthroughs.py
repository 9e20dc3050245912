"""The recorded actions must still come to the recorded events and views. No AI takes part."""

import pytest

from tests.game.playthroughs import FOLDER, GAMES, replay

ADVICE = "if that is meant, run `python -m tests.game.playthroughs --same-actions` and read the diff"


@pytest.mark.parametrize("name", GAMES)
def test_a_recorded_game_plays_the_same(name):
    recorded = (FOLDER / f"{name}.txt").read_text("utf-8").splitlines()
    # Line by line, since after the first difference the next action may well be refused.
    for number, (now, then) in enumerate(zip(replay(recorded), recorded, strict=True), 1):
        assert now == then, f"{name}.txt:{number} has changed; {ADVICE}"
    assert recorded[-1] != "result null", "the game no longer ends: record it anew"
