"""Threats and an enemy's reach on the battle screen, without a window."""

from unittest.mock import Mock, call

import pytest

from components.hex_battle.threats import Peril, Share
from game.hud.canvas import Canvas
from game.hud.layout import Anchor
from game.hud.rect import Rect
from game.hud.room import fitted
from game.screens.hex_battle import gauges
from game.screens.hex_battle.stage.board import hex_board
from game.screens.hex_battle.stage.pieces import look_of
from game.screens.hex_battle.threats import threat_marks
from game.screens.hex_battle.threats.tags import peril_tag
from game.screens.hex_battle.threats.threat_survey import ThreatSurvey
from systems.hex_battle.forecast import forecast
from systems.hex_battle.foresight.threats import ThreatMap
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.systems.hex_battle.positions import battle, blue, drawn, red

TWO = {"blue": "human", "red": "human"}


def opened(window, *units, **options):
    window.play(battle(*units, **{"size": (11, 1)} | options).fork(0, TWO))
    screen, stage = window.shell.screen, window.shell.stage
    stage.board, stage.marks = hex_board(screen.view.terrain, False), {}
    return screen


def shapes_of(widget):
    return fitted(lambda room: Anchor(widget), WIDE, 1).below.numbers


def text_of(widget):
    return " ".join(line for text in fitted(lambda room: Anchor(widget), WIDE, 1).texts for line in text.lines)


def settle(screen):
    screen.update_stage()
    while screen.busy:
        screen.update(0)
    screen.update_stage()


def tags(window):
    settle(window.shell.screen)
    calls = [it for it in window.shell.stage.show_badges.call_args_list if it.args[0] == "threats"]
    loose = {cell: widget for cell, (widget, _) in calls[-1].args[1].items()}
    return {cell: text_of(it) for cell, it in (loose | window.shell.stage.tag_pieces.call_args.args[0]).items()}


def reach_shown(window):
    settle(window.shell.screen)
    return set([it for it in window.shell.stage.mark_cells.call_args_list if it.args[0] == "reach"][-1].args[1])


def test_a_tap_on_an_enemy_is_answered_before_its_reach_is_known(reader):
    window = reader()
    screen = opened(window, blue("a1", speed=1), red("g1", speed=2))
    screen.tap("g1")
    assert ("card" in window.plan.areas, screen.busy) == (True, True)
    assert reach_shown(window) == {f"{file}1" for file in "defghij"}


def test_one_tap_numbers_the_hexes_in_reach_and_the_friends_and_another_clears_them(reader):
    window = reader()
    opened(window, blue("a1"), blue("i1"), red("f1", speed=2))
    window.tap("threats")
    assert tags(window) == {"c1": "45", "d1": "50", "i1": "45"}
    window.tap("threats")
    assert tags(window) == {}


def test_an_aimed_walk_names_each_attacker_and_its_share_on_the_board_and_in_the_panel(reader):
    window = reader()
    archer = red("h1", style="ranged", damage=10, title="Bow", speed=1)
    screen = opened(window, blue("a1"), red("g1", speed=2, title="Ox"), archer)
    window.tap("threats")
    screen.tap("d1")
    assert [tags(window)[cell] for cell in ("d1", "from g1", "from h1")] == ["57", "45", "12"]
    assert [window.labels[f"{id}:{n}"] for n in (0, 1) for id in ("threat", "share")] == ["Ox", "−45", "Bow", "−12"]
    assert window.labels["threats_total"] == "It could lose 57 of 200 life."
    assert threat_marks.lines(screen.survey.chosen, window.shell.stage.board).numbers


@pytest.mark.parametrize(
    ("life", "to", "line"), [(45, "d1", "It could die."), (45, "b1", "No enemy in sight can hurt it.")]
)
def test_the_panel_says_where_it_could_die_and_where_it_is_safe(reader, life, to, line):
    window = reader()
    screen = opened(window, blue("a1", life=life), red("g1", speed=2))
    window.tap("threats")
    screen.tap(to)
    assert window.labels["threats_total"] == line


def test_the_numbers_follow_an_aimed_action(reader):
    window = reader()
    screen = opened(window, blue("c1"), blue("a1"), red("e1", life=50), red("h1", speed=4))
    window.tap("threats")
    assert tags(window)["c1"] == "50"
    window.tap("defend")
    assert tags(window)["c1"] == "35"
    screen.tap("e1")  # it dies, and the one behind it gets through
    assert tags(window) == {"d1": "50", "e1": "−50", "from h1": "50"}


def test_a_hex_that_is_not_worked_out_yet_does_not_look_safe():
    view = battle(blue("a1", speed=1), red("k9")).view("blue")
    survey = ThreatSurvey(view, view.units[0])
    survey.work(0)
    assert ({cell: text_of(it) for cell, it in threat_marks.survey_tags(survey).items()}, survey.done) == (
        {"b1": "…", "a2": "…"},
        False,
    )
    survey.work(60)
    assert (threat_marks.survey_tags(survey), survey.done) == ({}, True)


@pytest.mark.parametrize("how", ["board", "sequence"])
def test_a_tap_on_an_enemy_shows_its_reach_and_what_it_could_do_to_each_friend(reader, how):
    window = reader()
    screen = opened(window, blue("a1", speed=1), blue("j1"), red("g1", speed=2))
    assert reach_shown(window) == set()
    screen.tap("g1") if how == "board" else screen.inspect("g1")
    assert (reach_shown(window), tags(window)) == ({f"{file}1" for file in "defghij"}, {"j1": "45"})
    assert ("reach_key" in window.plan.areas, window.notices) == (True, [])


