"""Guesses at the hidden board, each with orders that the enemy might give on it."""

from random import Random

from components.core import Cell
from components.duel.messages import DuelView
from components.duel.pieces import Order
from systems.duel.ai.belief import Belief
from systems.duel.ai.danger import gang_on
from systems.duel.ai.habits import Habits, Odds
from systems.duel.ai.lookahead import Guess, Plan
from systems.duel.orders import own_units

_GUESSES_A_BOARD = 3


def draw_guesses(view: DuelView, belief: Belief, habits: Habits, chance: Random, count: int) -> list[Guess]:
    """At least `count` of them, shuffled."""
    own = {unit.at: unit for unit in own_units(view)}
    guesses: list[Guess] = []
    # Each enemy's draws are spread evenly over 0..1, so that even a few guesses show its odds truly.
    draws: dict[str, list[float]] = {}
    while len(guesses) < count:
        board = belief.sample(chance)
        odds = [(it, habits.odds(it, board, view)) for it in board.values() if it.at not in own]
        gangs = {at: gang for at, unit in own.items() if (gang := gang_on(view.rules, unit, board))}
        for _ in range(_GUESSES_A_BOARD):
            orders: Plan = {}
            for unit, its_odds in odds:
                if not draws.get(unit.id):
                    draws[unit.id] = [(step + chance.random()) / count for step in range(count)]
                    chance.shuffle(draws[unit.id])
                order = _drawn(its_odds, draws[unit.id].pop())
                if order.stance == "strike" or (order.to and order.to not in _destinations(orders)):
                    orders[unit.at] = order
            for at, gang in gangs.items():  # nobody strikes alone where two can overwhelm
                blows = {it.at: Order(it.at, "strike", at) for it in gang}
                if any(orders.get(cell) == blow for cell, blow in blows.items()):
                    orders.update(blows)
            guesses.append(Guess(board, orders))
    chance.shuffle(guesses)
    return guesses


def _drawn(odds: Odds, draw: float) -> Order:
    for order, chance in odds:
        draw -= chance
        if draw < 0:
            return order
    return odds[0][0]


def _destinations(orders: Plan) -> list[Cell | None]:
    return [order.to for order in orders.values() if order.stance == "advance"]
