"""One person's screen, often red's, while another person's moves and undos arrive from elsewhere."""

import pytest

from components.duel.messages import Orders
from components.hex_battle.actions import Attack, Cast, Defend, Move
from components.hex_battle.content import Harm, Stealth, Summon
from components.skirmish import messages as skirmish
from game.content.duel import onslaught_maps
from game.content.hex_battle import stock_battles
from game.match.match import Match
from game.match.seat import Update
from game.screens.hex_battle.stage.board import hex_board
from tests.game.screens.far_friend import between_people, sit
from tests.game.screens.real_stage import come_to_rest, on_real_stage
from tests.systems.hex_battle.positions import ability, at_enemy, battle, blue, drawn, play, red


@pytest.fixture
def seated(reader, monkeypatch):
    """Gives the window and the match. With no side, both people are at this screen."""

    def seat(match, side="red"):
        window, match = reader(), between_people(match)
        on_real_stage(window, monkeypatch)
        sit(window, match, side, monkeypatch) if side else window.play(match)
        come_to_rest(window)
        return window, match

    return seat


def nearest_side(window):
    return min(window.shell.stage.pieces.values(), key=lambda it: it.place[2]).look.side


def places(window):
    stage = window.shell.stage
    assert all(it.place == pytest.approx(stage.board.place(it.look.cell)) for it in stage.pieces.values())
    return {name: it.look.cell for name, it in stage.pieces.items()}


@pytest.mark.parametrize("side", ["blue", "red"])
@pytest.mark.parametrize("mode", ["skirmish", "duel", "hex"])
def test_one_s_own_side_is_nearest(seated, mode, side):
    assert nearest_side(seated(Match.new(mode), side)[0]) == side


def test_a_shared_board_does_not_turn_round_for_red(seated):
    for match, action in (Match.new("skirmish"), skirmish.EndTurn()), (battle(blue("a1"), red("a9")), Defend()):
        window, match = seated(match, None)
        window.shell.screen.flow.act(action)
        come_to_rest(window)
        assert (window.labels["status"], nearest_side(window)) == ("RED'S TURN", "blue")


@pytest.mark.parametrize("size", [(4, 3), (4, 4), (4, 1)])
@pytest.mark.parametrize("turned", [False, True])
def test_red_s_field_is_blue_s_turned_half_round_with_its_scenery_and_borders(size, turned):
    terrain = battle(blue("a1"), red("d1"), size=size, terrain=drawn(size, water="b1")).view("red").terrain
    usual, flipped = (hex_board(terrain, turned, None, it) for it in (False, True))
    [water] = [spot for spot, look in flipped.site.field.items() if look == "water"]
    assert flipped.site.middle(water) == flipped.centres["b1"]
    for cell in usual.centres:
        for (x, z), corner in zip(usual.outline(cell), flipped.outline(cell), strict=True):
            assert corner == pytest.approx((-x, -z))


@pytest.mark.parametrize(
    ("number", "line", "told"),
    [
        (2, "Protect Robber Knight", "You lose as soon as Robber Knight falls."),
        (5, "Slay Plague Sister · 7 rounds left", "If the battle outlasts round 7, you lose."),
        (7, "Stop the breakout · 0 of 3 out · 9 rounds left", "You lose with 3 out"),
        (9, "Break out · 0 of 2 out · 9 rounds left", "You win with 2 out"),
        (10, "Hold the hexes · 0:0, first to 5 · 12 rounds left", "If the battle outlasts round 12, you win."),
    ],
)
def test_red_is_briefed_on_its_own_task_and_the_story_is_marked_as_blue_s(reader, monkeypatch, number, line, told):
    window, scenario = reader(), stock_battles()[number - 1]
    sit(window, between_people(Match.new("hex", scenario)), "red", monkeypatch)
    labels = window.labels
    assert (labels["mission_line"], window.faults()) == (line, [])
    assert told in labels["mission_text"]
    assert labels["optional_line"].startswith("Blue: ")
    assert labels["briefing_text"] == f"As Blue tells it: “{scenario.description}”"


@pytest.mark.parametrize("side", ["blue", "red"])
def test_a_win_over_a_person_leads_to_no_next_battle_and_the_result_stays_aside(reader, monkeypatch, side):
    window, match = reader(), between_people(Match.new("hex", stock_battles()[0]))
    match.resign("red" if side == "blue" else "blue")
    screen = sit(window, match, side, monkeypatch)
    assert (window.labels["result_title"], "next_battle" in window.controls) == ("VICTORY", False)
    window.tap("show_field")
    screen.flow.view = match.view(side)  # as after an update that brings only a status
    assert "show_result" in window.controls


