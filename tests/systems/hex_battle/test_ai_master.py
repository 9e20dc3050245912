"""What looking ahead adds, and what it may cost. And the simple plans that it is measured against."""

import pytest

from components.hex_battle.actions import Attack, Defend, Move, Wait
from components.hex_battle.missions import Mission
from game.content.hex_battle import stock_catalogue
from game.match.match import Match
from systems.grids.hexes import distance
from systems.hex_battle.ai import OPPONENTS
from systems.hex_battle.ai.replies import Reply
from systems.hex_battle.ai.strength import lead
from systems.hex_battle.field import Field
from systems.hex_battle.opening.quick_battle import mirror
from systems.opponent import Budget
from tests.systems.hex_battle.minds import after_its_turn, choice
from tests.systems.hex_battle.positions import battle, blue, play, red


def trap():
    """Either archer falls to one shot. The one that hits harder is too late to shoot a1; the other would kill it."""
    archer = {"style": "ranged", "life": 40}
    return battle(
        blue("a1", **archer), red("d1", damage=40, **archer), blue("a3", **archer), red("d3", damage=45, **archer)
    )


def test_it_shoots_the_enemy_that_would_shoot_first_where_expert_takes_the_bigger_prize():
    assert (choice(trap()), choice(trap(), "master")) == (Attack("d3"), Attack("d1"))


@pytest.mark.parametrize("budget", [Budget(0), Budget(9999, cancelled=True)], ids=("spent", "cancelled"))
def test_without_a_budget_it_plays_its_first_impression(budget):
    assert OPPONENTS["master"].decide(trap().view("blue"), [], 0, budget) == Attack("d3")


def test_it_imagines_no_more_turns_than_its_budget_holds(monkeypatch):
    turns, reply = [], Reply.play
    monkeypatch.setattr(Reply, "play", lambda *args: turns.append(1) or reply(*args))
    match = battle(blue("a1", life=900), blue("a2", life=900), red("d1", life=900), red("d2", life=900))
    OPPONENTS["master"].decide(match.view("blue"), [], 0, Budget(20))
    assert len(turns) == 16


def test_a_unit_that_has_broken_out_is_a_gain_and_no_loss():
    match = battle(blue("a1"), blue("a9"), red("k9"), mission=Mission("break_out", cells=("b1",), count=2))
    before = lead(Field.of(match.view("blue")), "blue", {})
    assert lead(Field.of(play(match, Move("b1")).view("blue")), "blue", {}) > before


def test_the_simple_plans_go_their_own_ways_and_all_strike_what_they_can_reach():
    def goes(plan, foe):
        return after_its_turn(battle(blue("e4"), red(foe, speed=4)), plan).at

    assert distance(goes("greedy", "k9"), "k9") == distance("e4", "k9") - 3
    assert goes("let_them_come", "k9") == "e4"
    assert distance(goes("corner", "k9"), "a1") < distance("e4", "a1")
    assert distance(goes("kite", "j4"), "j4") == 6
    waiting = battle(blue("e4"), red("j4"))
    assert choice(waiting, "let_them_come") == Wait()
    play(waiting, Wait(), Move("g4"), Defend())
    assert {choice(waiting, plan).to for plan in ("greedy", "let_them_come", "corner", "kite")} == {"g4"}


@pytest.mark.sweep
def test_it_plays_a_whole_battle_with_stock_units_to_its_end():
    match = Match.new("hex", mirror(stock_catalogue(), 0, 130), {"blue": "greedy", "red": "master"}, record=False)
    match.play_ais()
    assert match.result.reason == "destroy"
