"""`random`, the yardstick: any legal order for each unit, and any recruit."""

from collections.abc import Sequence

from components.duel.messages import DuelEvent, DuelView, Orders
from components.duel.pieces import Order
from systems.chance import mix
from systems.duel.board import RECRUITS
from systems.duel.orders import options, own_units
from systems.opponent import Budget


def decide(view: DuelView, events: Sequence[DuelEvent], seed: int, budget: Budget) -> Orders:
    # Each choice takes a digit of the seed, which is far cheaper than seeding a generator.
    digits, recruit = divmod(seed, len(RECRUITS))
    orders: list[Order] = []
    for unit in own_units(view):
        legal = options(view.rules, unit.kind, unit.at)
        digits, choice = divmod(digits if digits >> 16 else mix(seed, len(orders)), len(legal))
        orders.append(legal[choice])
    return Orders(tuple(orders), RECRUITS[recruit])
