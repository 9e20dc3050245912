"""How figures turn, move and come to rest, on the real stage without a window."""

import math

import pytest

from components.hex_battle.actions import Attack, Cast, Defend, Move, Skip
from components.hex_battle.content import Push
from game.scene.postures import at_ease, turned
from game.screens.hex_battle.stage import missiles
from game.screens.hex_battle.stage.poses import GUARD
from game.screens.hex_battle.stage.reactions import REACTIONS
from tests.game.screens.real_stage import come_to_rest, frames, on_real_stage
from tests.systems.duel import positions as duels
from tests.systems.hex_battle.positions import at_enemy, battle, blue, red

TWO = {"blue": "human", "red": "human"}
LEFT, RIGHT = -90, 90


@pytest.fixture
def window(reader, monkeypatch):
    window = reader()
    on_real_stage(window, monkeypatch)
    return window


def opened(window, *units, **options):
    window.play(battle(*units, size=(5, 3), **options).fork(0, TWO))
    come_to_rest(window)
    return window.shell.stage.pieces


def acted(window, action):
    window.shell.screen.flow.act(action)
    return frames(window)


def state(pieces):
    return {name: (it.place, round(it.heading), it.posture, it.mover) for name, it in pieces.items()}


@pytest.mark.parametrize(("heading", "rest"), [(20, 20), (90, 40), (150, 30), (180, 0), (-100, -40), (450, 40)])
def test_at_rest_a_figure_keeps_to_its_side_and_shows_its_face(heading, rest):
    assert at_ease(heading) == pytest.approx(rest)


def test_a_turn_goes_the_shorter_way_round():
    assert turned(170, -150, 0.5) == 190


def test_figures_start_turned_toward_the_nearest_foe(window):
    pieces = opened(window, blue("b1"), red("a1"), red("e1"), blue("d1"))
    assert {name: it.heading for name, it in pieces.items()} == {"a1": 40, "b1": -40, "d1": 40, "e1": -40}


def test_a_walker_faces_its_way_swings_its_legs_and_stays_turned_when_shown_again(window):
    walker = opened(window, blue("d1"), red("e1"))["d1"]
    seen = [(round(walker.heading), walker.posture.get("left_leg", (0, 0, 0))[1]) for _ in acted(window, Move("a1"))]
    legs = [leg for heading, leg in seen if heading == LEFT]
    assert min(legs) < -35 < 35 < max(legs)
    window.shell.screen.update_stage()
    assert (walker.heading, walker.posture) == (-40, {})
    assert walker.place == pytest.approx(window.shell.stage.board.place("a1"))


def test_showing_the_position_again_does_not_disturb_a_figure_that_is_coming_to_rest(window):
    pieces = opened(window, blue("d1"), red("e1"))
    next(None for _ in acted(window, Move("c1")) if not window.shell.stage.timeline.busy)
    before = state(pieces)
    window.shell.screen.update(0)
    window.shell.screen.update_stage()
    assert state(pieces) == before
    assert pieces["d1"].posture


def test_both_face_each_other_as_a_blow_lands_and_the_target_flinches(window):
    pieces = opened(window, blue("b1", passives=("no_retaliation",)), red("c1"))
    struck = (it for it in acted(window, Attack("c1")) if pieces["c1"].posture == REACTIONS["flinch"].release)
    next(struck)
    assert (pieces["b1"].heading, pieces["c1"].heading) == pytest.approx((RIGHT, LEFT))
    assert pieces["b1"].body.get_x() > 0.2


def test_one_who_is_pushed_goes_backward(window):
    pushed = opened(window, blue("a1", at_enemy(Push(2))), red("b1"))["b1"]
    end = window.shell.stage.board.place("d1")
    next(None for _ in acted(window, Cast(1, "b1")) if math.dist(pushed.place, end) < 0.3)
    assert pushed.heading == pytest.approx(LEFT)


@pytest.mark.parametrize(
    ("stats", "flown"),
    [({"style": "ranged"}, [("shoot", "physical")]), ({"style": "hybrid", "damage_type": "fire"}, [("throw", "fire")])],
)
def test_a_shot_flies_as_the_figure_sends_it(window, monkeypatch, stats, flown):
    seen = []
    monkeypatch.setattr(missiles, "fly", lambda _, *what: seen.append(what[:2]) or ())
    opened(window, blue("a1", **stats), red("d1"))
    list(acted(window, Attack("d1")))
    assert seen == flown


def test_the_guard_stays_up_until_the_next_turn_and_is_raised_against_a_blocked_blow(window):
    defender = opened(window, blue("b1"), red("c1", passives=("no_retaliation",)), red("e3"), block_chance=100)["b1"]
    list(acted(window, Defend()))
    assert defender.posture == GUARD
    shielded = REACTIONS["blocked"].release["off_arm"]
    assert shielded in [defender.posture["off_arm"] for _ in acted(window, Attack("b1"))]
    assert defender.posture == GUARD
    while window.shell.screen.view.active != "b1":
        list(acted(window, Skip()))
    assert defender.posture == {}


@pytest.mark.parametrize("way", ["instant", "tap"])
def test_instant_speed_or_one_tap_ends_at_once_where_the_animation_would(window, way):
    units, attack, stage = (blue("a1"), red("d1")), Attack("d1", via="c1"), window.shell.stage
    pieces = opened(window, *units)
    list(acted(window, attack))
    watched, pieces = state(pieces), opened(window, *units)
    stage.timeline.speed = math.inf if way == "instant" else 1
    next(acted(window, attack))
    if way == "tap":
        window.shell.screen.tap("e3")
    assert (stage.timeline.moving, state(pieces)) == (False, watched)


def test_with_reduced_motion_figures_only_turn_and_slide(window):
    window.shell.stage.calm = True
    pieces = opened(window, blue("a1"), red("d1", life=1), red("e3"))
    for _ in acted(window, Attack("d1", via="c1")):
        assert all(it.posture.keys() <= {"step"} and it.body.get_y() == 0 for it in pieces.values())
    assert "d1" not in pieces


def test_a_duel_piece_faces_where_it_goes(window):
    playback = window.watch(duels.turn(duels.duel("Vd4"), "d4-c4"))
    playback.jump(playback.replay.last - 1)
    come_to_rest(window)
    [piece] = [it for it in window.shell.stage.pieces.values() if it.look.cell == "d4"]
    playback.step_on()
    assert LEFT in [round(piece.heading) for _ in frames(window)]
    assert (piece.look.cell, piece.heading) == ("c4", -40)
