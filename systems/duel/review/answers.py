"""What an enemy that has seen through a plan would do about it."""

from components.duel.messages import DuelView
from components.duel.pieces import Order
from systems.duel.ai.lookahead import Guess, Lookahead, Plan, amended
from systems.duel.board import TRAIL
from systems.duel.orders import options


def answered(view: DuelView, lookahead: Lookahead, plan: Plan, guess: Guess) -> Guess:
    board, orders = guess.board, guess.orders
    trodden = {at for at, unit in board.items() if unit.side == view.side}
    trodden.update(cell for it in plan.values() if it.to and it.stance == "advance" for cell in TRAIL[it.at][it.to])
    struck = {it.to for it in plan.values() if it.stance == "strike"}
    for unit in board.values():
        if unit.side == view.side:
            continue
        legal = options(view.rules, unit.kind, unit.at)
        replies = [it for it in legal if it.stance == "strike" and it.to in trodden]
        if unit.at in struck and view.rules.retreat:
            replies += [it for it in legal if it.stance == "advance"]
        order = orders.get(unit.at)
        if replies or (
            order and order.to and order.stance == "advance" and not struck.isdisjoint(TRAIL[unit.at][order.to])
        ):
            answers = [orders, *(amended(orders, it) for it in (Order(unit.at, "brace"), *replies))]
            orders = min(answers, key=lambda it: lookahead.value(board, plan | it))
    return Guess(board, orders)
