"""Each behaviour of the opponents, in a small position, from both seats and over several seeds."""

import random
from itertools import pairwise

import pytest
from msgspec.structs import replace

from components.duel.messages import Resolved, Site
from components.duel.rules import CLASSIC, DuelRules, Ranges
from game.content.duel import onslaught_maps, stock_duel
from game.lab.duel_onslaught_series import on_each_map
from game.lab.tally import Tally
from game.match.match import Match
from systems.duel.advice import cautions
from systems.duel.ai import OPPONENTS
from systems.duel.ai.plans import scripted
from systems.duel.board import CELLS
from systems.grids.square import king_moves
from systems.opponent import Budget
from tests.systems.duel.positions import duel, turn
from tests.systems.duel.seats import Turned, turned

pytestmark = pytest.mark.sweep
ONSLAUGHT = onslaught_maps()["the-old-field"].rules
THINKERS = pytest.mark.parametrize("level", ["veteran", "master"])
SEEDS = 8


def choices(match, level):
    """What the test's blue orders with each seed: `{"d4": "xe5"}`, where a unit that braces has no entry."""
    real, side, back = (match._real, "red", turned) if isinstance(match, Turned) else (match, "blue", lambda it: it)
    ai, view, events = OPPONENTS[level], real.view(side), real.events(side)
    actions = [back(ai.decide(view, events, seed, Budget(ai.positions // 3))) for seed in range(SEEDS)]
    return [{it.at: "-x"[it.stance == "strike"] + it.to for it in action.orders if it.to} for action in actions]


def share(match, level, fits):
    return sum(map(fits, choices(match, level))) / SEEDS


@pytest.mark.parametrize("level", ["recruit", "veteran", "master"])
def test_it_strikes_the_garrison_that_it_breaks(start, level):
    match = start("Ve4 Wc4 Wg4", "We5", nodes=("c4 g4", "e5"))
    assert share(match, level, lambda it: it.get("e4") == "xe5") == 1


@THINKERS
def test_it_does_not_strike_alone_at_a_garrison_that_would_repel_it(start, level):
    assert share(start("Le4", "We5 Ci1", nodes=("", "e5")), level, lambda it: it.get("e4") == "xe5") == 0


@pytest.mark.parametrize("level", ["recruit", "veteran", "master"])
@pytest.mark.parametrize("rules", [CLASSIC, ONSLAUGHT], ids=["classic", "onslaught"])
def test_it_braces_to_claim_the_node_underfoot(start, level, rules):
    assert share(start("We5 Wc4 Wg4", rules=rules), level, lambda it: "e5" not in it) == 1


@pytest.mark.parametrize("level", ["recruit", "veteran", "master"])
def test_two_overwhelm_a_cornered_command_only_where_the_rules_let_them(start, level):
    def both(orders):
        return orders.get("h9") == orders.get("i8") == "xi9"

    assert share(start("Lh9 Li8 Wc4 Wg4", rules=DuelRules(overwhelm=True)), level, both) == 1
    assert share(start("Lh9 Li8 Wc4 Wg4"), level, lambda it: "xi9" in it.values()) == 0


@THINKERS
def test_it_retreats_from_its_breaker_and_out_of_its_reach(start, level):
    def flees(orders):
        return orders.get("e3", "x")[0] == "-" and king_moves(orders["e3"][1:], "e4") > 1

    assert share(start("We3", "Ve4", rules=ONSLAUGHT), level, flees) == 1


@THINKERS
def test_its_command_leaves_two_that_would_overwhelm_it_but_never_stirs_by_the_classic_rules(start, level):
    def flees(orders):
        return "c4" in orders and all(king_moves(orders["c4"][1:], foe) > 1 for foe in ("c5", "d5"))

    assert share(start("Cc4", "Lc5 Wd5", nodes=("c4", ""), rules=ONSLAUGHT), level, flees) == 1
    assert share(start("Cc4", "Lc5 Wd5", nodes=("c4", "")), level, lambda it: "c4" in it) == 0


@THINKERS
def test_it_recruits_what_breaks_the_enemy(level):
    units = tuple(replace(it, kind="vanguard") if it.kind in ("warden", "lancer") else it for it in stock_duel().units)
    match = Match.new("duel", replace(stock_duel(), units=units))
    assert match.ask("blue", level).decide().recruit == "lancer"


def test_the_veteran_leaves_nodes_that_keep_to_attack_the_enemys_until_its_own_clock_runs():
    def goes(middle, **setting):
        match = duel("Lc4 Lg4 We5", nodes=(Site("e5", middle), *stock_duel().nodes[1:]), **setting)
        return share(match, "veteran", lambda it: (it.get("c4"), it.get("g4")) == ("-c6", "-g6"))

    assert (goes("red"), goes("blue", hold={"blue": 1})) == (1, 0)


@THINKERS
def test_it_does_not_walk_into_the_strike_that_has_just_killed_a_friend(start, level):
    def steps_in(match):
        return share(match, level, lambda it: "-e5" in it.values())

    unwarned = start("Lg3 Lc4 Lg4", "Ld6", nodes=("c4 g4", ""))
    warned = turn(start("Le3 Lg3 Lc4 Lg4", "Ld6", nodes=("c4 g4", "")), "e3-e5", "d6xe5")
    assert (steps_in(unwarned) > 0.7, steps_in(warned) < 0.3) == (True, True)


@pytest.mark.parametrize("level", ["novice", "recruit", "veteran", "master"])
@pytest.mark.parametrize("stock", [stock_duel(), onslaught_maps()["three-fords"]], ids=["classic", "onslaught"])
def test_it_gives_no_order_that_a_friend_would_halt(level, stock):
    for game in range(2 if level == "master" else 10):
        match = Match.new("duel", stock, {"red": "rush"}, game, record=False)
        while not match.result and (view := match.view("blue")).turn < 10:
            action = OPPONENTS[level].decide(view, match.events("blue"), game + 10 * view.turn, Budget(500))
            assert [it for it in cautions(view, action.orders) if it.code in ("bounces", "same_cell")] == []
            match.act("blue", action)
            match.play_ais()


def test_the_novice_puts_up_a_fight_and_loses_to_one_who_only_takes_nodes_and_strikes_its_prey():
    games = [Match.new("duel", seats={"blue": "rush", "red": "novice"}, seed=it, record=False) for it in range(20)]
    for match in games:
        match.play_ais()
    fights = [any(isinstance(it, Resolved) and it.exchanges for it in match.events("all")) for match in games]
    assert sum(match.result.winner == "blue" for match in games) >= 17
    assert sum(fights) >= 15


def sit(drill):
    """A beginner's plan: walk to the nearest nodes, and brace there for good."""
    drill.man((*drill.front, *drill.home))


@pytest.mark.parametrize("stock", [stock_duel(), *onslaught_maps().values()], ids=["classic", *onslaught_maps()])
def test_the_veteran_takes_nodes_from_one_who_sits_tight_and_the_novice_leaves_the_home_ones_alone(stock):
    def taken(level, seed):
        long = replace(stock, rules=replace(stock.rules, hold_to_win=20, turn_limit=15))
        match = Match.new("duel", long, {"blue": "sit", "red": level}, seed, bots={"sit": scripted(sit)}, record=False)
        match.play_ais()
        nodes = [it.view.nodes for it in match.events("all")[:-1]]
        changes = (pair for before, after in pairwise(nodes) for pair in zip(before, after, strict=True))
        return {now.at for was, now in changes if (was.owner, now.owner) == ("blue", "red")}

    homes = {it.at for it in stock.nodes if it.owner == "blue"}
    assert sum(bool(taken("veteran", seed)) for seed in range(20)) > 10
    assert not any(taken("novice", seed) & homes for seed in range(20))


@pytest.mark.parametrize(("stronger", "weaker"), [("novice", "random"), ("recruit", "novice"), ("veteran", "recruit")])
def test_the_stronger_wins_on_the_onslaught_maps(stronger, weaker):
    rows = on_each_map("ladder", stronger, weaker, 20)
    assert sum((it.run(0, range(it.samples)) for it in rows), Tally()).share().value > 0.65


@pytest.mark.parametrize("level", OPPONENTS)
def test_every_opponent_gives_legal_orders_on_any_map_under_any_numbers(level):
    chance = random.Random(level)
    for count in 1, 2, 9:
        nodes = tuple(Site(cell, chance.choice([None, "blue", "red"])) for cell in chance.sample(CELLS, count))
        moves = Ranges(*(chance.randint(1, 4) for _ in range(5)))
        numbers = {"nodes_to_hold": count // 2 + 1, "hold_to_win": count, "keeps_for": 1, "turn_limit": 8}
        rules = DuelRules(**numbers, moves=moves, overwhelm=count > 1, retreat=count > 2)
        scenario = replace(stock_duel(), nodes=nodes, ridges=tuple(chance.sample(CELLS, 20)), rules=rules)
        bots = {"it": type(ai := OPPONENTS[level])(ai.decide, ai.positions // 10)}
        match = Match.new("duel", scenario, {"blue": "it", "red": "recruit"}, count, bots=bots, record=False)
        match.play_ais()
        assert match.result.reason in ("nodes", "command", "limit")
