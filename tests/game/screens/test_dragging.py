"""Dragging a piece in each mode, and dragging the board."""

import pytest

from components.campaign.actions import Engage
from components.duel.pieces import Order
from components.hex_battle.content import Harm
from components.skirmish.messages import Recruit, SkirmishScenario
from game.match.match import Match
from tests.systems.campaign.runs import do, run, travel
from tests.systems.duel.positions import duel
from tests.systems.hex_battle.positions import at_enemy, battle, blue, lives, red, unit

OFF_THE_BOARD = (30, 360)


def start(finger, match):
    finger.play(match)
    finger.rest()
    if "ready" in finger.controls:
        finger.touch("ready")
    return finger.shell.screen


def places(screen):
    return {it.at for it in screen.view.units if it.side == "blue"}


def test_a_skirmish_piece_is_lit_on_the_way_and_moves_at_the_drop(finger):
    screen = start(finger, Match.new("skirmish"))
    finger.hold("d1", "d3")
    assert (finger.shell.stage.marks["d3"], screen.seat.choice.cell, "d1" in places(screen)) == ("move", None, True)
    finger.let_go("d3")
    assert places(screen) == {"b2", "d3", "f2"}


@pytest.mark.parametrize(
    ("end", "said"), [(OFF_THE_BOARD, ""), ("d1", ""), ("f2", ""), ("d6", "Too far"), ("undo", "")]
)
def test_a_drag_that_ends_nowhere_changes_nothing(finger, end, said):
    screen = start(finger, Match.new("skirmish"))
    finger.touch("b2")
    finger.drag("d1", "d3", end)
    assert (places(screen), screen.seat.choice.cell, screen.drop) == ({"b2", "d1", "f2"}, "b2", None)
    assert finger.tip.partition(":")[0] == said


def test_where_the_pointer_was_before_the_press_makes_no_drag_of_a_tap(finger):
    screen = start(finger, Match.new("skirmish"))
    finger.trail().extend(map(finger.point_of, ["d1", "d3"]))
    finger.touch("d1")
    assert screen.seat.choice.cell == "d1"


@pytest.mark.parametrize(("across", "ends_in"), [(40, 2), (100, 1)])
def test_a_button_takes_a_finger_that_slides_but_not_a_swipe(finger, across, ends_in):
    screen = start(finger, Match.new("skirmish").fork(0, {"blue": "human", "red": "human"}))
    finger.touch("end_turn")
    x, y = finger.controls["end_turn"].rect.at(0.05, 0.5)
    finger.drag((x, y), (x + across, y))
    assert screen.view.round == ends_in


def test_escape_cancels_a_drag_and_opens_no_menu(finger):
    screen = start(finger, Match.new("skirmish"))
    finger.hold("d1", "d3")
    finger.button("escape", True)
    finger.let_go("d3")
    assert (places(screen), finger.shell.dialogs) == ({"b2", "d1", "f2"}, [])


def test_where_the_board_cannot_pan_a_sloppy_tap_counts_but_a_drag_taps_nothing(finger):
    screen = start(finger, Match.new("skirmish"))
    (x, y), (to_x, to_y) = finger.point_of("d1"), finger.point_of("d3")
    finger.drag((x, y), (x + 20, y))
    finger.drag("d3", "c2")
    assert (places(screen), screen.seat.choice.cell) == ({"b2", "d1", "f2"}, "d1")
    finger.drag((to_x, to_y), (to_x + 20, to_y))
    assert "d3" in places(screen)


@pytest.mark.parametrize(("hp", "note"), [(3, "2 hit points will be left"), (1, "It will fall")])
def test_a_skirmish_attack_is_forecast_over_its_target(finger, hp, note):
    units = Recruit("own", "blue", "soldier", "d4"), Recruit("foe", "red", "guardian", "e4", hp)
    screen = start(finger, Match.new("skirmish", SkirmishScenario(units=units)))
    finger.hold("d4", "e4")
    assert screen.drop.note == note
    finger.let_go("e4")
    assert sum(it.hp for it in screen.view.units if it.side == "red") == hp - 1


def test_a_lesson_takes_only_the_drag_that_it_asks_for(finger):
    finger.lobby.teach("skirmish")
    finger.rest()
    finger.touch("c3", "d4")
    screen = finger.shell.screen
    finger.drag("f3", "f4")
    assert (places(screen), screen.pointer) == ({"d4", "f3"}, "f3")
    finger.drag("f3", "f5")
    assert (places(screen), screen.pointer) == ({"d4", "f5"}, "end_turn")


def test_a_drag_writes_the_duels_orders(finger):
    screen = start(finger, duel("Le4 Wc4 Vc2", "Ve5"))
    finger.hold("e4", "e5")
    assert ("verdict:e5:brace" in finger.labels, screen.seat.choice.orders) == (True, ())
    finger.let_go("e5")
    finger.drag("c4", "c6")
    finger.drag("c2", "c4")
    finger.drag("c2", "h8")
    expected = Order("e4", "strike", "e5"), Order("c4", "advance", "c6"), Order("c2", "advance", "c4")
    assert screen.seat.choice.orders == expected


