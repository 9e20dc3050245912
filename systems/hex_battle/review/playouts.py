"""A battle imagined to its end, with seeded dice and quick replies that vary with the seed."""

from collections.abc import Sequence
from copy import copy
from math import inf
from random import Random
from typing import Any, NamedTuple

from components.core import SIDES, Dice, Side
from components.hex_battle.view import HexView
from systems.chance import mix
from systems.hex_battle.ai.master import CROWD
from systems.hex_battle.ai.orders import Orders
from systems.hex_battle.missions import verdict
from systems.hex_battle.review.imagining import Line, field_of, follow, is_over
from systems.hex_battle.review.odds import forces
from systems.hex_battle.review.quick_turn import take_turn
from systems.hex_battle.sequence import clock_of, pass_the_turn
from systems.opponent import Budget

MOST_POSITIONS = 90
"""Of one playout. A position is one imagined turn, and counts for more on a crowded field."""
_WHIM = 0.4
"""By how much a playout may overrate or underrate a target."""


class End(NamedTuple):
    win: float
    """1 for Blue's, -1 for Red's, and 0 if it is drawn or undecided."""
    margin: float
    """Blue's lead in strength that is left, as a share of all that there was."""
    rounds: float
    """How long it took."""


class Playouts:
    def __init__(self, view: HexView, events: Sequence[Any]) -> None:
        self.field, self._clock = field_of(view, events), clock_of(view)
        self.strength = sum(forces(self.field).values()) or 1.0
        self._orders = {side: Orders(self.field, side, view.round) for side in SIDES}
        self._cost = 1 + len(view.units) // CROWD

    def end(self, line: Line, seed: int, budget: Budget) -> End:
        """After this turn of the active unit. A unit meets the same dice and whims in a round, whatever the line."""
        field, clock, orders = self.field.copy(), copy(self._clock), self._whims(seed)
        field.dice = Dice(seed)
        follow(field, clock, line)
        goes_on = not is_over(field, clock) or (pass_the_turn(field, clock) and not verdict(field))
        turns = 0
        while goes_on and turns * self._cost < MOST_POSITIONS and not budget.cancelled:
            turns += 1
            unit = field.units[clock.active or ""]
            field.dice = Dice(luck := mix(seed, clock.number, unit.roster))
            goes_on = take_turn(field, clock, orders[unit.side], luck)
        budget.spend(1 + turns * self._cost)
        winner, left = outcome.winner if (outcome := verdict(field)) else None, forces(field)
        rounds = inf if goes_on else turns / len(self.field.units)
        return End((winner == "blue") - (winner == "red"), (left["blue"] - left["red"]) / self.strength, rounds)

    def _whims(self, seed: int) -> dict[Side, Orders]:
        draw, varied = Random(seed).random, {side: copy(orders) for side, orders in self._orders.items()}
        for orders in varied.values():
            stakes = dict.fromkeys(self.field.units, 1.0) | orders.stakes
            orders.stakes = {name: stake * (1 + _WHIM * (2 * draw() - 1)) for name, stake in stakes.items()}
        return varied
