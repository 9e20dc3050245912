import itertools
import random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.duel.choice import Draft
from components.duel.messages import Orders
from components.duel.pieces import Order
from components.duel.rehearsal import Script
from components.selection import Tap
from game.content.duel import onslaught_maps, stock_duel
from game.match.match import Match
from systems.duel import guessing
from systems.duel.advice import cautions, threats
from systems.duel.board import CELLS, RECRUITS, TURNED
from systems.duel.enemies import reach_marks, reach_of
from systems.duel.motives import known_prey, motives
from systems.duel.rehearsal import rehearse, supposed
from systems.duel.sight import is_clear
from systems.grids.square import king_moves
from systems.refusal import Refused
from tests.systems.duel.positions import duel, orders

pytestmark = pytest.mark.sweep
seeds = st.integers(0, 2**32)
STOCK = {"classic": stock_duel(), **onslaught_maps()}
on_every_map = pytest.mark.parametrize("stock", STOCK.values(), ids=STOCK)


def any_orders(match, side, chance):
    """Drawn toward the middle, so that the armies meet."""
    legal = match.seat(side).legal()
    by_unit = [[order for order in legal if order.at == cell] for cell in dict.fromkeys(order.at for order in legal)]
    picks = (min(chance.sample(some, 2), key=lambda it: king_moves(it.to or it.at, "e5")) for some in by_unit)
    return Orders(tuple(picks), chance.choice(RECRUITS))


def picture(view, turned):
    """What a side sees, in its own terms."""
    cell = TURNED.get if turned else str
    return (
        sorted((it.side == view.side, it.kind, cell(it.at)) for it in view.units),
        sorted((it.kind, cell(it.at), it.turn) for it in view.ghosts),
        sorted(map(cell, view.visible)),
        sorted((cell(it.at), it.owner == view.side, it.left or 0) for it in view.nodes),
        view.supply[view.side],
        view.hold[view.side],
    )


@on_every_map
@given(seed=seeds)
def test_turned_orders_keep_the_game_symmetric_to_its_end(stock, seed):
    match, chance = Match.new("duel", stock, record=False), random.Random(seed)
    while not match.result:
        blue = any_orders(match, "blue", chance)
        match.act("blue", blue)
        match.act(
            "red", Orders(tuple(Order(TURNED[it.at], it.stance, TURNED.get(it.to)) for it in blue.orders), blue.recruit)
        )
        assert picture(match.view("blue"), turned=False) == picture(match.view("red"), turned=True)
    assert match.result.winner is None


@pytest.mark.parametrize("name", ["classic", "seven-barrows"])
@given(seed=seeds)
def test_the_order_of_orders_changes_nothing_and_no_two_units_share_a_cell(name, seed):
    plain, shuffled = (Match.new("duel", STOCK[name], record=False) for _ in range(2))
    chance = random.Random(seed)
    while not plain.result:
        turn = {side: any_orders(plain, side, chance) for side in ("blue", "red")}
        for side, action in turn.items():
            plain.act(side, action)
        for side, action in reversed(turn.items()):
            shuffled.act(side, Orders(tuple(chance.sample(action.orders, len(action.orders))), action.recruit))
        units = plain.view("all").units
        assert len({unit.at for unit in units}) == len(units)
        assert plain.view("all") == shuffled.view("all")


@on_every_map
def test_sight_is_symmetric_for_every_pair_of_cells(stock):
    ridges = stock.ridges
    for a, b in itertools.combinations(CELLS, 2):
        assert is_clear(a, b, ridges) == is_clear(b, a, ridges) == is_clear(TURNED[a], TURNED[b], ridges), (a, b)


def known_to_blue(match):
    seat, errors = match.seat("blue"), []
    for text in "a8-a7", "i8xh8", "b1-b5":
        try:
            seat.forecast(orders(text))
        except Refused as refusal:
            errors.append(str(refusal))
    seat.tap(Tap("b1"))
    advice = [match.ask("blue", level).decide() for level in ("recruit", "veteran")]
    view = seat.view
    reaches = [(reach_of(view, cell), reach_marks(view, cell)) for cell in CELLS]
    reasons = [(motives(view, it.orders), known_prey(view, it.recruit), cautions(view, it.orders)) for it in advice]
    script, rehearsals = Script(Draft(orders=advice[0].orders)), []
    for enemy in (it for it in supposed(view, script.guesses).units if it.side == "red"):
        for tap in Tap(enemy.at), Tap(control="place_ghost"), Tap("a8"), Tap(control="stance:strike"), Tap("e3"):
            reading = guessing.interpret(view, script, tap)
            script = reading.choice
            rehearsals.append((reading, guessing.marks(view, script), rehearse(view, script)))
    aids = [threats(view), errors, advice, reaches, reasons, rehearsals]
    return msgspec.json.encode([view, seat.events(), seat.legal(), seat.marks(), aids])


@on_every_map
@given(seed=seeds)
def test_what_blue_may_not_know_shows_nowhere(stock, seed):
    """Red's lancer is seen and does the same in both games. All that red has on its far ranks differs."""
    chance = random.Random(seed)
    games, setting = [], {"rules": stock.rules, "nodes": stock.nodes, "ridges": stock.ridges}
    for _ in range(2):
        hidden = [f"{chance.choice('VWLS')}{cell}" for cell in chance.sample(["a8", "b8", "c8", "g8", "h8", "i8"], 2)]
        games.append(duel("Wb1 We3", " ".join(chance.sample([*hidden, "Le5"], len(hidden) + 1)), **setting))
    for blue, red in ("b1-b2", "e5-e4"), ("", "e4-e6"), ("b2-b1", "e6-e4"), ("e3xe4", "e4-d4"):
        for match in games:
            far = [it for it in match.seat("red").legal() if it.at[1] > "7" and (it.to or it.at)[1] > "7"]
            secret = {order.at: order for order in chance.sample(far, 5)}
            match.act("red", Orders((*orders(red).orders, *secret.values()), chance.choice(RECRUITS)))
        assert known_to_blue(games[0]) == known_to_blue(games[1])
        for match in games:
            match.act("blue", orders(blue))
        assert known_to_blue(games[0]) == known_to_blue(games[1])
