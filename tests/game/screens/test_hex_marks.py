"""What is marked on a hex field and on its figures: walks, hints, reach, tags, and the lean of a figure."""

import math
import subprocess
import sys
from pathlib import Path

import pytest

from components.hex_battle.actions import Attack, Cast, Skip
from components.hex_battle.content import Harm, Push
from components.hex_battle.placing import Ready
from game.content.hex_battle import stock_battles
from game.match.match import Match
from game.scene import floating
from game.screens.hex_battle.stage.walk_marks import walks_among
from systems.hex_battle.foresight.enemy_reach import reach_of
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.game.screens.test_hex_melee import melee
from tests.systems.hex_battle.positions import ability, battle, blue, drawn, play, red

TWO = {"blue": "human", "red": "human"}


def opened(window, *units, **options):
    window.play(battle(*units, **{"size": (11, 9)} | options).fork(0, TWO))
    settle(window)
    return window.shell.screen


def settle(window):
    window.draw()
    while window.shell.screen.busy and not window.stage.timeline.busy:
        window.shell.screen.update(0)
    window.draw()


def ink(window, name):
    """How much is drawn on the ground under this name."""
    return sum(len(it._shown) for (drawn_as, _), it in window.stage._decals.items() if drawn_as == name)


def written(piece):
    return [line for text in piece.badge.plan.texts for line in text.lines]


@pytest.mark.parametrize(("resist", "mark"), [({}, "harmful"), ({"fire": 100}, "move")])
def test_a_hex_that_would_burn_the_walker_warns_of_it(resist, mark):
    match = battle(blue("a1", resist=resist), red("k9"), advanced=True, terrain=drawn(fire="b1"))
    walks = walks_among(match.seat("blue").marks(), match.view("blue"))
    assert (walks["b1"], walks["a2"]) == (mark, "move")


def test_a_hint_draws_its_arrows_and_frames_only_its_own_target(on_stage):
    window = on_stage(WIDE)
    screen = opened(window, blue("a1"), red("d1"), red("a3"))
    assert (ink(window, "hint_walk"), window.stage.marks["a3"]) == (0, "attack")
    screen.flow.hint = Attack("d1", via="c1")
    window.draw()
    assert all(ink(window, name) for name in ("hint_walk", "hint_blow", "hint_target"))
    assert [cell for cell, mark in window.stage.marks.items() if mark == "attack"] == ["d1"]
    screen.flow.act(Skip())
    settle(window)
    assert not any(ink(window, name) for name in ("hint_walk", "hint_blow", "hint_target"))


@pytest.mark.parametrize("size", [WIDE, UPRIGHT], ids=str)
def test_an_aimed_shot_has_an_arrow_and_a_large_number_in_its_targets_plate(on_stage, size):
    window = on_stage(size)
    screen = opened(window, blue("a1", style="ranged"), red("d3", style="ranged"))
    screen.inspect("d3")
    settle(window)
    loud = ink(window, "reach")
    screen.tap("d3")
    settle(window)
    life, blow = window.stage.pieces["d3"].badge.plan.texts
    assert (blow.lines[0][0], blow.pixels > 1.5 * life.pixels, ink(window, "aim_blow") > 0) == ("−", True, True)
    assert 0 < ink(window, "reach") < loud / 2
    screen.use("cancel")
    window.draw()
    assert written(window.stage.pieces["d3"]) == ["200"]


def test_what_an_enemy_could_take_is_told_where_the_unit_stands_now_and_not_where_a_blow_will_push_it():
    shove = ability(Harm(10), Push(1), radius=1, affects="enemies", announced=True)
    match = battle(red("e5", shove), blue("a1"), blue("f5"), advanced=True)
    view = play(match, Cast(1)).view("blue")
    assert reach_of(view, next(it for it in view.units if it.name == "e5")).tolls.keys() == {"f5"}


@pytest.mark.parametrize("cell", ["a5", "f5", "k5"])
def test_under_a_steep_camera_a_figure_leans_back_and_a_tap_on_its_head_picks_it(on_stage, cell):
    window = on_stage(UPRIGHT)
    opened(window, blue(cell), red("f9"))
    stage, piece = window.stage, window.stage.pieces[cell]
    points = (0, 0, 0), (1, 0, 0), piece.head
    feet, aside, face = (window.pixel_of(piece.entity, it) for it in points)
    rise = (feet[1] - window.pixel_of(piece.body, (0, 1, 0))[1]) / math.dist(feet, aside)
    assert stage.viewpoint.pitch >= 60
    assert rise == pytest.approx(math.cos(math.radians(54)), abs=0.06)
    assert stage.cell_at(face) == cell


def test_a_plate_that_has_left_its_base_is_tied_to_its_figure(on_stage):
    window = on_stage(UPRIGHT)
    window.play(melee("f6", 11))
    window.draw()
    badges, cell = [it.badge for it in window.stage.pieces.values()], window.stage.viewpoint.pixels_per_cell
    astray = [it for it in badges if max(abs(it.shift[0]), it.shift[1]) > 0.25 * cell]
    assert len(astray) == 4
    assert astray == [it for it in badges if it._tie and it._tie._shown]


def test_the_number_that_floats_up_is_the_life_lost_and_the_armor_has_its_own(on_stage, monkeypatch):
    window, said = on_stage(WIDE), []
    monkeypatch.setattr(floating, "float_text", lambda stage, at, text, *_: said.append(text))
    screen = opened(window, blue("a1", style="ranged"), red("d1", armor=20))
    screen.flow.act(Attack("d1"))
    screen.update(0)
    window.stage.timeline.finish()
    assert said[:2] == ["−40", "armor −20"]


def test_drawing_a_portrait_logs_no_error():
    code = (
        "from panda3d.core import Texture, load_prc_file_data\n"
        "load_prc_file_data('', 'textures-power-2 none\\ntextures-auto-power-2 false')\n"
        "from game.scene import likeness, log\n"
        "log.hushed = __import__('contextlib').nullcontext\n"
        "likeness.likeness([], likeness.Framing((0, 0, 0), 1, 0, 0), 128)\n"
        "print(Texture.get_textures_power_2())"
    )
    run = subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[3], capture_output=True, text=True)
    assert (run.stdout.split()[-1], "textures_power_2" in run.stderr) == ("0", False)


@pytest.mark.parametrize("threats", [False, True])
def test_in_the_last_battles_close_ranks_each_plate_stays_on_its_own_base(on_stage, threats):
    window = on_stage(UPRIGHT)
    window.play(Match.new("hex", stock_battles()[-1], TWO))
    while not (screen := window.shell.screen).view.round:
        screen.flow.act(Ready())
        screen.flow.catch_up()
    if threats:
        screen.toggle_threats()
    settle(window)
    feet = {name: window.stage.viewpoint.pixel_of(it.place) for name, it in window.stage.pieces.items()}
    for name, piece in window.stage.pieces.items():
        top = window.box_of(piece.badge).at(0.5, 0)
        assert min(feet, key=lambda it: math.dist(feet[it], top)) == name


def test_from_afar_a_plate_bears_the_tag_of_a_blow_but_not_that_of_a_threat(on_stage):
    window = on_stage(WIDE)
    screen = opened(window, blue("m13"), red("n13"), size=(26, 26))
    screen.toggle_threats()
    settle(window)
    assert written(window.stage.pieces["m13"]) == []
    screen.tap("n13")
    settle(window)
    assert written(window.stage.pieces["n13"]) == ["−50"]