def test_a_stance_that_was_chosen_holds_for_the_drag(finger):
    screen = start(finger, duel("Le4", "Ve8"))
    finger.touch("e4", "stance:strike")
    finger.drag("e4", "e5")
    assert screen.seat.choice.orders == (Order("e4", "strike", "e5"),)


@pytest.mark.parametrize(
    ("own", "way", "strikes_from"),
    [
        pytest.param(blue("c5"), ["d5"], "d5", id="from the front"),
        pytest.param(blue("c5"), ["d5", "d4", "e4"], "e4", id="from the flank"),
        pytest.param(blue("c5", speed=1), ["d5", "d4", "e4", "f5"], "d5", id="through a hex out of reach"),
        pytest.param(blue("d5"), [], "d5", id="from where it stands"),
        pytest.param(blue("d5"), ["d4", "e4"], "e4", id="round an enemy next to it"),
        pytest.param(blue("c5", style="ranged"), ["d5"], "c5", id="a shooter stays"),
    ],
)
def test_a_unit_strikes_from_the_hex_that_the_drag_came_through(finger, own, way, strikes_from):
    match = battle(own, red("e5"))
    screen = start(finger, match)
    finger.hold(own["at"], *way, "e5")
    assert ("outlook" in finger.plan.areas, screen.aim.action, lives(match)["e5"]) == (True, None, 200)
    finger.let_go("e5")
    assert (unit(match, own["at"]).at, lives(match)["e5"] < 200) == (strikes_from, True)


def test_a_drag_uses_the_ability_that_waits_for_a_target(finger):
    match = battle(blue("a1", at_enemy(Harm(100))), red("h1"))
    start(finger, match)
    charges = unit(match, "a1").charges
    finger.touch("slot:1", "h1")
    finger.drag("a1", "h1")
    assert (unit(match, "a1").charges, lives(match)["h1"] < 200) == (charges - 1, True)


def test_a_drag_off_the_active_unit_pans_and_the_wheel_zooms_at_the_pointer(finger):
    screen = start(finger, battle(blue("a1"), blue("e5"), red("k9")))
    (x, y), size = finger.point_of("f5"), finger.shell.stage.viewpoint.pixels_per_cell
    for _ in range(2):
        finger.click("wheel_up", (x, y))
    assert finger.shell.stage.viewpoint.pixels_per_cell == pytest.approx(1.44 * size)
    assert finger.point_of("f5") == pytest.approx((x, y), abs=1)
    from_x, from_y = finger.point_of("e5")
    finger.drag((from_x, from_y), (from_x + 20, from_y))
    assert finger.point_of("f5") == pytest.approx((x + 20, y), abs=1)
    assert screen.aim.inspected is None


def test_a_campaigns_squad_is_placed_and_walks_by_drags(finger):
    match = run()
    view = travel(match)
    screen, units = start(finger, match), view.battlefield.units
    first, second = (it for it in units[:2])
    free = next(cell for cell in view.starts if all(it.at != cell for it in units))
    finger.touch(second.at)
    finger.drag(first.at, free)
    assert [it.at for it in screen.view.battlefield.units[:2]] == [free, second.at]
    do(match, Engage())
    screen = start(finger, match)
    while not screen.commanded:
        finger.frame()
    finger.rest()
    active, goal = screen.commanded, next(cell for cell, mark in screen.seat.marks().items() if mark == "move")
    finger.drag(active.at, goal)
    assert next(it.at for it in screen.battle.units if it.name == active.name) == goal


def test_a_careless_tap_on_the_edge_of_a_hex_strikes_nobody(finger):
    finger.shell.size = 800, 600
    screen = start(finger, match := battle(blue("e5"), red("f5"), size=(11, 11)))
    (x, y), (to_x, _) = (
        finger.shell.stage.viewpoint.pixel_of(screen.shell.stage.board.place(it)) for it in ("e5", "f5")
    )
    edge, before, way = (x + to_x) / 2, lives(match), 28 * finger.shell.hud.plan.scale
    assert [finger.shell.stage.cell_at((edge + it, y)) for it in (-way / 2, way / 2)] == ["e5", "f5"]
    finger.drag((edge - way / 2, y), (edge + way / 2, y))
    assert lives(match) == before


def test_a_drag_is_cancelled_when_the_window_turns(finger):
    screen = start(finger, Match.new("skirmish"))
    finger.hold("d1", "d3")
    end, finger.shell.size = finger.point_of("d3"), (720, 1280)
    finger.let_go(end)
    assert (places(screen), screen.drop) == ({"b2", "d1", "f2"}, None)
