import json
import random
import time

import pytest

from tests.window.driver import PATIENCE, QUICK, RIGHT, WHEEL_DOWN, Display, Game

SLOW = {**QUICK, "animation": "slow"}


def test_200_taps_with_no_hover_hit_what_is_under_the_finger_while_the_board_sways(launch):
    game = launch(
        "play", "skirmish", "--opponent", "human", size=(800, 600), settings=QUICK | {"reduced_motion": False}
    )
    chance, taps, side = random.Random(1), 0, "blue"
    while taps < 200:
        for cell in [cell for cell, owner in game.pieces.items() if owner == side]:
            for undone in True, False:
                game.tap(cell)
                assert game.marks[cell] == "selected"
                goal = chance.choice([one for one, mark in game.marks.items() if mark == "move"])
                game.tap(goal)
                assert (game.pieces.get(cell), game.pieces.get(goal)) == (None, side)
                if undone:
                    game.tap("undo")
                    assert (game.pieces.get(cell), game.pieces.get(goal)) == (side, None)
                taps += 2 + undone
        for control, label in ("language", "help"), ("end_turn", "status"):
            before = game.labels[label]
            game.tap(control)
            assert game.labels[label] != before
            taps += 1
        side = "red" if side == "blue" else "blue"


@pytest.mark.parametrize("opponent", ["classic", "human"])
def test_a_double_tap_on_end_turn_ends_one_turn(launch, opponent):
    game = launch("play", "skirmish", "--opponent", opponent, "--lang", "en", size=(800, 600))
    game.tap_without_waiting("end_turn", times=2)
    game.wait()
    expected = ("YOUR TURN", "round 2") if opponent == "classic" else ("RED'S TURN", "round 1")
    assert (game.labels["status"], game.labels["counts"][:7]) == expected


def test_taps_in_reds_turn_do_nothing_but_new_battle_gives_a_clean_start(launch, tmp_path):
    """Eight red pieces walking slowly make a turn that is long enough to tap in."""
    units = [("blue", "d1"), *(("red", f"{file}8") for file in "abcdefgh")]
    scenario = tmp_path / "crowd.toml"
    scenario.write_text(
        'mode = "skirmish"\n'
        + "".join(f'[[units]]\nname = "{at}"\nside = "{side}"\nkind = "soldier"\nat = "{at}"\n' for side, at in units)
    )
    game = launch("play", "skirmish", "--scenario", scenario, size=(800, 600), settings=SLOW)
    start = game.pieces

    game.tap_without_waiting("end_turn")
    wait_for_steps(game, 5)
    for target in "d1", "d2", "end_turn":
        game.tap_without_waiting(target)
    game.wait()
    assert (game.pieces["d1"], game.marks, game.labels["counts"][:6]) == ("blue", {}, "kolo 2")

    game.tap_without_waiting("end_turn")
    wait_for_steps(game, 13)
    game.tap("new_battle")
    assert (game.pieces, game.labels["status"], game.labels["counts"][:6]) == (start, "TVŮJ TAH", "kolo 1")
    game.tap("d1", "d2")
    assert game.pieces["d2"] == "blue"


def wait_for_steps(game, count):
    """The layout file is silent during an animation; the autosave is not."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        try:
            if len(json.loads(max(game.home.glob("games/*.json")).read_bytes())["game"]["steps"]) >= count:
                return
        except (OSError, ValueError):
            pass
        time.sleep(0.02)
    raise TimeoutError(f"the game never reached step {count}")


def test_each_gesture_arrives_from_a_real_pointer(launch):
    game = launch("--lang", "en", size=(800, 600))
    game.drag("d1", "d2", "d3")
    assert (game.pieces.get("d1"), game.pieces.get("d3")) == (None, "blue")
    game.tap("f2")
    game.long_press("f3")
    assert game.labels["tip_title"] == "An empty tile"
    game.click(RIGHT, "undo")
    assert (game.labels["tip_title"], game.pieces.get("d3"), game.pieces.get("f2")) == ("Undo", "blue", "blue")
    game.key("Escape")
    game.tap("menu", "scenarios")
    first, second = game.controls["open:0"]["text"], game.controls["open:1"]["text"]
    game.click(WHEEL_DOWN, "open:1")
    assert game.controls["open:0"]["text"] == second
    game.drag("open:0", "open:2")
    assert game.controls["open:0"]["text"] == first


def test_the_keyboard_can_play(launch):
    game = launch(size=(800, 600))
    game.key("Up", "Down", "Return")
    assert game.marks["d1"] == "selected"
    game.key("Up", "Up", "space")
    assert game.pieces["d3"] == "blue"
    game.key("z")
    assert game.pieces["d1"] == "blue"
    game.key("e")
    assert game.labels["counts"].startswith("kolo 2")
    game.key("Escape")
    assert game.layout["screen"] == "Menu"
    game.key("Tab", "Return")
    assert game.layout["screen"] == "SkirmishScreen"


def test_at_every_size_all_is_in_view_and_large_enough_to_tap(display, home):
    with Display("3840x2160") as large, Game(large, home) as game:
        heights = {}
        for size in (800, 600), (1280, 720), (720, 1280), (1000, 1000), (1920, 1280), (2160, 600), (3840, 2160):
            game.resize(*size)
            for _language in range(2):
                assert game.faults() == [], size
                game.tap("language")
            game.tap("f2")
            assert game.marks["f2"] == "selected"
            game.tap("b2")
            heights[size] = min(control["rect"][3] for control in game.controls.values())
        assert min(heights.values()) >= 44
        assert heights[3840, 2160] == 3 * heights[1280, 720]
