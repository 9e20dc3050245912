"""A battle imagined to its end, with seeded dice and quick replies that vary with the seed."""

from collections.abc import Sequence
from copy import copy
from math import inf, tanh
from random import Random
from statistics import fmean
from typing import Any

from components.core import SIDES, Dice, Side
from components.hex_battle.view import HexView
from systems.chance import mix
from systems.hex_battle.ai.master import CROWD
from systems.hex_battle.ai.orders import Orders
from systems.hex_battle.missions import verdict
from systems.hex_battle.review import odds
from systems.hex_battle.review.imagining import Line, field_of, follow, is_over
from systems.hex_battle.review.quick_turn import take_turn
from systems.hex_battle.sequence import clock_of, pass_the_turn
from systems.opponent import Budget

MOST_POSITIONS = 90
"""Of one playout. A position is one imagined turn, and counts for more on a crowded field."""
_WHIM = 0.4
"""By how much a playout may overrate or underrate a target."""
_TELLING = 0.2
"""The share of all strength by which a side must lead for an undecided playout to count as mostly won."""


class Playouts:
    def __init__(self, view: HexView, events: Sequence[Any]) -> None:
        self._field, self._clock = field_of(view, events), clock_of(view)
        self._strength, self._head_start = odds.all_strength(self._field), odds.head_start(self._field, view.round)
        self._orders = {side: Orders(self._field, side, view.round) for side in SIDES}
        self._cost = 1 + len(view.units) // CROWD
        self._lengths: list[float] = []

    @property
    def nearness(self) -> float:
        """Of the battle's end, from 0 to 1, by the playouts so far."""
        return fmean([odds.trust_after(rounds) for rounds in self._lengths] or [0])

    def log_odds(self, line: Line, seed: int, budget: Budget) -> float:
        """Blue's, by one playout after the active unit's line. Whatever that is, the others meet the same luck."""
        field, clock, orders, turns = self._field.copy(), copy(self._clock), self._whims(seed), 0
        field.dice = Dice(seed)
        follow(field, clock, line)
        goes_on = not is_over(field, clock) or (pass_the_turn(field, clock) and not verdict(field))
        while goes_on and turns * self._cost < MOST_POSITIONS and not budget.cancelled:
            unit, turns = field.units[clock.active or ""], turns + 1
            field.dice = Dice(luck := mix(seed, clock.number, unit.roster))
            goes_on = take_turn(field, clock, orders[unit.side], luck)
        budget.spend(1 + turns * self._cost)
        self._lengths.append(rounds := inf if goes_on else turns / len(self._field.units))
        if goes_on:
            return odds.log_odds(tanh(odds.blue_lead(field) / self._strength / _TELLING), rounds, self._head_start)
        winner = outcome.winner if (outcome := verdict(field)) else None
        win = (winner == "blue") - (winner == "red")
        return odds.log_odds(win, rounds, self._head_start)

    def _whims(self, seed: int) -> dict[Side, Orders]:
        draw, varied = Random(seed).random, {side: copy(orders) for side, orders in self._orders.items()}
        for orders in varied.values():
            stakes = dict.fromkeys(self._field.units, 1.0) | orders.stakes
            orders.stakes = {name: stake * (1 + _WHIM * (2 * draw() - 1)) for name, stake in stakes.items()}
        return varied
