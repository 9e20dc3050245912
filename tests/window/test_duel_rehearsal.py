from tests.window.driver import QUICK


def test_what_was_rehearsed_is_resumed_as_a_draft_and_committed(launch):
    game = launch("play", "duel", "--seed", "1", size=(800, 600), settings=QUICK | {"language": "en"})
    game.tap("rehearse", "e2", "e4", "e1", "e2", "rehearsal_play")
    assert (game.labels["status"], game.labels["outcome"]) == ("REHEARSAL", "Nobody would fall")
    assert ({"e2", "e4"} <= set(game.pieces), "commit" in game.controls, game.faults()) == (True, False, [])
    game.kill()
    game = launch(size=(800, 600))
    assert (game.labels["status"], game.labels["turn"], "e4" in game.pieces) == ("YOUR ORDERS", "turn 1 of 60", False)
    game.tap("commit")
    assert ({"e2", "e4"} <= set(game.pieces), "e1" in game.pieces) == (True, False)