def test_the_skirmish_counts_from_red_s_side_and_takes_back_blue_s_move(seated):
    window, match = seated(Match.new("skirmish"))
    before = places(window)
    play(match, next(it for it in match.seat("blue").legal() if isinstance(it, skirmish.Move)))
    come_to_rest(window)
    assert places(window) != before
    match.undo("blue")
    come_to_rest(window)
    assert (places(window), window.labels["status"]) == (before, "ENEMY TURN")
    assert (window.controls["undo"].enabled, window.controls["end_turn"].enabled) == (False, False)
    assert "Red units are yours" in window.labels["help"]


@pytest.mark.parametrize("watched", [True, False], ids=["once shown", "before it is shown"])
@pytest.mark.parametrize("action", [Move("b2"), Cast(1, "c1"), Cast(2)], ids=["walk", "kill", "summons"])
def test_blue_s_undo_leaves_no_trace_on_red_s_stage_or_in_its_log(seated, action, watched):
    tricks = at_enemy(Harm(1000)), ability(Summon("bat"))
    window, match = seated(battle(blue("a1", *tricks), red("c1"), red("k9")))
    stage = window.shell.stage

    def shown():
        return sorted(places(window).items()), stage.shown_props, [text.lines for text in window.plan.texts]

    before = repr(shown())
    play(match, action)
    if watched:
        come_to_rest(window)
        assert repr(shown()) != before
    match.undo("blue")
    come_to_rest(window)
    assert repr(shown()) == before


def test_a_hidden_blue_unit_is_not_on_red_s_stage_until_it_strikes(seated):
    window, match = seated(battle(blue("a1", ability(Stealth(9))), red("d1"), blue("k9")))
    play(match, Cast(1), Move("c1"))
    come_to_rest(window)
    assert (places(window), window.labels["status"]) == ({"d1": "d1", "k9": "k9"}, "YOUR TURN")
    window.shell.screen.flow.act(Defend())
    play(match, Defend(), Attack("d1"))
    come_to_rest(window)
    assert places(window)["a1"] == "c1"


@pytest.mark.parametrize("side", ["blue", "red"])
@pytest.mark.parametrize("rehearsing", [False, True])
def test_the_other_s_commit_takes_nothing_from_a_draft_or_a_rehearsal(seated, side, rehearsing):
    window, match = seated(Match.new("duel"), side)
    screen = window.shell.screen
    if rehearsing:
        window.tap("rehearse")
    first, second, *_ = (it.at for it in screen.view.units if it.side == side)
    screen.tap(first)
    screen.tap(next(cell for cell, mark in screen.seat.marks().items() if mark == "move"))
    screen.tap(second)
    come_to_rest(window)
    before = screen.seat.choice, window.labels, list(window.controls), window.shell.stage.marks
    assert (len(before[0].orders), before[0].selected) == (1, second)
    match.act("red" if side == "blue" else "blue", Orders())
    come_to_rest(window)
    assert (screen.seat.choice, window.labels, list(window.controls), window.shell.stage.marks) == before


def test_a_rehearsed_turn_plays_to_its_end_though_the_other_commits_meanwhile(seated):
    window, match = seated(Match.new("duel"))
    screen = window.shell.screen
    window.tap("rehearse")
    origin = next(it.at for it in screen.view.units if it.side == "red")
    screen.tap(origin)
    screen.tap(goal := next(cell for cell, mark in screen.seat.marks().items() if mark == "move"))
    window.tap("rehearsal_play")
    match.act("blue", Orders())
    come_to_rest(window)
    assert (goal in places(window).values(), origin in places(window).values()) == (True, False)
    assert (match.view("red").turn, [it.at for it in screen.seat.choice.orders]) == (0, [origin])


def test_an_update_without_events_leaves_an_aimed_blow_aimed(seated, monkeypatch):
    window, match = seated(battle(red("a2"), blue("a1")))
    screen = window.shell.screen
    screen.tap("a1")
    seat, before = screen.seat, window.labels
    updates = iter([Update(len(seat.events()), (), seat.view, seat.status)])
    monkeypatch.setattr(seat, "next_update", lambda: next(updates, None))
    come_to_rest(window)
    assert (window.labels, next(updates, None)) == (before, None)
    window.tap("confirm")
    assert match.view("red").units[1].life == 150


@pytest.mark.parametrize("onslaught", [False, True])
def test_sealed_orders_say_what_they_wait_for_and_the_other_s_commit_plays_the_turn(seated, onslaught):
    window, match = seated(Match.new("duel", next(iter(onslaught_maps().values())) if onslaught else None))
    window.tap("commit")
    come_to_rest(window)
    assert (window.labels["status"], window.faults()) == ("ORDERS SEALED", [])
    assert window.labels["help"] == "The turn is played once your opponent has committed too."
    match.act("blue", Orders())
    come_to_rest(window)
    assert (window.labels["status"], window.labels["turn"][:6], window.labels["help"][:10]) == (
        "YOUR ORDERS",
        "turn 2",
        "Tap a unit",
    )
