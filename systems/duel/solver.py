"""Solves a puzzle from a view of it: red's answer to any orders, and the orders that have no answer."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from components.core import Cell, Side
from components.duel.messages import DuelView, Orders
from components.duel.pieces import Order, Unit
from systems.duel.orders import options
from systems.duel.turn import by_cell, imagine
from systems.opponent import Budget

POSITIONS = 150_000
"""A puzzle that cannot be solved within these is refused, so a hint is never short of them."""

_Plan = dict[Cell, Order]


def refutation(view: DuelView, orders: Orders) -> Orders | None:
    """The reply with the fewest orders that keeps these orders of blue's from winning, if there is one."""
    board, plan = {unit.at: unit for unit in view.units}, by_cell(orders.orders)
    answers = (reply for reply in _replies(view) if not _wins(view, board, plan | reply))
    return next((Orders(tuple(reply.values())) for reply in answers), None)


def winning_sets(view: DuelView, budget: Budget) -> Iterator[Orders]:
    """Each set of blue's orders that wins against every reply, for as long as the budget lasts."""
    board, replies = {unit.at: unit for unit in view.units}, _replies(view)
    for choices in _worth_trying(view, board, replies, budget):
        for plan in map(by_cell, product(*choices)):
            if _beats_all(view, board, plan, replies, budget):
                yield Orders(tuple(plan.values()))
            elif not budget.spend(0):
                return


def best_orders(view: DuelView) -> Orders:
    """Blue's solution, or red's answer to what blue has committed. Red braces if nothing can save it."""
    if sealed := (view.open_orders or {}).get("blue"):
        return refutation(view, sealed) or Orders()
    return next(winning_sets(view, Budget(POSITIONS)), Orders())


def _wins(view: DuelView, board: Mapping[Cell, Unit], orders: _Plan) -> bool:
    outcome = imagine(view, board, orders).outcome
    return outcome is not None and outcome.winner == "blue"


def _options(view: DuelView, side: Side) -> list[tuple[Order, ...]]:
    return [options(view.rules, unit.kind, unit.at) for unit in view.units if unit.side == side]


def _replies(view: DuelView) -> list[_Plan]:
    return sorted(map(by_cell, product(*_options(view, "red"))), key=len)


def _beats_all(view: DuelView, board: Mapping[Cell, Unit], plan: _Plan, replies: list[_Plan], budget: Budget) -> bool:
    """False too if the budget runs out. A reply that refutes goes to the front, since it will refute the like."""
    for index, reply in enumerate(replies):
        if not (budget.spend() and _wins(view, board, plan | reply)):
            replies.insert(0, replies.pop(index))
            return False
    return True


def _worth_trying(
    view: DuelView, board: Mapping[Cell, Unit], replies: Sequence[_Plan], budget: Budget
) -> Iterator[tuple[Sequence[Order], ...]]:
    """Choices of orders, for each unit of blue's, outside which nothing wins.

    While red stays put, a unit that advances or strikes an empty cell does no more good than one that is off the
    board. So one trial without it stands for all those orders.
    """
    still = [reply for reply in replies if all(_is_direct(it, board) for it in reply.values())]
    groups = [
        [*([it] for it in orders if _is_direct(it, board)), [it for it in orders if not _is_direct(it, board)]]
        for orders in _options(view, "blue")
    ]
    for choices in product(*groups):
        firsts = [orders[0] for orders in choices]
        away = {it.at for it in firsts if not _is_direct(it, board)}
        rest = {at: unit for at, unit in board.items() if at not in away}
        if _beats_all(view, rest, by_cell(it for it in firsts if it.at in rest), still, budget):
            yield choices
        elif not budget.spend(0):
            return


def _is_direct(order: Order, board: Mapping[Cell, Unit]) -> bool:
    """Whether it is a brace, or a strike at a cell on which an enemy stands."""
    target = board.get(order.to or "") if order.stance == "strike" else None
    return order.stance == "brace" or (target is not None and target.side != board[order.at].side)
