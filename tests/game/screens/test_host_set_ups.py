"""What a set-up and the secret picker show to whoever will play red."""

import math

import pytest

from game.content.duel import onslaught_maps
from game.content.hex_battle import stock_battles
from game.hud import theme
from game.hud.canvas import Canvas
from game.match.library import library_with
from game.screens.duel.set_up import DuelSetUp
from game.screens.hex_battle.choosing import field_map
from game.screens.hex_battle.choosing.secret_picker import SecretPicker
from game.screens.hex_battle.choosing.set_up import HexSetUp
from game.screens.hex_battle.stage.board import hex_board, lies_turned
from tests.game.screens.reading import UPRIGHT, WIDE


def hosting(window, set_up):
    dialog = set_up(window.shell)
    dialog.invite = print
    window.lobby.open_last()
    window.shell.open_dialog(dialog)
    return window


def assert_lies_as_the_board(window, side, monkeypatch):
    maps, fitted = [], field_map._fitted

    def noted(rect, terrain, bearing):
        maps.append((terrain, rect.centre, *fitted(rect, terrain, bearing)))
        return maps[-1][2:]

    monkeypatch.setattr(field_map, "_fitted", noted)
    field_map._painted.cache_clear()
    assert window.faults() == []
    terrain, (x, y), place, step = maps[-1]
    board = hex_board(terrain, lies_turned(terrain, window.shell.size), None, side == "red")
    for cell, (right, far) in board.centres.items():
        assert math.dist(place(cell), (x + right * step, y - far * step)) < 0.01


def test_the_goal_and_the_story_follow_the_chosen_side(reader):
    window, story = hosting(reader(), HexSetUp), stock_battles()[1].description

    def told():
        return [window.labels[id] for id in ("mission_line", "optional_line", "battle_text")]

    window.tap("battle:2", "side:red")
    assert told() == ["Protect Robber Knight", "Blue: Protect Barber Surgeon", f"As Blue tells it: “{story}”"]
    window.tap("side:blue")
    assert told() == ["Slay Robber Knight", "Protect Barber Surgeon", story]


@pytest.mark.parametrize(("size", "language"), [(WIDE, "en"), (WIDE, "cs"), (UPRIGHT, "cs")])
def test_red_s_words_fit_in_every_battle_and_move_no_button(reader, size, language):
    window = hosting(reader(size, language), HexSetUp)
    start = window.controls["start"].rect
    window.tap("side:red")
    for number in range(1, len(stock_battles()) + 1):
        window.tap(f"battle:{number}")
        assert (window.faults(), window.controls["start"].rect) == ([], start)


@pytest.mark.parametrize("size", [WIDE, UPRIGHT])
@pytest.mark.parametrize("side", ["blue", "red"])
@pytest.mark.parametrize("battle", ["2", "quick"])
def test_the_set_up_s_map_lies_as_the_board_will(reader, monkeypatch, size, side, battle):
    window = hosting(reader(size), HexSetUp)
    window.tap(f"battle:{battle}", f"side:{side}")
    assert_lies_as_the_board(window, side, monkeypatch)


@pytest.mark.parametrize("size", [WIDE, UPRIGHT])
@pytest.mark.parametrize("side", ["blue", "red"])
def test_the_secret_picker_s_map_lies_as_the_board_will(reader, monkeypatch, size, side):
    window = reader(size)
    window.lobby.open_last()
    window.shell.open_dialog(SecretPicker(window.shell, side, library_with([]).content_for("hex"), 130, print, 7, str))
    assert_lies_as_the_board(window, side, monkeypatch)


@pytest.mark.parametrize(("side", "other"), [("blue", "red"), ("red", "blue")])
def test_the_duel_s_charts_have_the_chosen_side_at_the_foot(reader, monkeypatch, side, other):
    window, depths = hosting(reader(), DuelSetUp), {}
    window.tap("rule_set:onslaught", f"side:{side}")
    monkeypatch.setattr(Canvas, "disc", lambda _, at, radius, colour: depths.setdefault(colour, []).append(at[1]))
    assert window.faults() == []
    own, theirs = (depths[theme.side_colours(it).ring] for it in (side, other))
    assert len(own) > len(onslaught_maps()) and min(own) > max(theirs)
