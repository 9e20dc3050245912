"""`veteran`: races for the middle, attacks the enemy's nodes, reads its habits, and recruits counters.

It gives each unit a goal, then picks that unit's order by progress plus the expected result of its exchanges. It does
not look ahead, and of enemies out of sight knows only where they have lately struck.
"""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

from components.core import OTHER, Cell
from components.duel.messages import DuelEvent, DuelView, Orders
from components.duel.pieces import Kind, Order, Stance, Unit
from systems.duel.ai.danger import foes_beside, gang_on
from systems.duel.ai.drill import side_of
from systems.duel.ai.goals import goals
from systems.duel.ai.habits import Habits
from systems.duel.ai.roster import counter_to, enemy_roster
from systems.duel.ai.routes import PREY
from systems.duel.board import NEIGHBOURS, TRAIL
from systems.duel.combat import OVERWHELMED, is_out_of_reach, settle
from systems.duel.orders import options
from systems.opponent import Budget, Opponent

WORTH: dict[Kind, float] = {"command": 12, "vanguard": 1, "warden": 1, "lancer": 1, "scout": 0.4}
_STEP = 0.3
_CLAIM = 1.2
_WHIM = 0.12
_ONCE_BITTEN = 1.5
"""It fears a cell where it has just lost a unit this much more than the odds say."""


def veteran(recruit: Kind | None = None, *, modelling: bool = True, scouting: bool = True) -> Opponent:
    """Unless `recruit` names one kind it recruits counters. Without `modelling` it expects the same of every enemy,
    and without `scouting` its scouts stay where they are."""

    def decide(view: DuelView, events: Sequence[DuelEvent], seed: int, budget: Budget) -> Orders:
        chance = Random(seed)
        orders = Tactics(view, Habits(events if modelling else ()), scouting=scouting).orders(chance)
        return Orders(tuple(orders), recruit or counter_to(view, enemy_roster(view, events), chance))

    return Opponent(decide)


