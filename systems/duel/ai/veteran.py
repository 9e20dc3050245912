"""`veteran`: races for the third node and defends it, reads the enemy's habits, and recruits counters.

It gives each unit a goal, then picks that unit's order by progress plus the expected result of its exchanges. It does
not look ahead, and takes no account of enemies out of sight.
"""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

from components.core import Cell
from components.duel.messages import DuelEvent, DuelView, Orders
from components.duel.pieces import Kind, Order, Stance, Unit
from systems.duel.ai.drill import side_of
from systems.duel.ai.habits import Habits
from systems.duel.ai.roster import counter_to, enemy_roster
from systems.duel.ai.routes import FIGHTERS, PREY, Route, as_the_crow_flies, atlas_of
from systems.duel.board import NEIGHBOURS, TRAIL
from systems.duel.combat import settle
from systems.duel.orders import own_units
from systems.opponent import Budget, Opponent

WORTH: dict[Kind, float] = {"command": 12, "vanguard": 1, "warden": 1, "lancer": 1, "scout": 0.4}
_STEP = 0.3
_CLAIM = 1.2
_WHIM = 0.12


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
        self._view, self._side, self._atlas = view, side_of(view), atlas_of(view)
        self._nodes = {node.at: node for node in view.nodes}
        self._board = {unit.at: unit for unit in view.units}
        self._enemies = {cell: unit for cell, unit in self._board.items() if unit.side != self._side}
        self._blows: dict[Cell, dict[Kind, float]] = defaultdict(lambda: defaultdict(float))
        self._targets: dict[Cell, dict[tuple[Kind, Stance], float]] = defaultdict(lambda: defaultdict(float))
        for enemy in self._enemies.values():
            for order, chance in habits.odds(enemy, self._board, view):
                self._expect(enemy, order, chance)
        self._goals = self._assign(scouting)

    def orders(self, chance: Random) -> list[Order]:
        orders, taken = [], set(self._board)
        for unit in self._goals:
            free = [
                it
                for it in self._atlas.options(unit.kind, unit.at)
                if it.stance != "advance" or taken.isdisjoint(_trail(it)[1:])
            ]
            whims = {stance: _WHIM * chance.random() for stance in ("advance", "brace", "strike")}
            order = max(free, key=lambda it: self.merit(unit, it) + whims[it.stance] + 0.01 * chance.random())
            if order.stance == "advance":
                taken.remove(unit.at)
                taken.add(_trail(order)[-1])
            elif order.to:
                # One blow on a cell is enough.
                self._targets.pop(order.to, None)
            orders.append(order)
        return orders

    def merit(self, unit: Unit, order: Order) -> float:
        """What an order is worth, in fighters."""
        merit = 0.0
        for cell in _trail(order) if order.stance == "advance" else (unit.at,):
            for kind, chance in self._blows[cell].items() if cell in self._blows else ():
                verdict = settle(kind, unit.kind, order.stance)
                merit += chance * (verdict.striker_dies * WORTH[kind] - verdict.met_dies * WORTH[unit.kind])
        if order.to is None:
            return merit + self._for_bracing(unit)
        if order.stance == "advance":
            route = self._goals[unit]
            return merit + _STEP * (route[unit.at] - route[order.to]) + self._for_standing(unit, order.to) - 0.05
        for (kind, stance), chance in self._targets[order.to].items() if order.to in self._targets else ():
            verdict = settle(unit.kind, kind, stance)
            prize = WORTH[kind] + 0.5 * (order.to in self._nodes)
            merit += chance * (verdict.met_dies * prize - verdict.striker_dies * WORTH[unit.kind])
        return merit - 0.1

    def _expect(self, enemy: Unit, order: Order, chance: float) -> None:
        if order.stance == "strike" and order.to:
            self._blows[order.to][enemy.kind] += chance
        for cell in _trail(order) if order.stance == "advance" else (enemy.at,):
            self._targets[cell][enemy.kind, order.stance] += chance

    def _for_bracing(self, unit: Unit) -> float:
        if unit.at not in self._nodes:
            return 0
        node = self._nodes[unit.at]
        return 2 * _CLAIM if node.owner != self._side else _CLAIM / (1 + (node.left or 0)) ** 2

    def _for_standing(self, unit: Unit, cell: Cell) -> float:
        """The merit of standing on a cell: a unit next to its breaker is as good as dead, and so is prey next to it."""
        merit = 0.4 if cell in self._nodes and not self._goals[unit][cell] else 0.0
        for other in NEIGHBOURS[cell]:
            if enemy := self._enemies.get(other):
                merit += 0.3 * WORTH[enemy.kind] * (enemy.kind in PREY[unit.kind])
                merit -= 0.7 * WORTH[unit.kind] * (unit.kind in PREY[enemy.kind])
        return merit

    def _assign(self, scouting: bool) -> dict[Unit, Route]:
        """Each unit's goal, in the order in which they choose."""
        atlas, side, own = self._atlas, self._side, own_units(self._view)
        home, route_to, route_beside = atlas.home[side], atlas.route_to, atlas.route_beside
        idle = [unit for unit in own if unit.kind in FIGHTERS]
        goals: dict[Unit, Route] = {}

        def send_nearest(cell: Cell) -> None:
            garrison = self._enemies.get(cell)
            route = route_beside if garrison else route_to
            fit = [unit for unit in idle if not garrison or garrison.kind in PREY[unit.kind]]
            if fit and not (cell in self._board and self._board[cell].kind == "command"):
                unit = min(fit, key=lambda unit: route(unit.kind, cell)[unit.at] + 2 * (cell != unit.at in self._nodes))
                goals[unit] = route(unit.kind, cell)
                idle.remove(unit)

        for cell in dict.fromkeys((*atlas.front[side], *home, *atlas.abroad(side))):
            send_nearest(cell)
        goals.update((unit, route_beside(unit.kind, atlas.centre[side])) for unit in idle)
        for unit in own:
            if unit.kind == "scout":
                goals[unit] = route_to(unit.kind, atlas.lookout[side] if scouting else unit.at)
            elif unit.kind == "command":
                goals[unit] = route_to(unit.kind, min(home, key=lambda cell: as_the_crow_flies(cell)[unit.at]))
        return goals


def _trail(order: Order) -> tuple[Cell, ...]:
    return TRAIL[order.at][order.to] if order.to else (order.at,)
