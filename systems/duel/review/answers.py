"""What an enemy that has seen through a plan would do about it."""

from components.core import Cell
from components.duel.messages import DuelView
from components.duel.pieces import Order
from systems.duel.ai.lookahead import Guess, Lookahead, Plan, amended
from systems.duel.board import TRAIL
from systems.duel.orders import options, own_units


def answered(view: DuelView, lookahead: Lookahead, plan: Plan, guess: Guess) -> Guess:
    """Each enemy that the plan touches takes the order that hurts it most.

    `master`'s enemies answer only by a strike or a brace. These also run from a strike, where the rules let them.
    """
    board, orders = guess.board, guess.orders
    trodden = {unit.at for unit in own_units(view)}.union(*map(_way, plan.values()))
    struck = {order.to for order in plan.values() if order.stance == "strike"}
    for unit in (unit for unit in board.values() if unit.side != view.side):
        legal = options(view.rules, unit.kind, unit.at)
        replies = [it for it in legal if it.stance == "strike" and it.to in trodden]
        if unit.at in struck and view.rules.retreat:
            replies += [it for it in legal if it.stance == "advance"]
        if replies or not struck.isdisjoint(_way(orders.get(unit.at))):
            answers = [orders, *(amended(orders, it) for it in (Order(unit.at, "brace"), *replies))]
            orders = min(answers, key=lambda it: lookahead.value(board, plan | it))
    return Guess(board, orders)


def _way(order: Order | None) -> tuple[Cell, ...]:
    return TRAIL[order.at][order.to] if order and order.to and order.stance == "advance" else ()