def test_a_tap_that_aims_at_an_enemy_shows_its_reach_too(reader):
    window = reader()
    screen = opened(window, blue("a1"), red("e1", speed=1))
    screen.tap("e1")
    assert screen.aim.action
    assert reach_shown(window) == {f"{file}1" for file in "cdefg"}


def test_an_aimed_attack_shows_its_own_figures_and_none_of_the_targets_next_turn(reader):
    window = reader()
    screen = opened(window, blue("d1"), blue("g1"), red("e1"))
    screen.tap("e1")
    outcome = forecast(screen.view, screen.aim.action)
    assert "g1" in reach_shown(window)
    assert tags(window) == {"e1": f"−{outcome.life}", "d1": f"−{outcome.retaliation}"}


def test_under_threats_too_the_units_bear_only_the_aimed_attacks_figures(reader):
    window = reader()
    screen = opened(window, blue("d1"), blue("f1"), red("e1"), red("c1"))
    window.tap("threats")
    assert "f1" in tags(window)
    screen.tap("e1")
    assert {cell: text[0] for cell, text in tags(window).items()} == {"e1": "−", "d1": "−"}


def test_a_target_that_would_die_shows_no_reach(reader):
    window = reader()
    screen = opened(window, blue("d1"), blue("g1"), red("e1", life=6), red("k1"))
    screen.tap("e1")
    assert (tags(window), reach_shown(window)) == ({"e1": "−6"}, set())


def test_the_panel_says_that_defend_is_not_counted_until_it_is_aimed(reader):
    window = reader()
    opened(window, blue("a1"), red("c1"))
    window.tap("threats")
    assert "Defend" in window.labels["threats_key"]
    window.tap("defend")
    assert "Defend" not in window.labels["threats_key"]


def test_a_curse_that_deals_nothing_has_no_empty_tag():
    view = battle(blue("a1"), red("e1")).view("blue")
    peril = Peril("a1", (Share("turn", 0, origin="e1"),), "light")
    assert threat_marks.placed_shares(peril, view, hex_board(view.terrain, False), ()) == {}


def test_a_share_sits_on_its_line_between_the_two_units():
    view = battle(blue("a1"), red("e1")).view("blue")
    board, peril = hex_board(view.terrain, False), Peril("a1", (Share("turn", 9, origin="e1"),), "light")
    [(_, (x, _, z))] = threat_marks.placed_shares(peril, view, board, ()).values()
    assert board.centres["b1"][0] < x < board.centres["e1"][0] - 0.5
    assert z == pytest.approx(board.centres["a1"][1])


def test_each_danger_looks_different_and_only_one_killer_adds_a_skull():
    dangers = "heavy", "outnumbered", "deadly"
    heavy, outnumbered, deadly = (len(shapes_of(peril_tag(Peril("a1", (Share("turn", 99),), it)))) for it in dangers)
    assert heavy < outnumbered < deadly


def test_a_life_bar_looks_the_same_to_both_sides():
    match = battle(blue("a1"), red("e1"))
    blues, reds = ([shapes_of(look_of(it, v).badge) for it in v.units] for v in map(match.view, ("blue", "red")))
    assert blues == reds
    assert blues[0] != blues[1]


def test_the_last_point_of_life_shows_as_a_sliver():
    canvas = Mock(Canvas)
    gauges.paint_life(canvas, Rect(0, 0, 52, 8), 1, 50, "blue")
    assert canvas.rect.call_args.args[0].width == 6


def test_threats_give_way_to_a_tapped_enemy_until_they_are_switched_on_again(reader):
    window = reader()
    screen = opened(window, blue("a1"), red("g1", speed=2))
    window.tap("threats")
    screen.tap("g1")
    assert tags(window) == {}
    window.tap("threats", "threats")
    assert (tags(window), reach_shown(window)) == ({"d1": "45"}, set())


def test_an_enemys_reach_shows_while_the_squad_is_placed(reader):
    window = reader()
    screen = opened(window, blue("a1"), red("g1", speed=1), placing={"blue": ("a1", "b1")})
    screen.tap("g1")
    assert (screen.view.round, reach_shown(window)) == (0, {f"{file}1" for file in "efghi"})


def test_both_leave_the_board_while_the_pieces_move(reader):
    window = reader()
    screen = opened(window, blue("a1"), red("e1"))
    window.tap("threats")
    assert tags(window)
    screen.animate([], screen.view, screen.view)
    assert call("threats", {}) in window.shell.stage.show_badges.call_args_list[-3:]


@pytest.mark.parametrize("size", [WIDE, UPRIGHT])
def test_a_crowded_panel_fits_beside_a_forecast_in_czech(reader, size):
    window = reader(size, "cs")
    archers = [red(f"{file}5", style="ranged", title="Černý kušiník z hrobky", damage=9) for file in "abcdefg"]
    options = {"size": (11, 9), "advanced": True, "terrain": drawn(fire="b1 a2")}
    screen = opened(window, blue("a1"), red("c1"), *archers, **options)
    window.tap("threats")
    screen.tap("c1")
    assert (len(window.numbered("share")), window.faults()) == (5, [])


def test_in_a_crowd_the_threats_come_a_frame_after_the_tap(reader):
    window = reader()
    window.play(battle(blue("a1"), *(red(f"{file}{rank}") for file in "bcdefg" for rank in range(1, 6)), size=(9, 7)))
    screen = window.shell.screen
    window.tap("threats")
    assert (screen.survey, screen.busy) == (None, True)
    screen._inputs_seen = window.shell.input.count
    screen.update(0)
    assert screen.survey.chosen == ThreatMap(screen.view, "blue").peril_after(None, "a1")
