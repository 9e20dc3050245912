"""A battle imagined to its end, with seeded dice and quick replies that vary with the seed."""

from collections.abc import Sequence
from copy import copy
from random import Random
from typing import Any, NamedTuple

from components.core import SIDES, Dice, Side
from components.hex_battle.state import Round, Unit
from components.hex_battle.view import HexView
from systems.chance import mix
from systems.grids.hexes import distance
from systems.hex_battle.ai.master import CROWD
from systems.hex_battle.ai.orders import Orders
from systems.hex_battle.ai.replies import Reply
from systems.hex_battle.bosses import boss_of
from systems.hex_battle.field import Field
from systems.hex_battle.ground import hazards
from systems.hex_battle.missions import verdict
from systems.hex_battle.paths import after_walking, reach
from systems.hex_battle.review.imagining import Line, field_of, follow, is_over
from systems.hex_battle.review.odds import forces
from systems.hex_battle.sequence import clock_of, pass_the_turn
from systems.hex_battle.statuses import is_below
from systems.opponent import Budget

MOST_POSITIONS = 90
"""Of one playout. A position is one imagined turn, and counts for more on a crowded field."""
_WHIM = 0.4
"""By how much a playout may overrate or underrate a target."""
_HOLDS, _HOLDS_TO_STALL = 30, 85
"""In how many turns of a hundred a unit that can strike nobody stays where it is."""
_WARY_BELOW, _WARY_WITHIN = 60, 5
"""A leader keeps away once it has less than this share of its life, from enemies within so many hexes."""


class End(NamedTuple):
    """Both are Blue's, from -1 to 1."""

    win: float
    margin: float
    """The lead in strength that is left, as a share of all that there was."""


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
        for _ in range(MOST_POSITIONS // self._cost):
            if not goes_on or budget.cancelled:
                break
            budget.spend(self._cost)
            unit = field.units[clock.active or ""]
            field.dice = Dice(luck := mix(seed, clock.number, unit.roster))
            goes_on = _reply(field, clock, unit, orders[unit.side], luck % 100)
        budget.spend()
        winner, left = outcome.winner if (outcome := verdict(field)) else None, forces(field)
        return End((winner == "blue") - (winner == "red"), (left["blue"] - left["red"]) / self.strength)

    def _whims(self, seed: int) -> dict[Side, Orders]:
        draw, varied = Random(seed).random, {side: copy(orders) for side, orders in self._orders.items()}
        for orders in varied.values():
            stakes = dict.fromkeys(self.field.units, 1.0) | orders.stakes
            orders.stakes = {name: stake * (1 + _WHIM * (2 * draw() - 1)) for name, stake in stakes.items()}
        return varied


def _reply(field: Field, clock: Round, unit: Unit, orders: Orders, luck: int) -> bool:
    holds = luck < (_HOLDS_TO_STALL if orders.stalls else _HOLDS)
    is_key = orders.key is not None and orders.key.name == unit.name and not boss_of(field, unit.name)
    if is_key and sum(it.side == unit.side for it in field.units.values()) > 1:
        holds = True
        if orders.stalls or is_below(unit, _WARY_BELOW):
            _keep_away(field, unit)
    return Reply(field, clock, orders).play(holds)


def _keep_away(field: Field, unit: Unit) -> None:
    foes, harmful = [foe.at for foe in field.enemies_of(unit)], hazards(field).keys()
    if any(distance(unit.at, cell) <= _WARY_WITHIN for cell in foes):
        ways = [way for way in reach(field, unit).values() if harmful.isdisjoint(way[1:])]
        if way := max(ways, key=lambda it: min([distance(it[-1], cell) for cell in foes]), default=None):
            field.units[unit.name] = after_walking(field, unit, way)
