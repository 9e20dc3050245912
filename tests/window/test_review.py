"""A lost game is reviewed in the real window."""

from game.storage import saves
from tests.game.review.games import thrown_away
from tests.window.driver import QUICK


def test_a_moment_is_drawn_and_tried_again(launch, tmp_path):
    saves.save(thrown_away(), tmp_path / "game.json")
    game = launch("replay", tmp_path / "game.json", size=(720, 1280), settings={**QUICK, "language": "en"})
    game.tap("review")
    game.wait(lambda layout: "why" in game.labels and "progress" not in game.labels)
    assert (set(game.pieces), game.faults()) == ({"d3", "d6"}, [])
    game.tap("played", "try_again")
    assert (game.layout["screen"], set(game.pieces)) == ("SkirmishScreen", {"d3", "d6"})
