"""What the Hex Battle's claims count, and where they draw their lines."""

import pytest

from components.core import Outcome
from components.hex_battle.events import Died, RoundBegan, TurnBegan
from game.content.hex_battle import stock_battles, stock_catalogue
from game.lab import hex_pace_claims
from game.lab.hex_pace_claims import MIRRORS, STOCK
from game.lab.hex_price_claims import DRAFTS, squad_costing
from game.lab.hex_watch import course
from game.lab.tally import Tally, Trial
from systems.hex_battle.opening.quick_battle import price

SIDES = {"ours": "blue", "theirs": "red"}
OURS, THEIRS = TurnBegan("ours", "blue"), TurnBegan("theirs", "red")


def died(name):
    return Died(name, "a1", None)


def noted(*events, winner="blue"):
    trial = Trial(0, 0)
    course(trial, SIDES, [RoundBegan(1), *events], Outcome(winner, "destroy"))
    return trial


@pytest.mark.parametrize(
    ("events", "winner", "in_round_1", "comeback"),
    [
        ([OURS, died("ours"), RoundBegan(2), died("theirs")], "blue", 1, 1),
        ([OURS, RoundBegan(2), died("theirs"), died("ours")], "blue", 0, 0),
        ([OURS, died("hound#1"), RoundBegan(2), died("theirs")], "red", 0, 1),
        ([OURS, RoundBegan(2), died("ours")], None, 0, 0),
    ],
)
def test_the_first_death_is_that_of_a_unit_of_the_scenario(events, winner, in_round_1, comeback):
    trial = noted(*events, winner=winner)
    assert (trial.notes["death in round 1"], trial.notes["comeback"]) == ((in_round_1, 1), (comeback, 1))
    assert trial.counts["rounds", 2] == 1


def stock_claims(*trials):
    stock = Tally()
    for trial in trials:
        stock.take([trial])
    return hex_pace_claims.claims({MIRRORS: Tally(), DRAFTS: Tally(), STOCK: stock})


def test_a_single_death_before_blues_first_turn_refutes_the_opening():
    late, early = noted(THEIRS, OURS, died("ours")), noted(THEIRS, died("ours"), OURS)
    assert [stock_claims(*trials)[0].verdict(1) for trials in ([late], [*[late] * 99, early])] == ["UNDECIDED", "FAILS"]


def test_the_aim_of_the_stock_battles_falls_from_the_first_to_the_last():
    checks = stock_claims()[-1].checks
    assert len(checks) == len(stock_battles())
    assert [(it.above, it.below) for it in (checks[0], checks[-1])] == [(0.7, None), (0.15, 0.45)]


@pytest.mark.parametrize("cost", [100, 130, 195, 280])
def test_a_rival_squad_costs_the_same(cost):
    assert price(squad_costing(cost, stock_catalogue(), 1), stock_catalogue()) == cost
