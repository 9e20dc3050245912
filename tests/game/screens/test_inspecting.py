"""A long press or a right click says what is there, and never acts."""

from components.hex_battle.content import Harm
from game.match.match import Match
from tests.systems.campaign.runs import run
from tests.systems.duel.positions import duel, turn
from tests.systems.hex_battle.positions import at_enemy, battle, blue, red


def told_of(finger, target):
    finger.shell.notices.clear_remarks()
    finger.shell.refresh()
    finger.rest()
    finger.click("mouse3", target)
    return finger.tip


def test_a_long_press_neither_moves_a_piece_nor_presses_a_button(finger):
    finger.play(Match.new("skirmish"))
    finger.rest()
    finger.touch("d1")
    for target, told in ("d3", "An empty tile"), ("end_turn", "End Turn Key: E"), ("b2", "Hit points: 3 of 3"):
        finger.hold(target)
        finger.rest(frames=12)
        finger.let_go(target)
        assert told in finger.tip
    assert (finger.shell.screen.view.round, finger.shell.screen.seat.choice.cell) == (1, "d1")


def test_a_tap_on_the_tip_only_puts_it_away(finger):
    finger.play(Match.new("skirmish"))
    finger.rest()
    finger.touch("d1")
    told_of(finger, "d2")
    assert finger.shell.hud.covers(finger.point_of("d3"))
    finger.touch("d3")
    assert (finger.tip, finger.shell.screen.seat.choice.cell) == ("", "d1")


def test_a_control_is_named_and_says_why_it_is_disabled(finger):
    finger.watch(turn(duel()))
    assert told_of(finger, "step_back") == "One step back This is the start."
    assert told_of(finger, "step_on") == "One step forward"


def test_the_duel_tells_only_what_the_side_knows(finger):
    finger.play(turn(duel("Le3", "Ve4"), "e3-e1"))
    finger.touch("ready")
    assert told_of(finger, "e1").startswith("Blue Lancer · e1 Moves 2")
    assert told_of(finger, "e4").startswith("Red Vanguard · e4 A ghost")
    assert told_of(finger, "i9") == "i9 In the fog: anything may stand here."
    assert "A free node" in told_of(finger, "e5")


def test_a_hex_battle_tells_of_units_hexes_and_abilities_and_so_does_its_replay(finger):
    match = battle(blue("c3", at_enemy(Harm(100), cost=9)), red("h7", title="Ox"))
    finger.play(match)
    assert "Ox" in told_of(finger, "h7")
    assert "Ox" in told_of(finger, "card:h7")
    assert told_of(finger, "d3").startswith("Open ground")
    assert "Too few charges" in told_of(finger, "slot:1")
    assert finger.shell.screen.aim.action is finger.shell.screen.aim.inspected is None
    finger.watch(match)
    assert "Ox" in told_of(finger, "h7")


def test_a_stop_on_the_road_is_told_of_and_not_picked(finger):
    finger.play(run("shop"))
    screen = finger.shell.screen
    stop = next(it for it in screen.view.road if it.id == screen.view.ahead[0])
    assert stop.title in told_of(finger, stop.id)
    assert screen.seat.choice.stop is None
