import json

import pytest

from tests.window.driver import QUICK, Game

ENGLISH = QUICK | {"language": "en"}


def test_a_whole_game_against_an_ai_by_taps(launch):
    game = launch("play", "duel", "--seed", "1", size=(800, 600), settings=ENGLISH)
    assert set(game.pieces.values()) == {"blue"}
    game.tap("e2")
    assert game.controls["stance:advance"]["style"] == "chosen"
    game.tap("e4", "c2", "c4", "g2", "g4", "recruit:warden")
    game.kill()
    game = launch(size=(800, 600))
    assert game.controls["recruit:warden"]["style"] == "chosen"
    game.tap("commit")
    assert {"e4", "c4", "g4"} <= set(game.pieces)
    assert "undo" not in game.controls
    game.tap("watch_again", "triangles", "back", "e4", "e5")
    while "result_title" not in game.labels:
        assert game.faults() == []
        game.tap("commit")
    assert game.labels["result_title"] in ("VICTORY", "DEFEAT")


def test_a_whole_hotseat_game_by_taps(launch):
    game = launch("play", "duel", "--opponent", "human", size=(800, 600), settings=ENGLISH)
    assert (game.labels["handoff"], game.layout["cells"]) == ("Blue is next", {})
    game.tap("ready", "e2", "e4", "c2", "c4", "g2", "g4")
    blue_sees_e1_at = game.point_of("e1")
    game.tap_without_waiting("commit", times=2)
    game.wait()
    assert (game.labels["handoff"], game.layout["cells"], set(game.controls)) == ("Red is next", {}, {"ready", "menu"})
    assert max(game.screenshot().crop((0, 420, 800, 600)).convert("L").getextrema()) < 12
    game.kill()
    game = launch(size=(800, 600))
    assert game.labels["handoff"] == "Red is next"
    game.tap("ready")
    assert set(game.pieces.values()) == {"red"}
    assert game.point_of("e9") == blue_sees_e1_at
    game.tap("commit", "ready")
    assert game.pieces["e4"] == "blue"
    game.tap("e4", "e5")
    while "result_title" not in game.labels:
        game.tap("ready" if "ready" in game.controls else "commit")
    assert (game.labels["result_title"], game.labels["result_text"]) == (
        "BLUE WINS",
        "Blue has held 3 nodes for 4 turns in a row.",
    )


@pytest.fixture
def scenario(tmp_path):
    def write(name, *red):
        units = [
            ("blue", "command", "e1"),
            ("blue", "lancer", "e4"),
            ("red", "vanguard", "e5"),
            *(("red", *it) for it in red),
        ]
        rows = "".join(f'[[units]]\nside = "{side}"\nkind = "{kind}"\nat = "{at}"\n' for side, kind, at in units)
        (tmp_path / name).write_text(f'mode = "duel"\n{rows}')
        return tmp_path / name

    return write


def test_hidden_enemies_change_neither_the_layout_file_nor_a_pixel(display, tmp_path, scenario):
    seen = []
    for path in scenario("a.toml", ("command", "e9")), scenario("b.toml", ("scout", "a7"), ("command", "i8")):
        arguments = "play", "duel", "--scenario", path, "--opponent", "human"
        with Game(display, tmp_path / path.stem, *arguments, size=(800, 600), settings=ENGLISH) as game:
            game.tap("ready")
            game.key("t")
            game.tap("e4", "stance:strike")
            assert game.labels["verdict:e5:brace"] == "it dies"
            game.tap("e5", "commit", "ready", "commit", "ready")
            assert game.labels["log:0"] == "Blue Lancer breaks and kills Vanguard at e5"
            seen.append((json.dumps(game.layout), game.screenshot().tobytes()))
    assert seen[0][0] == seen[1][0]
    assert seen[0][1] == seen[1][1], "the pictures differ"