class Tactics:
    def __init__(self, view: DuelView, habits: Habits, *, scouting: bool = True) -> None:
        self._view, self._side = view, side_of(view)
        self._nodes = {node.at: node for node in view.nodes}
        self._board = {unit.at: unit for unit in view.units}
        self._enemies = {cell: unit for cell, unit in self._board.items() if unit.side != self._side}
        self._blows: dict[Cell, dict[Unit, float]] = defaultdict(dict)
        self._targets: dict[Cell, dict[tuple[Kind, Stance], float]] = defaultdict(lambda: defaultdict(float))
        for enemy in self._enemies.values():
            for order, chance in habits.odds(enemy, self._board, view):
                self._expect(enemy, order, chance)
        for cell, (kind, again) in habits.ambushes.items():
            if cell not in self._board:
                self._blows[cell] = {Unit("ambusher", OTHER[self._side], kind, cell): min(1, _ONCE_BITTEN * again)}
        self._goals = goals(view, scouting)

    def orders(self, chance: Random) -> list[Order]:
        orders, taken = self._joint_strikes(), set(self._board)
        for unit in [unit for unit in self._goals if all(it.at != unit.at for it in orders)]:
            free = [it for it in self._options(unit) if it.stance != "advance" or taken.isdisjoint(_trail(it)[1:])]
            whims = {stance: _WHIM * chance.random() for stance in ("advance", "brace", "strike")}
            order = max(free, key=lambda it: self.merit(unit, it) + whims[it.stance] + 0.01 * chance.random())
            if order.stance == "advance":
                taken.remove(unit.at)
                taken.update(_trail(order)[1:])
            elif order.to:
                # One blow on a cell is enough.
                self._targets.pop(order.to, None)
            orders.append(order)
        return orders

    def merit(self, unit: Unit, order: Order, *, jointly: bool = False) -> float:
        """What an order is worth, in fighters. `jointly`, a friend strikes the same cell, and they share the prize."""
        merit = self._for_blows_taken(unit, order)
        if order.to is None:
            return merit + self._for_bracing(unit)
        if order.stance == "advance":
            route = self._goals[unit]
            return merit + _STEP * (route[unit.at] - route[order.to]) + self._for_standing(unit, order.to) - 0.05
        for (kind, stance), chance in self._targets[order.to].items() if order.to in self._targets else ():
            verdict = OVERWHELMED if jointly and stance == "brace" else settle(unit.kind, kind, stance)
            prize = (WORTH[kind] + 0.5 * (order.to in self._nodes)) / (1 + jointly)
            merit += chance * (verdict.met_dies * prize - verdict.striker_dies * WORTH[unit.kind])
        return merit - 0.1

    def _options(self, unit: Unit) -> tuple[Order, ...]:
        return options(self._view.rules, unit.kind, unit.at)

    def _joint_strikes(self) -> list[Order]:
        """Two strike together wherever that is worth more than the best that they could do apart."""
        orders: list[Order] = []
        for enemy in self._enemies.values():
            gang = gang_on(self._view.rules, enemy, self._board)
            pair = [unit for unit in gang if all(it.at != unit.at for it in orders)][:2]
            blows = {unit: Order(unit.at, "strike", enemy.at) for unit in pair}
            together = sum(self.merit(unit, blow, jointly=True) for unit, blow in blows.items())
            apart = sum(max(self.merit(unit, it) for it in self._options(unit)) for unit in pair)
            if len(pair) == 2 and together > apart:
                orders += blows.values()
                del self._targets[enemy.at]
        return orders

    def _for_blows_taken(self, unit: Unit, order: Order) -> float:
        rules, trail, merit = self._view.rules, _trail(order) if order.stance == "advance" else (unit.at,), 0.0
        if order.stance == "brace" and (gang := gang_on(rules, unit, self._board)):
            return -WORTH[unit.kind] * max(self._blows[unit.at].get(foe, 0) for foe in gang)
        for cell in trail:
            for foe, chance in self._blows[cell].items() if cell in self._blows else ():
                if not (rules.retreat and cell == unit.at and is_out_of_reach(foe.at, trail[-1])):
                    verdict = settle(foe.kind, unit.kind, order.stance)
                    merit += chance * (verdict.striker_dies * WORTH[foe.kind] - verdict.met_dies * WORTH[unit.kind])
        return merit

    def _expect(self, enemy: Unit, order: Order, chance: float) -> None:
        if order.stance == "strike" and order.to:
            self._blows[order.to][enemy] = chance
        trail = _trail(order) if order.stance == "advance" else (enemy.at,)
        foes = foes_beside(enemy, self._board) if self._view.rules.retreat else ()
        gets_away = bool(foes) and all(is_out_of_reach(foe.at, trail[-1]) for foe in foes)
        for cell in trail[gets_away:]:
            self._targets[cell][enemy.kind, order.stance] += chance

    def _for_bracing(self, unit: Unit) -> float:
        if unit.at not in self._nodes:
            return 0
        node = self._nodes[unit.at]
        return 2 * _CLAIM if node.owner != self._side else _CLAIM / (1 + (node.left or 0)) ** 2

    def _for_standing(self, unit: Unit, cell: Cell) -> float:
        """The merit of standing on a cell: next to prey, or next to what could kill the unit."""
        merit = 0.4 if cell in self._nodes and not self._goals[unit][cell] else 0.0
        doom = 0.35 if self._view.rules.retreat else 0.7
        for other in NEIGHBOURS[cell]:
            if enemy := self._enemies.get(other):
                merit += 0.3 * WORTH[enemy.kind] * (enemy.kind in PREY[unit.kind])
                merit -= doom * WORTH[unit.kind] * (unit.kind in PREY[enemy.kind])
        if gang_on(self._view.rules, Unit(unit.id, unit.side, unit.kind, cell), self._board):
            merit -= 0.3 * WORTH[unit.kind]
        return merit


def _trail(order: Order) -> tuple[Cell, ...]:
    return TRAIL[order.at][order.to] if order.to else (order.at,)
