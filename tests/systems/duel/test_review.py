"""The duel's judge: what a turn costs, what it may know, and the gambles that it tells from mistakes."""

import pytest
from msgspec.structs import replace

from components.duel.messages import Site
from components.duel.rules import DuelRules
from components.review import Stroke, Turn
from game.content.duel import onslaught_maps
from game.match.match import Match
from game.review.findings import MISTAKE
from systems.duel.ai import OPPONENTS
from systems.duel.review.judge import DuelJudge
from systems.opponent import Budget
from tests.game.review.games import review_of
from tests.systems.duel.positions import duel, orders, turn
from tests.systems.duel.seats import turned
from tests.systems.duel.test_review_reasons import MELEE, summary, view_of

JUDGE, LOOK = DuelJudge(), 8_000


def played(match, text, side="blue"):
    return Turn(match.view(side), match.events(side), (orders(text),))


def weighed(view, text):
    return JUDGE.weigh(Turn(view, (), (orders(text, "lancer"),)), Budget(LOOK))


def reviewed(match):
    return review_of(match, "blue").finish()


def test_a_turn_is_counted_as_its_report_counts_it():
    match = turn(duel(), times=2)
    before = match.view("blue")
    assert (JUDGE.turn_of(before), JUDGE.round_of(before)) == (2, turn(match).events("blue")[-1].view.turn)


def test_each_unit_has_a_stroke():
    strokes = JUDGE.strokes(view_of("Vd2 Wf4", ""), [orders("d2-d5 f4xe5 a1")])
    assert strokes == (
        Stroke("stay", ("a1",)),
        Stroke("move", ("d2", "d3", "d4", "d5")),
        Stroke("strike", ("f4", "e5")),
    )


def test_a_blunder_costs_much_and_the_better_orders_differ_only_where_it_matters():
    view = view_of("Cc4 We5 Lg4", "Cc6 Ld5 Vg6", nodes=("c4 g4 e5", "c6 g6"))
    verdict = weighed(view, "e5-e4")
    assert verdict.loss > 0.25
    (better,) = verdict.better
    assert orders("e5xd5").orders[0] in better.orders
    assert (better.recruit, [it for it in better.orders if it.at == "c4"]) == ("lancer", [])


@pytest.mark.parametrize("flight", ["e5-d4", "e5-e4", "e5-f4"])
def test_each_of_several_ways_out_costs_next_to_nothing(flight):
    view = view_of("Ce5 Wc4 Lg4", "Cc6 Ve6 Lf6", nodes=("c4 g4 e5", "c6 g6"), **MELEE)
    assert weighed(view, flight).loss < MISTAKE < 3 * MISTAKE < weighed(view, "").loss


@pytest.mark.parametrize("scenario", [None, *list(onslaught_maps().values())[:1]], ids=["classic", "onslaught"])
def test_masters_turns_cost_next_to_nothing_and_only_bracing_costs_much(scenario):
    match, losses = Match.new("duel", scenario), []
    idle = played(match, "")
    verdict = JUDGE.weigh(idle, Budget(LOOK))
    assert (verdict.loss > 0.12, JUDGE.reason(idle, verdict).code) == (True, "all_idle")
    for seed in range(4):
        for side in "blue", "red":
            known = match.view(side), match.events(side)
            action = OPPONENTS["master"].decide(*known, seed, Budget(OPPONENTS["master"].positions))
            losses.append(JUDGE.weigh(Turn(*known, (action,)), Budget(LOOK)).loss)
            match.act(side, action)
    assert sum(losses) / len(losses) < MISTAKE / 2


def test_games_that_look_the_same_get_the_same_verdict_whatever_is_hidden_or_ordered():
    games = (
        turn(duel("Wd2 Ve2", "Ve7 Wa9"), "e2-e3", "e7-e6"),
        turn(duel("Wd2 Ve2", "Lh8 Sb9 Wg9"), "e2-e3", "h8-h7"),
    )
    for match, reply in zip(games, ("e6xe5", "h7-g6"), strict=True):
        turn(match, "d2-d1", reply)
    one, other = ([it for it in reviewed(match).moments if it.round == 2] for match in games)
    assert one
    assert one == other


def test_a_cancelled_budget_finds_nothing():
    assert JUDGE.weigh(played(Match.new("duel"), ""), Budget(10**6, cancelled=True)).better == (orders(""),)


def test_the_chance_is_even_at_the_start_and_the_same_from_either_seat():
    match = Match.new("duel")
    assert JUDGE.chance(match.view("all"), ()) == pytest.approx(0.5)
    assert JUDGE.chance(match.view("red"), match.events("red")) == pytest.approx(0.5, abs=0.02)
    ahead = duel("Cc4 We5 Lg4", "Cc6 Vg8", nodes=(Site("e5", "blue"), Site("c4", "blue"), Site("g4", "blue"))).view(
        "all"
    )
    chance = JUDGE.chance(ahead, ())
    assert chance > 0.85
    assert JUDGE.chance(turned(ahead), ()) == pytest.approx(1 - chance)
    assert 0.6 < JUDGE.chance(replace(ahead, rules=DuelRules(overwhelm=True)), ()) < chance


def test_a_sound_guess_that_lost_is_a_gamble_and_no_moment():
    match = duel("Cc4 Wd4 Wf4", "Cg6 We5 Lc6", **MELEE)
    findings = reviewed(turn(match, "d4xe5 f4xe5", "e5xe4"))
    assert findings.moments == ()
    assert [(it.round, it.reason.code) for it in findings.gambles] == [(1, "gamble_struck_back")]


@pytest.mark.parametrize(
    ("blue", "red", "setting", "ordered", "reply", "expected"),
    [
        ("Wd4", "We5", {}, "d4xe5", "", "gamble_braced d4 e5 e5 !e5"),
        ("Wd4", "We5", {}, "d4xe5", "e5xf5", "gamble_struck_back d4 e5 e5 !e5"),
        ("We4", "We6", {}, "e4-e5", "e6xe5", "gamble_struck_there e4 e6 e5 !e6xe5"),
        ("Ve3", "We6", {}, "e3-e5", "e6xe5", "gamble_unseen e3 e5 !e5"),
        ("We4", "Wd5 Lf5", MELEE, "", "d5xe4 f5xe4", "gamble_stood e4 d5 e4 !d5xe4 !f5xe4"),
        ("Wd4", "Ld5", MELEE, "d4xd5", "d5-d6", "gamble_slipped d4 d5 d5 !d5-d6"),
        ("We4", "We6", {}, "e4-e5", "e6-e5", "gamble_halted e4 e5 !e5"),
        ("We4", "We6", {}, "e4xe5", "e6-f5", "gamble_missed e4 e5 !e6-f5"),
        ("", "Wg4", {}, "", "", "gamble_raided g4 !g4"),
        ("Ld4", "Wd5", {}, "", "d5xd4", None),
        ("We4", "We6", {}, "e4xe5", "", None),
        ("Wd3 Wd2", "", {}, "d2-d4", "", None),
        ("Wd4", "Ld5", {}, "d4xd5", "", None),
    ],
)
def test_a_gamble_is_told_by_the_guess_that_went_wrong(blue, red, setting, ordered, reply, expected):
    match = duel(blue, red, **setting)
    before = played(match, ordered)
    reason = JUDGE.gamble(before, turn(match, ordered, reply).events("blue")[len(before.events) :])
    assert (reason and summary(before.view, reason)) == expected
