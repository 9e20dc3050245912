"""`master`: weighs its joint orders against many guesses at the hidden board and at the enemy's orders.

It starts from what `veteran` would do and improves one unit's order at a time, judging each change with the others in
place. The guesses are drawn afresh every turn, and some of them answer its own plan, so it cannot be read.
"""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from components.core import Cell
from components.duel.messages import DuelEvent, DuelView, Orders
from components.duel.pieces import Order, Unit
from systems.duel import solver
from systems.duel.ai.belief import Belief
from systems.duel.ai.danger import can_be_caught, exposure, gang_on
from systems.duel.ai.guesses import draw_guesses
from systems.duel.ai.habits import Habits
from systems.duel.ai.lookahead import Lookahead, Plan, amended
from systems.duel.ai.roster import counter_to, enemy_roster
from systems.duel.ai.veteran import Tactics
from systems.duel.board import TRAIL
from systems.duel.movement import walk
from systems.duel.orders import options, own_units
from systems.opponent import Budget

POSITIONS = 3600
_POSITIONS_A_GUESS, _IN_A_MELEE = 90, 130
"""Where units can be overwhelmed they crowd together, and each guess takes longer to play out."""
_WILY_SHARE = 0.15
"""The share of the guesses in which the enemy has seen through the plan."""
_WHIM = 0.003
_COMMAND_RISK = 0.03


def decide(view: DuelView, events: Sequence[DuelEvent], seed: int, budget: Budget) -> Orders:
    if view.win_within:
        return solver.best_orders(view)
    chance, habits, roster = Random(seed), Habits(events), enemy_roster(view, events)
    search = Search(view, Belief(view, events, roster), habits, chance, budget)
    plan: Plan = {}
    for order in Tactics(view, habits).orders(chance):
        if search.is_prudent(order):
            plan = amended(plan, order)
    return Orders(tuple(search.best_from(plan).values()), counter_to(view, roster, chance))


def without_bounces(view: DuelView, plan: Plan) -> Plan:
    """An advance that a friend would halt is cut short, or becomes a brace. The search sees no harm in one."""
    own = {unit.at: unit for unit in own_units(view)}
    while halted := [trail for at, trail in walk(own, plan).items() if trail[-1] != plan[at].to]:
        start, end = halted[0][0], halted[0][-1]
        plan = amended(plan, Order(start, "brace") if start == end else Order(start, "advance", end))
    return plan


class Search:
    def __init__(
        self,
        view: DuelView,
        belief: Belief,
        habits: Habits,
        chance: Random,
        budget: Budget,
        lookahead: Lookahead | None = None,
    ) -> None:
        self._view, self._belief, self._chance, self._budget = view, belief, chance, budget
        self._own = {unit.at: unit for unit in own_units(view)}
        self._lookahead = lookahead or Lookahead(view)
        each = _IN_A_MELEE if view.rules.overwhelm else _POSITIONS_A_GUESS
        self._guesses = draw_guesses(view, belief, habits, chance, max(4, budget.positions // each))
        self._shortlists = {cell: self._candidates(unit) for cell, unit in self._own.items()}

    def is_prudent(self, order: Order) -> bool:
        """False if the order walks the command where it could die. The guesses are too few to be trusted with that."""
        unit, rules = self._own[order.at], self._view.rules
        if unit.kind != "command" or order.to is None:
            return True
        in_sight = {it.at: it for it in self._view.units}
        if gang_on(rules, unit, in_sight):
            return True  # staying is no safer
        unseen = self._belief.fighters_on(exposure(rules, order.at, order.to))
        return unseen < _COMMAND_RISK and not can_be_caught(rules, unit, order.to, in_sight)

    def best_from(self, plan: Plan) -> Plan:
        plan = self.gang_up(self.improve(plan))
        self.let_enemy_answer(plan)
        return without_bounces(self._view, self.improve(self.improve(plan)))

    def improve(self, plan: Plan) -> Plan:
        """Give each unit in turn its best order, given the others'."""
        cells = list(self._own)
        self._chance.shuffle(cells)
        for cell in cells:
            present = plan.get(cell, Order(cell, "brace"))
            ranked = self._race(plan, present, self._shortlists[cell])
            if not ranked:
                break
            self._shortlists[cell] = ranked[: max(4, len(ranked) // 2)]
            plan = amended(plan, ranked[0])
        return plan

    def gang_up(self, plan: Plan) -> Plan:
        """Try each joint strike. One unit at a time would never find it, since alone each would be repelled."""
        for enemy in self._view.units:
            gang = gang_on(self._view.rules, enemy, self._own)
            blows = [Order(unit.at, "strike", enemy.at) for unit in gang]
            plans = [plan, *(amended(amended(plan, one), other) for one, other in combinations(blows, 2))]
            if gang and self._budget.spend(len(plans) * len(self._guesses)):
                value = self._lookahead.value
                plan = max(
                    plans, key=lambda it: sum([value(guess.board, it | guess.orders) for guess in self._guesses])
                )
        return plan

    def _race(self, plan: Plan, present: Order, rivals: list[Order]) -> list[Order]:
        """The orders from best to worst, or none if the budget ran out. The worse half drop out as guesses go by."""
        self._chance.shuffle(self._guesses)
        totals = dict.fromkeys([present, *rivals], 0.0)
        running, beaten, start, value = list(totals), list[Order](), 0, self._lookahead.value
        while batch := self._guesses[start : start + max(len(self._guesses) // 8, start, 1)]:
            if not self._budget.spend(len(batch) * len(running)):
                return []
            start += len(batch)
            for order in running:
                trial = amended(plan, order)
                totals[order] += sum([value(guess.board, trial | guess.orders) for guess in batch])
                totals[order] += _WHIM * len(batch) * self._chance.random()
            running.sort(key=totals.__getitem__, reverse=True)
            keep = max(2, len(running) * 2 // 5)
            beaten = [order for order in running[keep:] if order != present] + beaten
            running = [order for place, order in enumerate(running) if place < keep or order == present]
        return running + beaten

    def let_enemy_answer(self, plan: Plan) -> None:
        """In some guesses, enemies next to the plan's path switch to the strike or brace that hurts it most."""
        trodden = {
            cell for at, order in plan.items() if order.stance == "advance" for cell in TRAIL[at][order.to or at]
        }
        trodden.update(self._own)
        for guess in self._guesses[: int(_WILY_SHARE * len(self._guesses))]:
            for unit in guess.board.values():
                if unit.at in self._own:
                    continue
                blows = [
                    it
                    for it in options(self._view.rules, unit.kind, unit.at)
                    if it.stance == "strike" and it.to in trodden
                ]
                if blows and self._budget.spend(len(blows) + 2):
                    answers = [guess.orders, *(amended(guess.orders, it) for it in (Order(unit.at, "brace"), *blows))]
                    guess.orders = min(answers, key=lambda it: self._lookahead.value(guess.board, plan | it))

    def _candidates(self, unit: Unit) -> list[Order]:
        """Every legal order but the imprudent, and strikes on cells that no enemy touches in any guess."""
        touched: set[Cell] = set()
        for guess in self._guesses:
            touched.update(cell for cell in guess.board if cell not in self._own)
            touched.update(
                cell for it in guess.orders.values() if it.stance == "advance" for cell in TRAIL[it.at][it.to or it.at]
            )
        legal = options(self._view.rules, unit.kind, unit.at)
        return [
            order for order in legal if (order.stance != "strike" or order.to in touched) and self.is_prudent(order)
        ]
